package tests

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// adventurer plays the shipped shard with nothing but a client's packets. It knows the map, as a client
// does, and where the townsfolk work; the rest it learns from what it is shown.
type adventurer struct {
	*shardtest.Player
	m market
}

// Places in Britain.
var (
	britainSmithy, britainBank   = geo.Point{X: 1354, Y: 2009}, geo.Point{X: 1322, Y: 1985}
	britainStable, britainHorses = geo.Point{X: 1350, Y: 2021}, geo.Point{X: 1360, Y: 2019}
	britainHealer, britainOrcs   = geo.Point{X: 1348, Y: 1976}, geo.Point{X: 1378, Y: 2035}
)

func (a adventurer) self() uo.Mobile {
	return bot.Get(a.Bot, func(v *bot.View) uo.Mobile { return v.Self })
}

func (a adventurer) status() uo.Status {
	a.Do(a.Send(uo.Query{Kind: uo.QueryStatus, Serial: a.Serial}))
	return bot.Get(a.Bot, func(v *bot.View) uo.Status { return v.Statuses[a.Serial] })
}

func (a adventurer) isGhost() bool { return a.self().Body == 0x192 }

func (a adventurer) seen(serial uint32) (at geo.Point, shown bool) {
	a.Look(func(v *bot.View) {
		mobile, known := v.Mobiles[serial]
		at, shown = mobile.At, known
	})
	return at, shown
}

// stride takes one step, or opens a door, toward a tile, and reports false once within range of it.
func (a adventurer) stride(to geo.Point, within int) bool {
	a.m.T.Helper()
	from := a.self().At
	if from.Distance(to) <= within {
		return false
	}
	grid := a.m.Space.Facet(geo.Felucca).Grid
	to.Z = grid.GroundZ(to.X, to.Y)
	route := new(nav.Searcher).Find(grid, nav.Request{From: from, To: to, Within: within, Mover: nav.Walks | nav.OpensDoors}, nil)
	if route.Outcome != nav.Found {
		a.m.T.Fatalf("there is no way from %v to %v", from, to)
	}
	if !a.Walk(route.Steps[0], 1) {
		a.Do(a.Send(uo.TextCommand{Kind: uo.CommandOpenDoor}))
	}
	return true
}

// walkTo goes to within range of a tile, which must take less than a minute.
func (a adventurer) walkTo(to geo.Point, within int) {
	a.m.T.Helper()
	a.m.Until(time.Minute, "the end of a walk", func() bool { return !a.stride(to, within) })
}

// nearest is the nearest mobile in view with that name or title, or 0.
func (a adventurer) nearest(name string) (found uint32) {
	a.m.T.Helper()
	inView := bot.Get(a.Bot, func(v *bot.View) []uint32 { return slices.Sorted(maps.Keys(v.Mobiles)) })
	for some := range slices.Chunk(inView, 15) {
		a.Do(a.Send(uo.TooltipRequest{Serials: some}))
	}
	a.Look(func(v *bot.View) {
		for _, serial := range slices.Sorted(maps.Keys(v.Mobiles)) {
			if lines := v.Tooltips[serial].Lines; len(lines) > 0 && strings.HasSuffix(lines[0].Args, name) &&
				(found == 0 || v.Self.At.Distance(v.Mobiles[serial].At) < v.Self.At.Distance(v.Mobiles[found].At)) {
				found = serial
			}
		}
	})
	return found
}

// meet walks to a place, and on to the side of the nearest mobile of that name.
func (a adventurer) meet(name string, near geo.Point) (serial uint32) {
	a.m.T.Helper()
	a.walkTo(near, 1)
	a.m.Until(30*time.Second, name, func() bool {
		serial = a.nearest(name)
		return serial != 0
	})
	a.m.Until(30*time.Second, "the side of "+name, func() bool {
		at, _ := a.seen(serial)
		return !a.stride(at, 1)
	})
	return serial
}

// find is the first item of a graphic in a container, on a mobile or, for 0, on the ground.
func (a adventurer) find(parent uint32, graphic uint16) bot.Item {
	a.m.T.Helper()
	items := bot.Get(a.Bot, func(v *bot.View) []bot.Item { return v.Contents(parent) })
	i := slices.IndexFunc(items, func(item bot.Item) bool { return item.Graphic == graphic })
	if i < 0 {
		a.m.T.Fatalf("there is no item %#x among %+v", graphic, items)
	}
	return items[i]
}

func (a adventurer) worn(mobile uint32, layer uo.Layer) uint32 {
	return bot.Get(a.Bot, func(v *bot.View) uint32 {
		item, _ := v.Worn(mobile, layer)
		return item.Serial
	})
}

func (a adventurer) move(item bot.Item, amount int, onto uint32) {
	a.m.T.Helper()
	a.Do(a.Lift(item.Serial, amount))
	a.m.answered(a.Player, a.DropOnto(onto))
}

func (a adventurer) expectGold(when string, want int) {
	a.m.T.Helper()
	if got := a.status().Gold; got != want {
		a.m.T.Fatalf("%s, the status bar has %d gold, want %d", when, got, want)
	}
}

// fight keeps beside a mobile and strikes it, until it is gone or the adventurer is dead.
func (a adventurer) fight(foe uint32) {
	a.m.T.Helper()
	a.Do(a.SetWarMode(true))
	a.Do(a.Attack(foe))
	a.m.Until(3*time.Minute, "the end of the fight", func() bool {
		at, shown := a.seen(foe)
		if shown {
			a.stride(at, 1)
		}
		return !shown || a.isGhost()
	})
	a.Do(a.SetWarMode(false))
}

func (a adventurer) takeGate(button uint32, to geo.Place) {
	a.m.T.Helper()
	a.m.answered(a.Player, a.Use(a.find(0, 0xF6C).Serial))
	a.m.pressLast(a.Player, button)
	if a.self().At != to.Point {
		a.m.T.Fatalf("the gate led to %v, want %v", a.self().At, to)
	}
}

func TestANewCharacterLivesAWholeLifeInTheShippedTown(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("plays some minutes of the whole shard")
	}
	const coin, longsword, corpse, swordsmanship, animalTaming = 0xEED, 0xF61, 0x2006, 40, 35
	const rightHand uo.Layer = 1
	w := shardtest.New(t, shardtest.Options{Shipped: true})
	a := adventurer{w.Connect(bot.Options{Account: "Ann"}), market{World: w}}
	a.Do(a.Create(uo.CreateCharacter{
		Name: "Ann", Race: uo.Human, Strength: 60, Dexterity: 20, Intelligence: 10,
		Skills: [4]uo.StartingSkill{{ID: swordsmanship, Points: 50}, {ID: 27, Points: 50}},
	}))
	a.Entered()
	pack := a.worn(a.Serial, uo.LayerBackpack)
	a.m.answered(a.Player, a.Use(pack))
	a.expectGold("at the start", 1000)

	t.Log("buys a weapon")
	smith := a.meet("the blacksmith", britainSmithy)
	a.m.chooseEntry(a.Player, smith, 3006103)
	ware := a.find(a.worn(smith, uo.LayerStock), longsword)
	a.m.answered(a.Player, a.Send(uo.Purchase{Vendor: smith, Lines: []uo.OrderLine{{Serial: ware.Serial, Amount: 1}}}))
	a.expectGold("after buying the sword", 945)
	if dagger := a.worn(a.Serial, rightHand); dagger != 0 {
		a.move(bot.Item{Serial: dagger}, 1, pack)
	}
	a.Do(a.Lift(a.find(pack, longsword).Serial, 1))
	a.Do(a.Equip(a.Serial, rightHand))
	a.find(a.Serial, longsword)

	t.Log("kills an orc and loots it")
	a.fight(a.meet("an orc", britainOrcs))
	remains := a.find(0, corpse)
	a.walkTo(remains.At, 1)
	a.m.answered(a.Player, a.Use(remains.Serial))
	loot := a.find(remains.Serial, coin)
	a.move(loot, loot.Amount, pack)
	a.expectGold("after looting", 945+loot.Amount)

	t.Log("banks the gold")
	banker := a.meet("the banker", britainBank)
	a.m.chooseEntry(a.Player, banker, 3006105)
	box := a.worn(a.Serial, uo.LayerBank)
	a.move(a.find(pack, coin), loot.Amount, box)
	a.expectGold("after banking", 945)
	if banked := a.find(box, coin).Amount; banked != loot.Amount {
		t.Fatalf("the box holds %d gold of %d", banked, loot.Amount)
	}

	t.Log("trains Animal Taming")
	keeper := a.meet("the stablemaster", britainStable)
	a.m.chooseEntry(a.Player, keeper, 3006000+animalTaming)
	a.move(a.find(pack, coin), 330, keeper)
	a.expectGold("after the lesson", 615)
	if tenths := bot.Get(a.Bot, func(v *bot.View) int { return v.Skills[animalTaming].Value }); tenths != 330 {
		t.Fatalf("the lesson gave %d tenths of a point", tenths)
	}

	t.Log("tames a horse")
	var horse shardtest.Thing
	w.Until(2*time.Minute, "a tame horse", func() bool {
		horse.Serial = a.meet("a horse", britainHorses)
		a.m.chooseEntry(a.Player, horse.Serial, entryTame)
		w.Run(7 * time.Second)
		return a.status().Followers == 1
	})
	atHeel := func() bool {
		at, shown := a.seen(horse.Serial)
		return shown && at.Distance(a.self().At) <= 1
	}

	t.Log("takes it through the moongate and back")
	a.walkTo(britainGate.Point, 1)
	a.takeGate(firstDestination, moonglowGate)
	w.Until(time.Second, "the horse in Moonglow", atHeel)
	a.takeGate(secondDestination, britainGate)

	t.Log("stables it and claims it")
	a.meet("the stablemaster", britainStable)
	w.Until(10*time.Second, "the horse at the stable", atHeel)
	a.m.chooseEntry(a.Player, keeper, entryStable)
	a.m.answered(a.Player, a.Target(horse.Serial))
	a.expectGold("after stabling", 585)
	if a.Sees(horse) {
		t.Fatal("the stabled horse is still in view")
	}
	a.m.chooseEntry(a.Player, keeper, entryClaimAll)
	w.Until(time.Second, "the same horse", atHeel)

	t.Log("stands among the orcs with her sword sheathed, and dies")
	a.walkTo(geo.Point{X: britainOrcs.X + 8, Y: britainOrcs.Y + 8}, 2)
	w.Until(10*time.Minute, "death", a.isGhost)

	t.Log("is raised by the healer")
	a.meet("the healer", britainHealer)
	w.Until(5*time.Second, "the healer's offer", func() bool { return a.Is(func(v *bot.View) bool { return len(v.Gumps) > 0 }) })
	a.m.pressLast(a.Player, 1)
	if a.isGhost() || a.status().Hits.Current != 10 {
		t.Fatalf("Ann has the body %#x and %d hits", a.self().Body, a.status().Hits.Current)
	}
}
