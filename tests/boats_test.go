package tests

import (
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

func TestADeedBecomesABoatOnlyOnOpenWater(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{Land: coast(256).Put(terraintest.Tile(106, 88), terraintest.Floor, 0).Atlas()})
	ann := h.Join("Ann")
	h.Lua("item.create('apple', 0, 112, 112, %d)", seaLevel)
	launchAt := func(x, y int) shardtest.Thing {
		deed := h.named("item.create_in(%v, 'small_boat_deed')", ann.Thing)
		h.use(ann, h.named("mobile.backpack(%v)", ann.Thing))
		h.use(ann, deed)
		ann.Do(ann.TargetTile(geo.Point{X: x, Y: y, Z: seaLevel}, 0))
		h.Tick()
		return deed
	}
	deed := launchAt(mooring.X, mooring.Y)
	h.told(ann, "Your ship lies at anchor")
	s := ship{h.named("boat.at(0, %d, %d, %d)", mooring.X, mooring.Y, deckLevel)}
	h.agrees(ann, s.Thing, h.part(s, "tillerman"), h.part(s, "hold"), h.part(s, "port_plank"))
	h.Expect("nil 1", "item.owner(%v), item.count(%v, 'boat_key')", deed, ann.Thing)

	for why, at := range map[string][2]int{"open water": {103, 112}, "A pier": {106, 89}, "Something in the water": {112, 111}, "Another ship": {110, 100}} {
		deed := launchAt(at[0], at[1])
		h.told(ann, why)
		h.Expect(ann.String(), "item.owner(%v)", deed)
	}
	h.Expect("nil edge", "boat.launch(item.create_in(%[1]v, 'apple'), %[1]v, 200, 3, ecs.get(%[2]v, 'boat_design'))", ann.Thing, deed)
	h.Expect("nil deed", "boat.launch(%[2]v, %[1]v, 200, 30, ecs.get(%[2]v, 'boat_design'))", ann.Thing, deed)
}

func TestPlanksLetOnlyKeysAboardAndAnyoneAshore(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	s := h.launch(ann.Thing, mooring)
	h.Tick()
	plank := h.part(s, "port_plank")
	h.use(bob, plank)
	h.told(bob, "locked")
	h.use(ann, plank)
	h.use(bob, plank)
	h.liesAt(bob.Thing, shardtest.Start)
	h.use(ann, plank)
	h.liesAt(ann.Thing, h.onDeck(s, -1, 0))
	h.Run(6 * time.Second)
	h.Expect("false", "boat.plank(%v).open", plank)

	h.order(ann, "raise anchor")
	h.order(bob, "forward")
	h.use(bob, h.part(s, "tillerman"))
	h.told(bob, "You need her key")
	h.liesAt(s.Thing, mooring)

	h.use(ann, h.named("mobile.backpack(%v)", ann.Thing))
	h.use(ann, h.named("item.find(%v, 'boat_key')[1]", ann.Thing))
	ann.Do(ann.Target(plank.Serial))
	h.Tick()
	h.use(bob, plank)
	h.use(bob, plank)
	h.liesAt(bob.Thing, h.onDeck(s, -1, 0))
	bob.Walk(geo.West, 1)
	h.Tick()
	if at := h.Where(bob.Thing); at.X != shoreline-1 || at.Y != mooring.Y {
		t.Errorf("the plank led to %v", at)
	}
}

func TestTheTillermanTakesTheClassicOrders(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	s := h.embark(ann)
	for range 4 {
		h.order(ann, "One right!")
	}
	at := geo.Point{X: mooring.X + 4, Y: mooring.Y, Z: seaLevel}
	h.liesAt(s.Thing, at)
	for _, order := range []struct {
		text    string
		keyword uint16
		way     geo.Direction
	}{
		{"forward one", 0, geo.North}, {"one back left", 0, geo.SouthWest}, {"ein Feld vor rechts", 0x5D, geo.NorthEast},
	} {
		h.order(ann, order.text, order.keyword)
		at = at.Moved(order.way)
		h.liesAt(s.Thing, at)
	}

	h.order(ann, "turn right")
	h.liesAt(ann.Thing, h.onDeck(s, -1, 0))
	h.liesAt(h.part(s, "hold"), geo.Point{X: at.X + 4, Y: at.Y, Z: seaLevel})
	h.agrees(ann, ann.Thing, s.Thing, h.part(s, "hold"))
	for order, tiles := range map[string]int{"forward": 8, "slow forward": 4} {
		h.order(ann, order)
		h.Run(2 * tileTime)
		from := h.Where(s.Thing)
		h.Run(2 * time.Second)
		h.liesAt(s.Thing, geo.Point{X: from.X + tiles, Y: from.Y, Z: seaLevel})
	}
	h.order(ann, "stop")
	h.order(ann, "come about")
	h.Expect("6 false", "boat.info(%[1]v).facing, boat.info(%[1]v).under_way", s)
	h.order(ann, "drop anchor")
	h.order(ann, "forward")
	h.told(ann, "Not with the anchor down")

	bob.Teleport(h.onDeck(s, 0, 1))
	h.order(ann, "set name Grey Gull")
	h.order(bob, "set name Mine")
	h.told(bob, "Only her owner")
	h.Expect("tillerman of the Grey Gull", "item.name(%v)", h.part(s, "tillerman"))
	h.Speech.Rules.Boats.OrdersNeedKey = true
	h.order(bob, "raise anchor")
	h.Expect("true", "boat.info(%v).anchored", s)
}

func TestABoatHaltsBeforeWhatIsInItsWay(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{
		Land:     coast(128).Put(terraintest.Tile(104, 93), terraintest.Floor, 0).Atlas(),
		Settings: func(s *settings.Settings) { s.Rules.Boats.FastMilliseconds = 50 },
	})
	ann := h.Join("Ann")
	s := h.embark(ann)
	other := h.launch(ann.Thing, geo.Point{X: 113, Y: 100})
	halts := func(order, words string, x, y int) {
		t.Helper()
		h.order(ann, order)
		h.Until(5*time.Second, "a halt", func() bool { return h.Lua("return boat.info(%v).under_way", s) == "false" })
		h.Tick()
		h.told(ann, words)
		h.liesAt(s.Thing, geo.Point{X: x, Y: y, Z: seaLevel})
	}
	halts("left", "Land", shoreline+2, 100)
	halts("turn left", "no room to turn", shoreline+2, 100)
	halts("forward", "run into something", shoreline+2, 99)
	halts("right", "Another ship", h.Where(other.Thing).X-5, 99)
	apple := h.named("item.create('apple', 0, 108, 110, %d)", seaLevel)
	halts("back", "something in the water", 108, 104)
	h.Lua("item.delete(%v)", apple)
	halts("back", "The sea ends", 108, 122)
	h.Speech.Rules.Boats.RidersMax = 1
	h.Lua("item.create('apple', 0, 108, 121, %d)", deckLevel)
	halts("forward", "so much on deck", 108, 122)
}

func TestAllAboardRideAlongForEveryClient(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, watcher := h.Join("Ann"), h.Join("Watcher")
	old := h.Connect(bot.Options{Account: "Old", Version: uo.Version{Major: 7, Revision: 8}})
	old.Do(old.Create(uo.CreateCharacter{Name: "Old", Race: uo.Human}))
	old.Entered()
	s := h.embark(ann)
	old.Teleport(h.onDeck(s, 1, 1))
	dog, victim := h.NPC("dog", h.onDeck(s, 1, -1)), h.NPC("dog", h.onDeck(s, 1, 2))
	swimmer := h.NPC("dog", geo.Point{X: mooring.X, Y: mooring.Y - 2, Z: seaLevel})
	h.Lua("mobile.kill(%v)", victim)
	h.Run(2 * tileTime)
	corpse := h.named("boat.riders(%v)[4]", s)
	apple := h.named("item.create('apple', 0, %d, %d, %d)", mooring.X, mooring.Y+2, deckLevel)
	h.Tick()
	ann.Do(ann.Lift(apple.Serial, 1))
	riding := []shardtest.Thing{s.Thing, ann.Thing, old.Thing, dog, corpse, h.part(s, "tillerman"), h.part(s, "starboard_plank")}

	rebaked := 0
	h.Space.OnRebake.Listen(func(overlay.Change) { rebaked++ })
	h.order(ann, "forward")
	for range 40 {
		h.Tick()
		for _, p := range []*shardtest.Player{ann, old, watcher} {
			h.agrees(p, riding...)
		}
	}
	h.Until(10*time.Second, "the boat to go out of sight", func() bool { return !watcher.Sees(s.Thing) })
	h.order(ann, "back")
	h.Until(10*time.Second, "it to come back", func() bool { return watcher.Sees(ann.Thing) })
	h.agrees(watcher, s.Thing, ann.Thing)
	h.order(ann, "stop")

	ann.Do(ann.Drop(geo.Point{X: 250, Y: 250})) // too far, so it falls back
	h.liesAt(apple, h.onDeck(s, 0, 2))
	h.liesAt(dog, h.onDeck(s, 1, -1))
	h.liesAt(corpse, h.onDeck(s, 1, 2))
	h.liesAt(swimmer, geo.Point{X: mooring.X, Y: mooring.Y - 2, Z: seaLevel})
	if rebaked > 0 {
		t.Errorf("sailing discarded baked steps %d times", rebaked)
	}
}

func TestAPlayerWalksAMovingDeckAsFastAsTheClientDoes(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann := h.Join("Ann")
	s := h.embark(ann)
	h.order(ann, "back")
	south := 1
	for i := range 40 { // a step with each move of the boat, which is more than walking pace
		d := geo.North
		if i/4%2 == 1 {
			d = geo.South
		}
		_, dy := d.Offset()
		south += dy
		ann.Do(ann.Move(d, false))
		h.Run(tileTime - h.Clock.Interval())
		h.liesAt(ann.Thing, h.onDeck(s, 0, south))
		h.agrees(ann, ann.Thing)
	}
	if refused := bot.Get(ann.Bot, func(v *bot.View) int { return v.StepsRejected }); refused > 0 {
		t.Errorf("%d steps were refused", refused)
	}
	if ann.Walk(geo.East, 3) {
		t.Error("Ann walked through the rail")
	}
}

func TestTheMouseSteersForWhoeverHasTheHelm(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{})
	ann, bob := h.Join("Ann"), h.Join("Bob")
	s := h.embark(ann)
	steer := func(p *shardtest.Player, d geo.Direction, pace uo.SteerPace) {
		p.Do(p.Send(uo.Steer{Player: ann.Serial, Heading: d, Pace: pace}))
		h.Run(2 * time.Second)
	}
	hasWheel := func() bool {
		return ann.Is(func(v *bot.View) bool {
			wheel, _ := v.Worn(ann.Serial, uo.LayerMount)
			return wheel.Graphic == 0x3E96
		})
	}
	h.use(ann, h.part(s, "tillerman"))
	ann.Do(ann.Send(uo.Resync{}))
	if !hasWheel() {
		t.Fatal("the client does not steer")
	}
	steer(bob, geo.North, uo.SteerFast)
	h.told(bob, "not at the helm")
	h.liesAt(s.Thing, mooring)

	steer(ann, geo.East, uo.SteerFast) // sideways, until there is room to turn
	h.Expect("2", "boat.info(%v).facing", s)
	steer(ann, geo.East, uo.SteerStop)
	if at := h.Where(s.Thing); at.X < mooring.X+6 || at.X > mooring.X+8 || at.Y != mooring.Y {
		t.Errorf("two seconds eastward led to %v", at)
	}
	steer(ann, geo.NorthEast, uo.SteerSlow)
	h.use(ann, ann.Thing)
	h.Expect("2 false nil", "boat.info(%[1]v).facing, boat.info(%[1]v).under_way, boat.info(%[1]v).pilot", s)
	h.use(ann, h.part(s, "tillerman"))
	ann.Teleport(shardtest.Start)
	h.Tick()
	if hasWheel() {
		t.Error("the client still steers, ashore")
	}
}

func TestTheManualsBoatExamplesRun(t *testing.T) {
	t.Parallel()
	h := newHarbour(t, shardtest.Options{Files: map[string]string{
		"scripts/init.lua":            doctest.Blocks(t, "boats.md", "lua")[0],
		"templates/items/dragon.toml": doctest.Blocks(t, "boats.md", "toml")[0],
	}})
	ann := h.Join("Ann")
	ferry := h.launch(ann.Thing, geo.Point{X: 120, Y: 7})
	for _, y := range []int{5, 8} {
		h.Until(2*time.Second, "the ferry", func() bool { return h.Where(ferry.Thing).Y == y })
	}
	deed := h.named("item.create_in(%v, 'dragon_boat_deed')", ann.Thing)
	h.Expect("nil no_shape", "boat.launch(%[1]v, %[2]v, 150, 50, ecs.get(%[1]v, 'boat_design'))", deed, ann.Thing)
}
