package tests

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/tests/shardtest"
)

// passersBy is content with one creature and one dressed person, neither of them scripted.
var passersBy = map[string]string{"templates/mobiles/a.toml": `
[[mobile]]
id = "rat"
name = "a <b>rat"
body = 238
hits = 50

[[mobile]]
id = "smith"
name = "Wayland"
title = "the smith"
race = "human"
hair = [0x203B]
beard = []
[[mobile.equipment]]
items = ["apron"]
hue = 33
`, "templates/items/a.toml": `
[[item]]
id = "apron"
item_id = 0x153D
layer = "middle_torso"
`}

func characterNames(p *shardtest.Player) string {
	return bot.Get(p.Bot, func(v *bot.View) string { return strings.Join(v.Characters.Names, ",") })
}

func TestEveryGenerationOfClientEntersTheWorldAndSeesIt(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: passersBy})
	smith := w.NPC("smith", shardtest.Start.Moved(geo.East))
	for _, options := range []bot.Options{
		{Version: uo.Oldest}, {Version: uo.Version{Major: 7, Revision: 9}}, {Version: uo.Version{Major: 7, Revision: 13}},
		{Version: uo.Version{Major: 7, Revision: 16}}, {Version: uo.Version{Major: 7, Revision: 33, Patch: 1}}, {Version: uo.Latest},
	} {
		options.Account, options.Curious = options.Version.String(), true
		p := w.Connect(options)
		p.Do(p.Create(uo.CreateCharacter{Name: "Ann", Race: uo.Human}))
		p.Entered()
		w.Run(100 * time.Millisecond)
		p.Look(func(v *bot.View) {
			apron, _ := v.Worn(smith.Serial, 0x11)
			if _, hair := v.Worn(smith.Serial, uo.LayerHair); !hair || apron.Hue != 33 || v.ViewRange != 18 || len(v.Skills) != 58 {
				t.Errorf("%s: hair %v, apron %+v, range %d, %d skills", options.Account, hair, apron, v.ViewRange, len(v.Skills))
			}
		})
	}
}

func TestCharactersAreCreatedKeptAndDeleted(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	first := w.Join("Ann")
	first.Walk(geo.South, 2)
	left := w.Where(first.Thing)
	first.Leave()

	again := w.Connect(bot.Options{Account: "ANN"})
	if got := characterNames(again); got != "Ann,,,,,," {
		t.Fatalf("the list is %q", got)
	}
	again.Do(again.Send(uo.PlayCharacter{Slot: 3}, uo.DeleteCharacter{Slot: 99}))
	again.Look(func(v *bot.View) {
		if len(bot.Entries[uo.Notice](v)) != 1 || len(bot.Entries[uo.DeleteRefused](v)) != 1 || v.Entered {
			t.Errorf("empty slots were answered with %v", v.Journal)
		}
	})
	again.Do(again.Play(0))
	if again.Entered(); again.Serial != first.Serial || w.Where(again.Thing) != left {
		t.Errorf("%v came back at %v, having left %v", again.Thing, w.Where(again.Thing), left)
	}
	again.Leave()

	last := w.Connect(bot.Options{Account: "Ann"})
	entities := w.Store.World.Len()
	last.Do(last.Delete(0))
	if got := characterNames(last); got != ",,,,,," || w.Store.World.Len() > entities-2 {
		t.Errorf("after deleting, the list is %q and %d of %d entities are left", got, w.Store.World.Len(), entities)
	}
}

func TestAnImpossibleNewCharacterIsBroughtWithinTheRules(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	p := w.Connect(bot.Options{Account: "cheat"})
	p.Do(p.Create(uo.CreateCharacter{
		Name: " <b>Big\t#1 ", Race: uo.Elf, Female: true, Strength: 255, Dexterity: 255, Intelligence: 255, Hair: 0x1F03, SkinHue: 1,
		Skills: [4]uo.StartingSkill{{ID: 1, Points: 255}, {ID: 2, Points: 255}, {ID: 200, Points: 50}, {ID: 3, Points: 255}},
	}))
	p.Entered()
	p.Do(p.Send(uo.Query{Kind: uo.QuerySkills, Serial: p.Serial}))
	p.Look(func(v *bot.View) {
		status, tenths := v.Statuses[p.Serial], 0
		for _, skill := range v.Skills {
			tenths += skill.Value
		}
		_, hair := v.Worn(p.Serial, uo.LayerHair)
		got := []any{status.Name, status.Strength + status.Dexterity + status.Intelligence, tenths, v.Self.Body, hair, v.Self.Hue == 1}
		if diff := cmp.Diff([]any{"Unnamed", 90, 1200, uint16(0x25E), false, false}, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestASecondLoginTakesOverFromTheFirst(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	stale := w.Join("Ann")
	fresh := w.Connect(bot.Options{Account: "Ann"})
	<-stale.Done()
	fresh.Do(fresh.Play(0))
	fresh.Entered()
	w.Expect("1", "#world.players()")
}

func TestThingsEnterAndLeaveTheView(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: passersBy})
	rat := w.NPC("rat", geo.Point{X: 119, Y: 100})
	ann := w.Join("Ann")
	for _, step := range []struct {
		what string
		do   func()
		seen bool
	}{
		{"19 tiles away", func() {}, false},
		{"Ann steps closer", func() { ann.Walk(geo.East, 1) }, true},
		{"the rat steps away", func() { w.Lua("npc.step(%v, 'East')", rat) }, false},
		{"the rat steps back", func() { w.Lua("npc.step(%v, 'West')", rat) }, true},
		{"Ann turns away", func() { ann.Do(ann.Step(geo.West, false)) }, true},
		{"both step west at once", func() { _ = ann.Step(geo.West, false); w.Lua("npc.step(%v, 'West')", rat) }, true},
		{"it hides", func() { w.Lua("mobile.set_hidden(%v, true)", rat) }, false},
		{"it shows itself", func() { w.Lua("mobile.set_hidden(%v, false)", rat) }, true},
		{"Ann narrows her view", func() { _ = ann.Send(uo.ViewRange{Tiles: 10}) }, false},
		{"Ann widens it", func() { _ = ann.Send(uo.ViewRange{Tiles: 24}) }, true},
		{"Ann asks for everything again", func() { _ = ann.Send(uo.Resync{}) }, true},
		{"Ann jumps away", func() { ann.Teleport(geo.Point{X: 10, Y: 10}) }, false},
		{"Ann jumps back", func() { ann.Teleport(shardtest.Start) }, true},
		{"the rat is deleted", func() { w.Lua("npc.delete(%v)", rat) }, false},
	} {
		step.do()
		if w.Tick(); ann.Sees(rat) != step.seen {
			t.Fatalf("%s: seen is %v", step.what, !step.seen)
		}
	}
}

func TestAClientsViewStaysTrueInAMillingCrowd(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: passersBy})
	var rats []shardtest.Thing
	for i := range 300 {
		rats = append(rats, w.NPC("rat", geo.Point{X: 70 + i%20*3, Y: 76 + i/20*3}))
	}
	ann := w.Join("Ann")
	for round := range 200 {
		w.Lua(`for _, s in ipairs(npc.nearby(%v, 32)) do
			local luck = math.random(60)
			if luck == 1 then mobile.set_hidden(s, not mobile.flags(s).hidden)
			elseif luck == 2 then mobile.teleport(s, math.random(70, 130), math.random(70, 130), 0)
			else npc.wander(s) npc.wander(s) end
		end`, rats[150])
		ann.Do(ann.Move(geo.Direction(round/5*3%8), true))
		want := map[uint32]geo.Point{}
		for _, rat := range rats {
			if w.Where(rat).Distance(w.Where(ann.Thing)) <= 18 && !w.Store.Mobile.Get(rat.Entity).Is(components.Hidden) {
				want[rat.Serial] = w.Where(rat)
			}
		}
		got := map[uint32]geo.Point{}
		ann.Look(func(v *bot.View) {
			for serial, mobile := range v.Mobiles {
				got[serial] = mobile.At
			}
		})
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("round %d, the world against the client:\n%s", round, diff)
		}
		w.Run(175 * time.Millisecond)
	}
}

func TestOnlyStaffSeeTheHidden(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	ann, master, admin := w.Join("Ann"), w.JoinAs("Master", components.GameMaster), w.JoinAs("Admin", components.Administrator)
	w.Lua("for _, p in ipairs(world.players()) do mobile.set_hidden(p, true) end")
	ann.Do(ann.Send(uo.Click{Serial: master.Serial}, uo.TooltipRequest{Serials: []uint32{master.Serial}}))
	got := []bool{ann.Sees(master.Thing), ann.Heard("Master"), master.Sees(ann.Thing), master.Sees(admin.Thing), admin.Sees(master.Thing)}
	if diff := cmp.Diff([]bool{false, false, true, false, true}, got); diff != "" {
		t.Error(diff)
	}
}

func TestClicksStatusTooltipsAndPingsAreAnswered(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: passersBy})
	rat, smith, far := w.NPC("rat", geo.Point{X: 101, Y: 100}), w.NPC("smith", geo.Point{X: 102, Y: 100}), w.NPC("smith", geo.Point{})
	ann := w.Join("Ann")
	unknown := uo.Unknown{Frame: []byte{0xBF, 0, 7, 0x7F, 0x7F, 1, 2}}
	ann.Do(ann.Send(
		unknown, uo.Click{Serial: smith.Serial}, uo.Use{Serial: smith.Serial}, uo.Use{Serial: rat.Serial}, uo.Use{Serial: far.Serial},
		uo.Query{Kind: uo.QueryStatus, Serial: rat.Serial}, uo.Query{Kind: uo.QueryStatus, Serial: far.Serial},
		uo.TooltipRequest{Serials: []uint32{rat.Serial, far.Serial, 0, 0xFFFFFFFF}}, uo.WarMode{War: true}, uo.Ping{Sequence: 9},
	))
	ann.Look(func(v *bot.View) {
		got := []any{
			v.Heard("Wayland the smith"), v.Paperdolls[smith.Serial].Title, len(v.Paperdolls),
			v.Statuses[rat.Serial].Hits, v.Statuses[rat.Serial].Full, v.Statuses[ann.Serial].Full,
			v.Tooltips[rat.Serial].Lines, len(v.Tooltips), v.War, v.Pongs,
		}
		want := []any{
			true, "Wayland the smith", 1, uo.Gauge{Current: 100, Max: 100}, false, true,
			[]uo.TooltipLine{{Cliloc: uo.PlainCliloc, Args: "a ‹b>rat"}}, 1, true, 1,
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestSpeechCarriesAsFarAsItsTone(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{})
	ann, bob := w.Join("Ann"), w.Join("Bob")
	for tone, reach := range map[uo.SpeechType]int{uo.SpeechSay: 15, uo.SpeechEmote: 15, uo.SpeechWhisper: 1, uo.SpeechYell: 18} {
		for _, distance := range []int{reach, reach + 1} {
			bob.Teleport(geo.Point{X: 100 + distance, Y: 100})
			text := "größe " + w.Lua("return %d, %d, 'tiles'", tone, distance)
			if ann.Do(ann.Send(uo.Speech{Type: tone, Text: text})); bob.Heard(text) != (distance == reach) || !ann.Heard(text) {
				t.Errorf("%q: Bob heard it: %v", text, bob.Heard(text))
			}
		}
	}
	bob.Teleport(shardtest.Start)
	w.Lua("mobile.kill(%v)", ann.Thing)
	if ann.Do(ann.Say("boo hoo")); bob.Heard("boo") || !bob.Heard("oOO oOO") {
		t.Error("the living understood a ghost, or did not hear it")
	}
}

func TestAPlayerOpensADoorThatThenClosesByItself(t *testing.T) {
	t.Parallel()
	doorway := geo.Point{X: 100, Y: 99}
	w := shardtest.New(t, shardtest.Options{Land: terraintest.New(256, 256).Room(terraintest.Area(95, 90, 105, 99), 0, doorway).Atlas()})
	door := w.Thing(w.Factory.Stocked(w.Kinds.Catalog().Item("door"), w.Store.Random.Get(w.Join("Bob").Entity)))
	w.Doors.Hang(door.Entity, geo.Place{Point: doorway}, terraintest.ClosedDoor)
	ann := w.Join("Ann")
	if ann.Walk(geo.North, 1) {
		t.Fatal("Ann walked through a closed door")
	}
	ann.Do(ann.Use(door.Serial))
	if !ann.Walk(geo.North, 1) {
		t.Fatal("the open door is in the way")
	}
	graphic := func() uint16 {
		return bot.Get(ann.Bot, func(v *bot.View) uint16 { return v.Items[door.Serial].Graphic })
	}
	if w.Run(30 * time.Second); graphic() != terraintest.OpenDoor {
		t.Fatal("the door closed on Ann")
	}
	ann.Walk(geo.North, 1)
	w.Until(6*time.Second, "the door to close", func() bool { return graphic() == terraintest.ClosedDoor })
	ann.Do(ann.Step(geo.South, false))
	if ann.Do(ann.Send(uo.TextCommand{Kind: uo.CommandOpenDoor})); graphic() != terraintest.OpenDoor {
		t.Error("the open-door macro did nothing")
	}
}
