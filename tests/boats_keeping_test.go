package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/factory"
	"moonstone/tests/shardtest"
)

func (h harbour) banked(owner, item shardtest.Thing) bool {
	return slices.Contains(slices.Collect(h.Inventory.Carried(h.Factory.BankBox(h.Again(owner).Entity))), h.Again(item).Entity)
}

func TestTheHoldIsForThoseAboardABoatThatLiesStill(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	s := h.embark(ann)
	hold := h.part(s, "hold")
	apple := h.named("item.create_in(%v, 'apple')", hold)
	at := h.Where(hold)
	bob.Teleport(geo.Point{X: at.X, Y: at.Y - 2, Z: seaLevel}) // as near as a dock could be
	ann.Teleport(h.onDeck(s, 0, -3))
	takes := func(p *shardtest.Player, item shardtest.Thing) bool {
		h.use(p, hold)
		p.Do(p.Lift(item.Serial, 1))
		return h.Inventory.InHand(p.Entity) == item.Entity
	}
	if takes(bob, apple) || takes(bob, hold) || takes(ann, h.part(s, "deed")) {
		t.Fatal("something was taken that is not to be")
	}
	h.told(bob, "You must be aboard")
	h.order(ann, "back")
	if takes(ann, apple) {
		t.Error("the hold opened under way")
	}
	h.order(ann, "stop")
	if !takes(ann, apple) {
		t.Error("Ann could not take her apple")
	}
}

func TestSleepersComeBackAboardWhereverTheBoatIs(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{Dir: t.TempDir()})
	ann, bob, cat := h.Join("Ann"), h.Join("Bob"), h.Join("Cat")
	s := h.embark(ann)
	bob.Teleport(h.onDeck(s, 1, 2))
	cat.Teleport(h.onDeck(s, -1, -1))
	dog := h.NPC("dog", h.onDeck(s, 1, 3))
	h.Store.Pet.Set(dog.Entity, components.Pet{Owner: components.Serial(bob.Serial), Loyalty: 100})
	stray, apple := h.NPC("dog", h.onDeck(s, 0, -2)), h.named("item.create('apple', 0, %d, %d, %d)", mooring.X, mooring.Y+3, deckLevel)
	bob.Leave()
	copyOfWorld(h.World) // so that the next checkpoint has only what sailing has changed
	h.order(ann, "forward right")
	h.Run(time.Second)

	sailedTo := h.Where(s.Thing)
	crashTo(h.World, copyOfWorld(h.World)) // which puts Ann and Cat to sleep too
	s, dog = ship{h.Again(s.Thing)}, h.Again(dog)
	h.liesAt(s.Thing, sailedTo)
	h.liesAt(h.Again(stray), h.onDeck(s, 0, -2))
	h.liesAt(h.Again(apple), h.onDeck(s, 0, 3))
	ann = h.Rejoin("Ann")
	h.liesAt(ann.Thing, h.onDeck(s, 0, 1))
	h.order(ann, "turn right")
	h.order(ann, "forward")
	h.Run(time.Second)
	ann.Leave()
	h.Tick()
	h.Expect("false", "boat.info(%v).under_way", s)
	bob = h.Rejoin("Bob")
	h.liesAt(bob.Thing, h.onDeck(s, -2, 1))
	h.liesAt(dog, h.onDeck(s, -3, 1))

	h.Lua("mobile.kill(%v)", bob.Thing)
	h.Run(tileTime)
	h.told(bob, "row your ghost ashore")
	h.use(bob, h.part(s, "tillerman"))
	h.liesAt(bob.Thing, shardtest.Start)

	h.Lua("boat.lay_up(%v)", s)
	h.liesAt(h.Rejoin("Cat").Thing, shardtest.Start)
}

func TestDryDockingLosesNothing(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	items := h.Store.World.Query(h.Store.Item)
	h.Factory.BankBox(ann.Entity)
	before := items.Count()
	s := h.embark(ann)
	h.order(ann, "set name Gull")
	deed, tillerman := h.part(s, "deed"), h.part(s, "tillerman")
	bob.Teleport(h.onDeck(s, 0, 2))
	quay := geo.Point{X: 100, Y: 103}
	ann.Teleport(quay)
	onDeck := h.named("item.create('apple', 0, %d, %d, %d)", mooring.X, mooring.Y-1, deckLevel)
	inHold := h.named("item.create_in(%v, 'apple')", h.part(s, "hold"))
	for _, step := range []struct {
		refusal string
		remedy  func()
	}{
		{"must be at anchor", func() { h.order(bob, "drop anchor") }},
		{"Someone is still aboard", bob.Leave},
		{"The deck must be cleared", func() { h.Lua("item.delete(%v)", onDeck) }},
		{"The hold must be emptied", func() { h.Lua("item.delete(%v)", inHold) }},
		{"The ship is dry docked", h.Tick},
	} {
		h.use(ann, tillerman)
		h.told(ann, step.refusal)
		step.remedy()
	}
	h.Expect(ann.String()+" model of the Gull", "item.owner(%[1]v), item.name(%[1]v)", deed)
	if left := items.Count() - before; left != 1 || ann.Sees(s.Thing) {
		t.Errorf("%d items are left of the boat, where only its model should be", left)
	}
	h.liesAt(h.Rejoin("Bob").Thing, quay)

	h.use(ann, h.named("mobile.backpack(%v)", ann.Thing))
	h.use(ann, deed)
	ann.Do(ann.TargetTile(mooring, 0))
	h.Tick()
	h.Expect("tillerman of the Gull", "item.name(boat.info(boat.at(0, %d, %d, %d)).tillerman)", mooring.X, mooring.Y, deckLevel)
}

func TestWhatADecayedOrDeletedBoatHeldGoesToItsOwner(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{Dir: t.TempDir()})
	ann := h.Join("Ann")
	var boats []ship
	var cargo []shardtest.Thing
	for _, x := range []int{110, 120} {
		s := h.launch(ann.Thing, geo.Point{X: x, Y: 100})
		h.Lua("require('boats.ship').tend(%v)", s)
		boats, cargo = append(boats, s), append(cargo, h.named("item.create_in(%v, 'apple')", h.part(s, "hold")))
	}
	cargo = append(cargo, h.part(boats[0], "deed"), h.part(boats[1], "deed"), h.named("item.create('apple', 0, 120, 101, %d)", deckLevel))
	ann.Teleport(h.onDeck(boats[1], 0, 1))
	h.Factory.Delete(boats[1].Entity)
	h.liesAt(ann.Thing, shardtest.Start)

	const month = 31 * 24 * time.Hour
	h.Stop()
	h.Start(month)
	h.Speech.Rules.Boats.DecayDays = 0
	h.Run(time.Second)
	h.Expect("true", "boat.info(%v) ~= nil", boats[0])
	h.Speech.Rules.Boats.DecayDays = 30
	h.Lua("require('boats.ship').tend(%v)", boats[0])
	h.Stop()
	h.Start(month)
	h.Run(time.Second)
	h.Expect("nil 0", "boat.info(%v), #world.items_in_range(0, 115, 100, 12)", boats[0])
	h.Rejoin("Ann")
	for _, item := range cargo {
		if !h.banked(ann.Thing, item) {
			t.Errorf("%v is not in Ann's bank", item)
		}
	}
}

// BenchmarkFleet is a whole tick of a world with 500 boats, each with 5 players aboard who have no clients.
func BenchmarkFleet(b *testing.B) {
	for _, state := range []string{"moored", "sailing"} {
		b.Run(state, func(b *testing.B) {
			h := newHarbour(b, shardtest.Options{Land: coast(1024).Atlas()})
			fleet := make([]ship, 500)
			for i := range fleet {
				var crew []ecs.Entity
				for seat := range 5 {
					e, err := h.Roster.Create(uint64(1+5*i+seat), factory.Character{Name: "Sailor"})
					if err != nil {
						b.Fatal(err)
					}
					h.Roster.Enter(e, components.PlainPlayer)
					crew = append(crew, e)
				}
				fleet[i] = h.launch(h.Thing(crew[0]), geo.Point{X: 150 + i%25*34, Y: 100 + i/25*40})
				h.Lua("boat.set_anchor(%v, false)", fleet[i])
				for seat, e := range crew {
					h.Movement.Teleport(e, geo.Place{Point: h.onDeck(fleet[i], 1, seat-2)})
				}
				h.Tick()
			}
			start, farthest := h.Where(fleet[0].Thing), 0
			var ticks []time.Duration
			for i := 0; b.Loop(); i++ {
				if state == "sailing" && i%200 == 0 {
					b.StopTimer()
					for _, s := range fleet {
						h.Lua("boat.sail(%v, %d)", s, geo.NorthEast.Turned(i/200%2*4))
					}
					b.StartTimer()
				}
				began := time.Now()
				h.Shard.Tick()
				ticks = append(ticks, time.Since(began))
				farthest = max(farthest, h.Where(fleet[0].Thing).Distance(start))
			}
			slices.Sort(ticks)
			b.ReportMetric(ticks[len(ticks)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(farthest), "tiles")
		})
	}
}
