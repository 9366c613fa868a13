package tests

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/systems/save"
	"moonstone/tests/shardtest"
)

const (
	savedPorterFile   = "templates/mobiles/porter.toml"
	savedPorterScript = "scripts/mobiles/porter.lua"
	savedCapFile      = "templates/items/cap.toml"
)

// savedShard has a porter, who wears a cap and carries 40 gold, and counts his on_spawn in a world prop.
func savedShard(tb testing.TB, more map[string]string) shardtest.Options {
	files := map[string]string{
		savedCapFile: "[[item]]\nid = 'cap'\nitem_id = 0x1715\nlayer = 'helm'\n",
		savedPorterFile: `
[[mobile]]
id = "porter"
body = 0x190
script_id = "porter"
gold = 40
[[mobile.equipment]]
items = ["cap"]
`,
		savedPorterScript: `
porter = {}
function porter.on_spawn() world.set_prop("spawns", (world.get_prop("spawns") or 0) + 1) end
function porter.on_think(serial) npc.wander(serial) end
`,
	}
	maps.Copy(files, more)
	return shardtest.Options{Dir: tb.TempDir(), Files: files}
}

const savedRegion = `
[[spawn]]
id = "porters"
mobile_ids = ["porter"]
max = 10
call = 10
min_minutes = 1
max_minutes = 1
[[spawn.areas]]
x1 = 90
y1 = 90
x2 = 110
y2 = 110
`

func savedNPCs(w *shardtest.World) (serials []components.Serial) {
	for serial := components.Serial(1); serial <= w.Store.Issued().Mobile; serial++ {
		if w.Store.Mind.Has(w.Store.Find(serial)) {
			serials = append(serials, serial)
		}
	}
	return serials
}

func TestACleanStopLosesNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills every town")
	}
	t.Parallel()
	options := shardtest.Options{Shipped: true, Dir: t.TempDir()}
	w := shardtest.New(t, options)
	ann := w.Join("Ann")
	w.Run(15 * time.Second)
	ann.Walk(geo.West, 3)
	w.Lua(`world.set_prop("motto", "a\0b") world.set_prop("gone", 1) mobile.set_prop(%v, "level", 2.5)`, ann.Thing)
	w.Run(time.Second)
	w.Lua(`world.set_prop("gone", nil)`)
	at := w.Where(ann.Thing)

	w.Stop()
	before := describeWorld(w.Store, w.Props.World(), true)
	if len(before) < 500 {
		t.Fatalf("the shipped world has only %d entities", len(before))
	}
	w.Start(time.Hour)
	expectSameWorld(t, before, describeWorld(w.Store, w.Props.World(), true))
	w.Expect("true nil 2.5", `world.get_prop("motto") == "a\0b", world.get_prop("gone"), mobile.get_prop(%v, "level")`, w.Rejoin("Ann").Thing)
	if got := w.Where(w.Again(ann.Thing)); got != at {
		t.Errorf("Ann left at %v and came back at %v", at, got)
	}
}

func TestARegionCountsItsOwnAfterEachRestart(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, savedShard(t, map[string]string{"templates/spawns/felucca/porters.toml": savedRegion}))
	w.Run(90 * time.Second)
	first := savedNPCs(w)
	for range 5 {
		w.Restart()
		w.Run(90 * time.Second)
	}
	if last := savedNPCs(w); len(first) != 10 || fmt.Sprint(first) != fmt.Sprint(last) {
		t.Errorf("the region began with %v and ended with %v", first, last)
	}
	w.Expect("10", `world.get_prop("spawns")`)
}

func TestWhatLosesItsTemplateScriptOrLandIsKeptListedAndRevived(t *testing.T) {
	t.Parallel()
	for reason, remove := range map[string]func(*shardtest.Options){
		`mobile template \"porter\" is gone`:        func(o *shardtest.Options) { delete(o.Files, savedPorterFile) },
		"script scripts/mobiles/porter.lua is gone": func(o *shardtest.Options) { delete(o.Files, savedPorterScript) },
		"not on this terrain":                       func(o *shardtest.Options) { o.Land = terraintest.New(128, 128).Atlas() },
	} {
		t.Run(reason, func(t *testing.T) {
			w := shardtest.New(t, savedShard(t, nil))
			porter := w.NPC("porter", geo.Point{X: 200, Y: 200})
			w.Tick()
			whole, before := w.Options, describeWorld(w.Store, w.Props.World(), true)

			w.Options.Files, w.Options.ScriptsMayFail = maps.Clone(whole.Files), true
			remove(&w.Options)
			w.Restart()
			if listed := fmt.Sprintf(`"serials":[%v]`, porter); !strings.Contains(w.Log(), reason) || !strings.Contains(w.Log(), listed) {
				t.Errorf("the porter is not listed:\n%s", w.Log())
			}
			if left := w.Store.World.Query(w.Store.Serial).Count(); left != 0 {
				t.Errorf("%d entities are in play", left)
			}
			w.Run(save.SweepEvery)

			w.Options = whole
			w.Restart()
			expectSameWorld(t, before, describeWorld(w.Store, w.Props.World(), true))
			if gold := w.Inventory.Gold(w.Again(porter).Entity); gold != 40 {
				t.Errorf("the porter came back with %d gold", gold)
			}
		})
	}
}

func TestARegionDoesNotReplaceThoseThatWaitForAScript(t *testing.T) {
	w := shardtest.New(t, savedShard(t, map[string]string{"templates/spawns/felucca/porters.toml": savedRegion}))
	w.Run(90 * time.Second)
	script := w.Options.Files[savedPorterScript]
	delete(w.Options.Files, savedPorterScript)
	w.Options.ScriptsMayFail = true
	w.Restart()
	w.Run(90 * time.Second)
	w.Options.Files[savedPorterScript] = script
	w.Restart()
	if npcs := savedNPCs(w); len(npcs) != 10 {
		t.Errorf("the region has %v", npcs)
	}
}

func TestARevivedItemWhoseLayerIsTakenGoesIntoTheBackpack(t *testing.T) {
	options := savedShard(t, map[string]string{"templates/items/hat.toml": "[[item]]\nid = 'hat'\nitem_id = 0x1718\nlayer = 'helm'\n"})
	delete(options.Files, savedPorterFile)
	options.Settings = func(s *settings.Settings) { s.World.StartingItems = []string{"cap"} }
	w := shardtest.New(t, options)
	ann := w.Join("Ann").Thing
	const helm = 6
	old, text := w.Thing(w.Inventory.Worn(ann.Entity, helm)), options.Files[savedCapFile]

	delete(w.Options.Files, savedCapFile)
	w.Restart()
	ann = w.Rejoin("Ann").Thing
	hat := w.Thing(w.Factory.Item(w.Kinds.Catalog().Item("hat").Roll(w.Store.Random.Get(ann.Entity))))
	w.Inventory.Wear(hat.Entity, ann.Entity, helm)

	w.Options.Files[savedCapFile] = text
	w.Restart()
	ann = w.Again(ann)
	if worn := w.Thing(w.Inventory.Worn(ann.Entity, helm)); worn.Serial != hat.Serial {
		t.Errorf("Ann wears %v, not her new hat %v", worn, hat)
	}
	if where := w.Store.Contained.Get(w.Again(old).Entity); where == nil || where.Parent != w.Store.SerialOf(w.Factory.Backpack(ann.Entity)) {
		t.Errorf("her old cap is at %+v", where)
	}
}

func TestCharactersComeBackOfflineAndOnlyForTheirAccount(t *testing.T) {
	w := shardtest.New(t, savedShard(t, nil))
	ann := w.Join("Ann")
	ann.Walk(geo.East, 4)
	at := w.Where(ann.Thing)
	crashTo(w, copyOfWorld(w))
	if w.Store.Position.Has(w.Again(ann.Thing).Entity) {
		t.Error("Ann is in the world with nobody playing her")
	}
	bob := w.Connect(bot.Options{Account: "Bob"})
	if characters := w.Roster.Of(2); !characters[0].IsZero() || bob.Is(func(v *bot.View) bool { return v.InWorld }) {
		t.Error("Bob has a character")
	}
	if back := w.Rejoin("Ann"); back.Serial != ann.Serial || w.Where(back.Thing) != at {
		t.Errorf("Ann was %v at %v, and is %v at %v", ann.Thing, at, back.Thing, w.Where(back.Thing))
	}
}

func TestNoSerialIsIssuedTwiceAcrossAStopOrACrash(t *testing.T) {
	w := shardtest.New(t, savedShard(t, nil))
	deleted := w.NPC("porter", shardtest.Start)
	w.Factory.Delete(deleted.Entity)
	w.Restart()
	checkpoint := copyOfWorld(w)
	unsaved := w.NPC("porter", shardtest.Start)
	crashTo(w, checkpoint)
	if last := w.NPC("porter", shardtest.Start); deleted.Serial >= unsaved.Serial || unsaved.Serial >= last.Serial {
		t.Errorf("the serials were %v, %v and %v", deleted, unsaved, last)
	}
}

func TestTheStepsOfNPCsAreTrickledOut(t *testing.T) {
	options := savedShard(t, nil)
	options.Settings = func(s *settings.Settings) { s.World.AlwaysAwake = true }
	options.Files[savedPorterScript] = "porter = {}"
	w := shardtest.New(t, options)
	porter := w.NPC("porter", shardtest.Start)
	w.Tick()
	step := shardtest.Start.Moved(geo.East)
	w.Space.Step(porter.Entity, step, geo.East, false)
	savedAt := func() geo.Point {
		store, _ := readSaved(w)
		return store.Position.Get(store.Find(components.Serial(porter.Serial))).Point()
	}
	if savedAt() != shardtest.Start {
		t.Error("a step was written at once")
	}
	w.Run(save.SweepEvery)
	if savedAt() != step {
		t.Errorf("after %v the step is still not saved", save.SweepEvery)
	}
	written := w.Saver.Status().Entities
	w.Run(save.SweepEvery)
	if savedAt(); w.Saver.Status().Entities != written {
		t.Error("a world that stood still was written again")
	}
}

func TestAChangeOfTerrainIsPointedOut(t *testing.T) {
	t.Parallel()
	const warning = "the terrain is not what"
	w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir()})
	if w.Restart(); strings.Contains(w.Log(), warning) {
		t.Error("the same terrain was pointed out")
	}
	w.Options.Files = map[string]string{settings.File: "[world]\nseed = 2\n"}
	if w.Restart(); !strings.Contains(w.Log(), warning) {
		t.Errorf("a new seed went unremarked:\n%s", w.Log())
	}
}
