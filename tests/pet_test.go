package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/systems/menu"
	"moonstone/tests/shardtest"
)

func TestTamingFromTheMenuFreesTheSpawnSlotAndTheHome(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Files: map[string]string{"templates/spawns/felucca/pen.toml": `
		spawn = [{ id = "pen", mobile_ids = ["cat"], max = 1, min_minutes = 0, max_minutes = 0, areas = [{ x1 = 102, y1 = 100, x2 = 103, y2 = 101 }] }]`}})
	spawned := p.Store.World.Query(p.Store.Spawned)
	p.Until(20*time.Second, "a cat", func() bool { return spawned.Count() == 1 })
	cat := p.Thing(spawned.Entities()[0])
	p.Lua("mobile.set_skill(%v, 'AnimalTaming', 25)", p.ann.Thing)
	p.Tick()
	p.chooseEntry(p.ann, cat.Serial, entryTame)
	p.Run(7 * time.Second)
	p.expectTold(p.ann, 502799)
	p.Expect(fmt.Sprint(p.ann.Thing, " nil nil innocent"),
		"npc.get_prop(%v, 'owner'), npc.get_prop(%[1]v, 'spawn.region'), npc.home(%[1]v), mobile.notoriety(%[1]v)", cat)
	if status := bot.Get(p.ann.Bot, func(v *bot.View) uo.Status { return v.Statuses[p.ann.Serial] }); status.Followers != 2 {
		t.Errorf("the status bar has %d followers, want 2", status.Followers)
	}
	p.Until(30*time.Second, "another cat", func() bool { return spawned.Count() == 1 })
}

func TestTheOwnerHasNineCommandsAndAFriendThreeFrom14Tiles(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{})
	bob := p.Join("Bob")
	expect := func(who *shardtest.Player, want ...uint32) {
		t.Helper()
		got := slices.DeleteFunc(p.entriesOf(who, p.horse.Serial), func(entry uint32) bool { return entry == menu.MoreActions })
		if !slices.Equal(got, want) {
			t.Errorf("the menu has %v, want %v", got, want)
		}
	}
	expect(bob)
	p.chooseEntry(p.ann, p.horse.Serial, entryBefriend)
	p.answered(p.ann, p.ann.Target(bob.Serial))
	p.chooseEntry(bob, p.horse.Serial, entryStay)
	p.expectOrder(p.horse, "stay")

	at := p.Where(p.horse)
	p.ann.Teleport(geo.Point{X: at.X + 14, Y: at.Y})
	expect(p.ann, entryKill, entryFollow, entryGuard, entryStop, entryStay, entryBefriend, entryUnfriend, entryTransfer, entryRelease)
	bob.Teleport(geo.Point{X: at.X + 14, Y: at.Y})
	expect(bob, entryFollow, entryStop, entryStay)
	bob.Teleport(geo.Point{X: at.X + 15, Y: at.Y})
	expect(bob, 0, 0, 0)
	p.answered(bob, bob.Say("all stop"))
	p.expectOrder(p.horse, "stay")

	p.answered(p.ann, p.ann.Say("tous, halte", 0x167))
	p.expectOrder(p.horse, "stop")
	p.answered(p.ann, p.ann.Say("reste", 0x16F))
	p.expectOrder(p.horse, "stop")
	p.answered(p.ann, p.ann.Say("a horse reste", 0x16F))
	p.expectOrder(p.horse, "stay")
}

func TestAPetKeepsUpWithARunnerAndWalksThroughMobiles(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{})
	wild, blocker := p.NPC("cow", fromStart(1, 5)), p.NPC("cow", fromStart(0, 5))
	p.Expect("true", "mobile.teleport(%v, 99, 105, 0)", p.horse)
	p.Expect("false true", "npc.step(%v, 'West'), npc.step(%v, 'East')", wild, p.horse)
	if p.Where(p.horse) != p.Where(blocker) {
		t.Fatal("the pet did not step onto the cow's tile")
	}
	p.ann.Walk(geo.East, 40)
	if p.apart(p.horse, p.ann.Thing) > 4 {
		t.Errorf("the horse is %d tiles behind", p.apart(p.horse, p.ann.Thing))
	}
}

func TestAPetLeavesAUOfCountersAndStopsSearchingWhenItIsSealed(t *testing.T) {
	t.Parallel()
	const counter = terraintest.Table
	land := terraintest.New(256, 256).Put(terraintest.Area(110, 97, 110, 103), counter, 0).
		Put(terraintest.Area(111, 97, 116, 97), counter, 0).Put(terraintest.Area(111, 103, 116, 103), counter, 0)
	p := newPaddock(t, shardtest.Options{Land: land.Atlas(), Files: map[string]string{
		"templates/items/counter.toml": `item = [{ id = "counter", item_id = 0xB90, movable = false }]`,
	}})
	p.ann.Teleport(fromStart(8, 0))
	p.Lua("mobile.teleport(%v, 111, 100, 0)", p.horse)
	shortest, before := p.Pathing.Find(p.horse.Entity, fromStart(9, 0), false).Steps, p.Movement.Steps
	p.Until(10*time.Second, "the horse", func() bool { return p.apart(p.horse, p.ann.Thing) <= 1 })
	if steps := int(p.Movement.Steps - before); len(shortest) < 12 || steps > 2*len(shortest) {
		t.Errorf("the horse took %d steps where %d would do", steps, len(shortest))
	}

	p.Lua("mobile.teleport(%v, 111, 100, 0) for y = 98, 102 do item.create('counter', 0, 116, y, 0) end", p.horse)
	p.Run(3 * time.Second)
	searches, steps := p.Pathing.Stats().Searches, p.Movement.Steps
	p.Run(30 * time.Second)
	if p.Pathing.Stats().Searches != searches || p.Movement.Steps != steps || p.Where(p.horse).X <= 110 {
		t.Errorf("sealed in, the horse made %d searches and %d steps", p.Pathing.Stats().Searches-searches, p.Movement.Steps-steps)
	}
}

func TestFollowingPetsArriveWithTheirOwnerByEveryKindOfTravel(t *testing.T) {
	t.Parallel()
	w := gateWorld(t, settings.Travel{}, nil)
	ann := besideBritainGate(w, "Ann", components.GameMaster)
	start, to := ann.place(), gatePlace(geo.Ilshenar, compassionGate.X+2, compassionGate.Y, compassionGate.Z)
	place := func(template string) {
		w.Lua(`require("common.gates").place(%q, { map = 0, x = %d, y = %d, z = 5 }, { map = 2, x = %d, y = %d, z = %d })`,
			template, start.X+1, start.Y, to.X, to.Y, to.Z)
		w.Tick()
		ann.Walk(geo.East, 1)
		w.Lua("item.delete(world.items_in_range(0, %d, %d, 0)[1])", start.X+1, start.Y)
	}
	for _, way := range []struct {
		name string
		take func()
	}{
		{"a public moongate", func() { ann.act(ann.Press(ann.open(), firstDestination, nil)) }},
		{"a temporary gate", func() { place("moongate") }},
		{"a teleporter", func() { place("teleporter") }},
		{"mobile.teleport", func() { ann.goTo(to) }},
		{"the go command", func() { ann.act(ann.Say(fmt.Sprintf(".go %d %d", start.X+300, start.Y))) }},
	} {
		ann.goTo(start)
		pets := map[string]shardtest.Thing{}
		for _, order := range []string{"follow", "guard", "stay"} {
			pets[order] = w.NPC("horse", start.Moved(geo.South))
			w.Lua("pet.tame(%v, %v) assert(pet.set_order(%[2]v, %q))", ann.Thing, pets[order], order)
		}
		way.take()
		w.Run(time.Second)
		for order, horse := range pets {
			came := w.Store.Position.Get(horse.Entity).Place().Within(ann.place(), 2) && ann.Sees(horse)
			if came != (order != "stay") {
				t.Errorf("by %s to %v, a pet told to %s came along: %v", way.name, ann.place(), order, came)
			}
			w.Factory.Delete(horse.Entity)
		}
	}
}

func TestARiderGoesTwiceAsFastAndKeepsTheHorseOverARestart(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	gallop := func() (tiles int) {
		from := p.Where(p.ann.Thing)
		for range 40 {
			p.ann.Do(p.ann.Move(geo.East, true))
			p.Run(75 * time.Millisecond)
		}
		return p.Where(p.ann.Thing).Distance(from)
	}
	bob := p.Join("Bob")
	bob.Do(bob.Use(p.horse.Serial))
	p.expectTold(bob, 501264)
	p.ann.Do(p.ann.Use(p.horse.Serial))
	if !looksMounted(bob, p.ann.Thing) || !looksMounted(p.ann, p.ann.Thing) || bob.Sees(p.horse) {
		t.Fatal("Ann is not shown on the horse")
	}
	if tiles := gallop(); tiles != 40 {
		t.Errorf("a rider covered %d tiles of 40", tiles)
	}
	p.restart()
	p.Expect("true 1", "mobile.is_mounted(%v), pet.followers(%[1]v)", p.ann.Thing)
	p.ann.Do(p.ann.Use(p.ann.Serial))
	if looksMounted(p.ann, p.ann.Thing) || !p.ann.Sees(p.horse) {
		t.Fatal("Ann has not dismounted from the same horse")
	}
	if tiles := gallop(); tiles > 26 {
		t.Errorf("on foot she covered %d tiles at a rider's pace", tiles)
	}
}

func TestAHorseOutlivesItsRiderAndItsSaddle(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*paddock){
		"death":           func(p *paddock) { p.Lua("mobile.kill(%v)", p.ann.Thing) },
		"saddle deleted":  func(p *paddock) { p.Factory.Delete(p.Store.World.Query(p.Store.Saddle).Entities()[0]) },
		"loyalty is gone": func(p *paddock) { p.edit(p.horse).Loyalty = 1; p.Run(6 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newPaddock(t, shardtest.Options{})
			p.ann.Do(p.ann.Use(p.horse.Serial))
			p.Expect("true", "mobile.is_mounted(%v)", p.ann.Thing)
			end(p)
			p.Tick()
			if looksMounted(p.ann, p.ann.Thing) || !p.ann.Sees(p.horse) {
				t.Error("the horse has not come back into the world")
			}
		})
	}
}

func TestAPetsStepsAreSavedAsPromptlyAsAPlayers(t *testing.T) {
	p := newPaddock(t, shardtest.Options{})
	wild := p.NPC("cow", fromStart(5, 5))
	p.Store.World.Track(p.Store.Position)
	p.Store.World.TakeChanged()
	p.Expect("true true", "npc.step(%v, 'East'), npc.step(%v, 'East')", p.horse, wild)
	if changed := p.Store.World.TakeChanged(); len(changed) != 1 || int(changed[0]) != p.horse.Entity.Slot() {
		t.Errorf("the slots to save are %v, want only the horse's", changed)
	}
}

func TestAPetBondsAtAMealAWeekAfterItsFirstAndThenOutlivesDeath(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	feed := func() {
		p.pack(p.ann)
		p.drag(p.ann, p.give(p.ann, "apple", 1), 1, p.horse)
	}
	away := func(days time.Duration) {
		p.Stop()
		p.Start(days * 24 * time.Hour)
		p.ann, p.horse = p.Rejoin("Ann"), p.Again(p.horse)
	}
	feed()
	away(6)
	feed()
	p.Expect("false 100", "pet.lore(%v).bonded, pet.loyalty(%[1]v)", p.horse)
	away(1)
	feed()
	p.expectTold(p.ann, 1049666)

	p.Lua("mobile.set_name(%v, 'Dobbin') mobile.set_stats(%[1]v, { strength = 321 }) npc.set_prop(%[1]v, 'brand', 7) mobile.kill(%[1]v)", p.horse)
	p.Tick()
	p.restart()
	corpse := p.Thing(p.Store.World.Query(p.Store.Remains).Entities()[0])
	p.Expect(fmt.Sprint(p.ann.Thing, " true 0"), "pet.corpse(%v).owner, pet.corpse(%[1]v).fits, pet.followers(%v)", corpse, p.ann.Thing)
	p.Expect("true", "mobile.resurrect(%v)", corpse)
	risen := p.Thing(p.Pets.Of(p.ann.Entity)[0])
	p.Expect("Dobbin 321 7 true", "npc.name(%v), mobile.stats(%[1]v).strength, npc.get_prop(%[1]v, 'brand'), pet.lore(%[1]v).bonded", risen)
	p.Expect("1 0", "pet.followers(%v), #stable.pets(%[1]v)", p.ann.Thing)

	p.Lua("mobile.kill(%v)", risen)
	p.Tick()
	away(1) // in which the corpse decays
	p.Run(2 * time.Second)
	p.Expect("Dobbin 0", "stable.pets(%v)[1].name, pet.followers(%[1]v)", p.ann.Thing)
}

func TestAReleasedPetVanishesAfterThreeDays(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Dir: t.TempDir()})
	p.chooseEntry(p.ann, p.horse.Serial, entryRelease)
	p.pressLast(p.ann, 1)
	for day := 1; day <= 3; day++ {
		p.Stop()
		p.Start(24*time.Hour + time.Minute)
		if p.Run(time.Second); p.Again(p.horse).Entity.IsZero() != (day == 3) {
			t.Errorf("on day %d the stray is %v", day, p.Again(p.horse).Entity)
		}
	}
}

func TestWhatAPetDoesItsOwnerAnswersFor(t *testing.T) {
	p := newPaddock(t, shardtest.Options{})
	bob := p.Join("Bob")
	shown := func() uo.Notoriety {
		return bot.Get(bob.Bot, func(v *bot.View) uo.Notoriety { return v.Mobiles[p.horse.Serial].Notoriety })
	}
	before := shown()
	p.answered(p.ann, p.ann.Say("all kill"))
	p.answered(p.ann, p.ann.Target(bob.Serial))
	p.Expect("true criminal", "mobile.criminal(%v), mobile.notoriety(%v)", p.ann.Thing, p.horse)
	p.answered(p.ann, p.ann.Say("all stop"))
	if before != uo.Innocent || shown() != uo.Criminal {
		t.Errorf("Bob saw the horse as %v and then as %v", before, shown())
	}
}

func TestTheManualsPetIsTamedByItsWhistle(t *testing.T) {
	t.Parallel()
	p := newPaddock(t, shardtest.Options{Files: doctest.Files(t, "pets.md")})
	camel := p.NPC("camel", fromStart(1, 0))
	p.pack(p.ann)
	p.answered(p.ann, p.ann.Use(p.give(p.ann, "whistle", 1).Serial))
	p.answered(p.ann, p.ann.Target(camel.Serial))
	p.answered(p.ann, p.ann.Say("camel stay"))
	p.expectOrder(camel, "stay")
	p.ann.Do(p.ann.Use(camel.Serial))
	p.Expect("true", "mobile.is_mounted(%v)", p.ann.Thing)
}
