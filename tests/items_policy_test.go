package tests

import (
	"slices"
	"testing"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/inventory"
	"moonstone/tests/shardtest"
)

// A player vendor in small: an NPC's pack that anyone may look into, and only its owner fills and empties.
func TestAFeatureGivesAContainerItsOwnPolicy(t *testing.T) {
	t.Parallel()
	m := newMarket(t, shardtest.Options{})
	ann, bob, porter := m.ann, m.Join("Bob"), m.NPC("porter", fromStart(0, 1))
	stall := m.made("mobile.backpack(%v)", porter)
	if bob.Do(bob.Use(stall.Serial)); itemShown(bob, stall).Open {
		t.Fatal("an NPC's pack opens with no policy that shares it")
	}

	owners := components.Declare(m.Store, components.Declaration[ecs.Entity]{Name: "stall", Transient: true})
	owners.Set(stall.Entity, ann.Entity)
	var noticed []inventory.Act
	closed, changes := false, 0
	m.Inventory.Govern(inventory.Policy{
		Governs: owners.Has, Shared: true, Sealed: true,
		Refuses: func(a inventory.Access) (none inventory.Refusal) {
			if a.Act >= inventory.Take && a.Player != *owners.Get(a.Container) || a.Act == inventory.Open && closed {
				return inventory.Refusal{Text: "Ask the owner."}
			}
			return none
		},
		Notice: func(a inventory.Access) { noticed = append(noticed, a.Act) },
		Limits: func(ecs.Entity) inventory.Limits { return inventory.Limits{Items: 3} },
	})
	m.Inventory.OnChange.Listen(func(item ecs.Entity) {
		if m.Inventory.Within(item, stall.Entity) {
			changes++
		}
	})
	bag, rock, key := m.give(ann, "bag", 1), m.give(ann, "rock", 1), m.give(ann, "iron_key", 1)
	anns, bobs, gift := m.pack(ann), m.pack(bob), m.give(bob, "rock", 1)
	ann.Do(ann.Use(stall.Serial))
	m.drag(ann, bag, 1, stall) // beside the porter's apples
	ann.Do(ann.Use(bag.Serial))
	m.drag(ann, rock, 1, bag)
	m.drag(ann, key, 1, bag)
	m.expectIn(ann, key, 1, anns)
	m.Expect("false", "item.move_into(item.create('rock', 0, 1, 1, 0), %v)", bag)

	bob.Do(bob.Use(stall.Serial))
	bob.Do(bob.Use(bag.Serial))
	m.expectLiftRefused(bob, rock, uo.LiftSilent)
	m.expectIn(bob, rock, 1, bag)
	if got := textsDuring(bob, func() { m.drag(bob, gift, 1, bag) }); got != "Ask the owner." || !m.Inventory.LockedAway(rock.Entity) {
		t.Errorf("Bob is told %q", got)
	}
	m.expectIn(bob, gift, 1, bobs)

	changes = 0
	m.Lua("item.set_hue(%v, 5)", rock)
	if changes != 1 {
		t.Errorf("a script's change inside a bag was told %d times", changes)
	}
	m.drag(ann, rock, 1, anns)
	m.expectIn(ann, rock, 1, anns)
	if want := []inventory.Act{inventory.Put, inventory.Put, inventory.Take}; !slices.Equal(noticed, want) {
		t.Errorf("the policy noticed %v, want %v", noticed, want)
	}
	closed = true
	if m.Tick(); itemShown(bob, stall).Open {
		t.Error("the window outlasts the right to it")
	}
}

func TestAStackWithAComponentThatSaysNothingIsLiftedWholeAndJoinsNone(t *testing.T) {
	t.Parallel()
	m := newMarket(t, shardtest.Options{})
	marks := components.Declare(m.Store, components.Declaration[bool]{Name: "mark", Transient: true})
	pack, plain, marked := m.pack(m.ann), m.give(m.ann, "apple", 3), m.lay("apple", 9, fromStart(1, 0))
	marks.Set(marked.Entity, true)
	m.drag(m.ann, marked, 4, plain)
	m.expectIn(m.ann, marked, 9, pack)
	m.expectIn(m.ann, plain, 3, pack)
}
