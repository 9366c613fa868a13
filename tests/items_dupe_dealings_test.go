package tests

import (
	"slices"
	"testing"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/systems/inventory"
	"moonstone/tests/shardtest"
)

// expectEveryPath checks that the runs together have done all that their dealings are there for.
func expectEveryPath(t *testing.T, runs []*bazaar) {
	if testing.Short() || slices.Contains(runs, nil) {
		return
	}
	reached := map[string]int{}
	for _, b := range runs {
		for path, count := range b.reached {
			reached[path] += count
		}
	}
	t.Log(reached)
	for _, b := range runs {
		for _, d := range b.dealings {
			for _, path := range d.paths() {
				if reached[path] == 0 {
					t.Errorf("the runs lack %q", path)
				}
			}
		}
	}
}

// A venue is where a bazaar is held. Players trade with each other in all.
type venue int

const (
	square venue = iota
	home         // in a house, with a secure container and a player's vendor
	quay         // beside a boat with a hold
)

// A dealing is one more way in which value changes hands. Blind moves would seldom reach it.
type dealing interface {
	act(*shardtest.Player) error
	// check runs after each tick.
	check(step int)
	// paths must each have been reached by the end.
	paths() []string
}

// did runs some Lua, and counts a path if that gives a true value.
func (b *bazaar) did(path, expression string, args ...any) bool {
	done := b.Lua("return not not ("+expression+")", args...) == "true"
	if done {
		b.reached[path]++
	}
	return done
}

// hand has a player lift some of what is in one container, and drop it onto something.
func (b *bazaar) hand(p *shardtest.Player, from ecs.Entity, onto uint32) error {
	items := slices.Collect(b.Inventory.Carried(from))
	if len(items) == 0 {
		return nil
	}
	item := random.Pick(&b.dice, items)
	if err := p.Lift(b.Thing(item).Serial, b.dice.Between(1, b.Inventory.Amount(item))); err != nil {
		return err
	}
	return p.DropOnto(onto)
}

// rummage has a player open a container, put something in or take something out.
func (b *bazaar) rummage(p *shardtest.Player, container shardtest.Thing) error {
	switch {
	case !itemShown(p, container).Open:
		return p.Use(container.Serial)
	case b.dice.IntN(2) == 0:
		return b.hand(p, container.Entity, p.Serial)
	}
	return b.hand(p, b.Factory.Backpack(p.Entity), container.Serial)
}

// watch counts the players' moves in the containers that it governs, and fails on one who may not.
func (b *bazaar) watch(name string, governs func(ecs.Entity) bool, may func(player, container shardtest.Thing) bool) {
	b.Inventory.Govern(inventory.Policy{Governs: governs, Steady: true, Notice: func(a inventory.Access) {
		b.reached[map[inventory.Act]string{inventory.Take: "taken from ", inventory.Put: "put in "}[a.Act]+name]++
		if !may(b.Thing(a.Player), b.Thing(a.Container)) {
			b.T.Errorf("%v has got at %s", b.Thing(a.Player), name)
		}
	}})
}

func (b *bazaar) find(serial uint32) ecs.Entity { return b.Store.Find(components.Serial(serial)) }
