package tests

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	tt "moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

const (
	lodgeMulti, raftMulti, turnedRaftMulti = 0x64, 0, 1

	structureItems = `
[[item]]
id = "hut"
multi = 0x64
[[item]]
id = "raft"
multi = 0
moving = true
[[item]]
id = "pebble"
item_id = 0x1363
[[item]]
id = "keepsake"
item_id = 0x1363
movable = false
[[item]]
id = "bench"
item_id = 0xB90
movable = false
`
	structureMobiles = "[[mobile]]\nid = 'hare'\nbody = 0xCD\n"
)

// plankedShape is a floor 2 high. With walls, it has a doorway in the south and a flat roof.
func plankedShape(across, down int8, walls bool) (parts []terrain.Part) {
	for y := -down; y <= down; y++ {
		for x := -across; x <= across; x++ {
			parts = append(parts, terrain.Part{Graphic: tt.Floor, X: x, Y: y, Z: 2, Visible: true})
			if !walls {
				continue
			}
			parts = append(parts, terrain.Part{Graphic: tt.Floor, X: x, Y: y, Z: 22, Visible: true})
			if x == -across || x == across || y == -down || y == down {
				parts = append(parts, terrain.Part{Graphic: tt.Wall, X: x, Y: y, Z: 2, Visible: x != 0 || y != down})
			}
		}
	}
	return parts
}

func withStructureShapes(land *tt.Builder) *terrain.Atlas {
	return land.Shape(lodgeMulti, plankedShape(3, 3, true)...).Shape(raftMulti, plankedShape(2, 5, false)...).
		Shape(turnedRaftMulti, plankedShape(5, 2, false)...).Atlas()
}

// structureOptions has a sea south of the start.
func structureOptions(tb testing.TB, more map[string]string) shardtest.Options {
	files := map[string]string{"templates/items/built.toml": structureItems, "templates/mobiles/m.toml": structureMobiles}
	maps.Copy(files, more)
	return shardtest.Options{Dir: tb.TempDir(), Files: files, Land: withStructureShapes(tt.New(256, 256).Land(tt.Area(0, 150, 255, 255), tt.Water, 0))}
}

func structureWorld(t *testing.T, files map[string]string) (*shardtest.World, *shardtest.Player) {
	t.Parallel()
	w := shardtest.New(t, structureOptions(t, files))
	return w, w.Join("Ann")
}

// builtBy is the thing whose serial a Lua expression gives, once the clients have heard of it.
func builtBy(w *shardtest.World, expression string, args ...any) shardtest.Thing {
	w.T.Helper()
	serial, err := strconv.Atoi(w.Lua("return "+expression, args...))
	mustSave(w.T, err)
	w.Tick()
	return w.Thing(w.Store.Find(components.Serial(serial)))
}

func shownStructure(p *shardtest.Player, structure shardtest.Thing) bot.Item {
	return bot.Get(p.Bot, func(v *bot.View) bot.Item { return v.Items[structure.Serial] })
}

func TestAStructureIsSeenFromAsFarAsItsEdge(t *testing.T) {
	w, ann := structureWorld(t, nil)
	const tiles = 18 // the default range
	expect := func(when string, structure shardtest.Thing, want bool) {
		t.Helper()
		if w.Tick(); ann.Sees(structure) != want {
			t.Fatalf("%s, seen is %v", when, !want)
		}
	}
	hut := builtBy(w, `item.create("hut", 0, %d, 100, 0)`, 100+tiles+3)
	if shown := shownStructure(ann, hut); !shown.Multi || shown.Graphic != lodgeMulti || shown.Flags != 0 {
		t.Fatalf("a hut built with its wall just in range is shown as %+v", shown)
	}
	ann.Walk(geo.West, 1)
	expect("a step away", hut, false)
	ann.Walk(geo.East, 1)
	expect("a step back", hut, true)
	ann.Leave()
	ann = w.Rejoin("Ann")
	expect("at a login", hut, true)
	w.Lua(`item.delete(%v)`, hut)
	expect("once deleted", hut, false)

	raft := builtBy(w, `item.create("raft", 0, %d, 100, 0)`, 100+tiles+5)
	expect("broadside on", raft, false)
	w.Lua(`structure.set(%v, %d)`, raft, turnedRaftMulti)
	if expect("end on", raft, true); shownStructure(ann, raft).Graphic != turnedRaftMulti {
		t.Error("the raft is not shown turned")
	}
	w.Lua(`item.move_to(%v, %d, 100, 0)`, raft, 100+tiles+6)
	expect("moved off", raft, false)
}

func TestPlayersWalkDropAndPointOnFloorsAndDecks(t *testing.T) {
	w, ann := structureWorld(t, map[string]string{initFile: `function picked(p) got = p.kind .. " " .. tostring(p.z) end`})
	hut, raft := builtBy(w, `item.create("hut", 0, 100, 95, 0)`), builtBy(w, `item.create("raft", 0, 100, 155, 0)`)
	useTheFloor := func(structure shardtest.Thing) {
		t.Helper()
		beside, pebble := w.Where(ann.Thing).Moved(geo.East), builtBy(w, `item.give(%v, "pebble")`, ann.Thing)
		ann.Do(ann.Lift(pebble.Serial, 1))
		ann.Do(ann.Drop(geo.Point{X: beside.X, Y: beside.Y}))
		if got := w.Where(pebble); got != beside || got.Z != 2 {
			t.Errorf("the pebble lies at %v, want %v", got, beside)
		}
		w.Lua(`target.pick_location(%v, picked)`, ann.Thing)
		w.Tick()
		ann.Do(ann.TargetTile(beside, tt.Floor))
		w.Expect(fmt.Sprint("location 2 ", pebble, ann.Thing), `got, structure.items(%v)[1], structure.mobiles(%[1]v)[1]`, structure)
	}
	if ann.Walk(geo.North, 8) || w.Where(ann.Thing) != (geo.Point{X: 100, Y: 93, Z: 2}) {
		t.Fatalf("walking in at the door and on to the back wall ends at %v", w.Where(ann.Thing))
	}
	useTheFloor(hut)
	w.Lua(`target.pick_location(%v, picked)`, ann.Thing)
	w.Tick()
	ann.Do(ann.TargetTile(geo.Point{X: 100, Y: 88}, 0))
	w.Tick()
	w.Expect("canceled nil", "got") // through the wall
	w.Expect(fmt.Sprint("2 22 ", hut, " nil"), `#world.statics(0, 100, 95), world.standing_z(0, 100, 95, 50), structure.at(0, 103, 98), structure.at(0, 100, 95, 1)`)

	ann.Teleport(geo.Point{X: 100, Y: 149})
	if ann.Walk(geo.South, 12) || w.Where(ann.Thing) != (geo.Point{X: 100, Y: 160, Z: 2}) {
		t.Fatalf("walking the length of the raft ends at %v", w.Where(ann.Thing))
	}
	useTheFloor(raft)
	w.Lua(`item.move_to(%v, 100, 200, 0) mobile.teleport(%v, 100, 200, 2)`, raft, ann.Thing)
	w.Expect("nil 2 false", `world.standing_z(0, 100, 155, 50), world.standing_z(0, 100, 205, 50), structure.set_down(%v, %v)`, ann.Thing, raft)
}

func TestTheManualsLodgeIsPlacedAndHasARegion(t *testing.T) {
	files := doctest.Files(t, "structures.md")
	files[initFile] += `
		heard = {}
		for _, name in ipairs{ "structure_entered", "structure_left", "structure_moved", "player_region_changed" } do
			events.on(name, function(e) heard[#heard + 1] = name .. ":" .. tostring(e.structure or e.x == 90 or e.current) end)
		end
		function news() local all = table.concat(heard, " ") heard = {} return all end`
	w, ann := structureWorld(t, files)
	plans := builtBy(w, `item.give(%v, "lodge_plans")`, ann.Thing)
	ann.Do(ann.Use(plans.Serial))
	w.Tick()
	if preview := bot.Get(ann.Bot, func(v *bot.View) [2]int { return [2]int{int(v.Preview.Multi), v.Preview.OffsetY} }); preview != [2]int{lodgeMulti, 4} {
		t.Fatalf("the cursor shows %v", preview)
	}
	ann.Do(ann.TargetTile(geo.Point{X: 100, Y: 103, Z: 0}, 0))
	lodge := builtBy(w, `structure.at(0, 100, 99)`)
	w.Tick()
	if w.Where(ann.Thing) != (geo.Point{X: 100, Y: 103}) {
		t.Fatalf("she is set down at %v, not before the door", w.Where(ann.Thing))
	}
	w.Run(time.Second)
	w.Lua(`news()`)
	ann.Walk(geo.North, 2)
	w.Tick()
	w.Expect(fmt.Sprintf("player_region_changed:The Lodge structure_entered:%v false", lodge), `news(), world.travel_allowed(0, 100, 99, 2, "recall_in")`)

	mustReload(w, nil)
	crashTo(w, copyOfWorld(w))
	ann = w.Rejoin("Ann")
	w.Tick()
	w.Expect(fmt.Sprintf("player_region_changed:The Lodge structure_entered:%v 96", lodge), `news(), structure.get(%v).y1`, lodge)
	w.Lua(`item.move_to(%v, 90, 99, 0)`, lodge)
	w.Run(time.Second)
	w.Expect(fmt.Sprintf("structure_moved:true structure_left:%v", lodge), `news()`)
	w.Lua(`item.delete(%v)`, lodge)
	w.Run(time.Second)
	w.Expect("player_region_changed:nil 0 nil", `news(), #region.list(), mobile.region(%v)`, ann.Thing)
}

func TestNobodyIsSetDownInATrap(t *testing.T) {
	t.Parallel()
	options := structureOptions(t, nil)
	options.Land = withStructureShapes(tt.New(256, 256).Room(tt.Area(47, 54, 53, 58), 0).Land(tt.Area(40, 40, 46, 60), tt.Water, 0))
	w := shardtest.New(t, options)
	hut, hare := builtBy(w, `item.create("hut", 0, 50, 50, 0)`), w.NPC("hare", geo.Point{X: 48, Y: 53, Z: 2})
	builtBy(w, `item.create("hut", 0, 57, 50, 0)`)
	w.Expect("true", `structure.set_down(%v, %v)`, hare, hut)
	if got := w.Where(hare); got != (geo.Point{X: 48, Y: 59}) {
		t.Errorf("set down at %v, not past the sealed room", got)
	}
}

func TestAStructureWhoseShapeIsMissingIsKeptAndWarnedOf(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, structureOptions(t, nil))
	hut, pebble := builtBy(w, `item.create("hut", 0, 100, 90, 0)`), builtBy(w, `item.create("pebble", 0, 110, 90, 0)`)
	w.Expect("false true", `structure.set(%v, 0x999), structure.set(%[1]v, 0, true)`, pebble)
	whole := w.Options.Land
	w.Options.Land = whole.WithTiles(whole.Tiles().WithShapes(nil))
	w.Restart()
	if ann := w.Join("Ann"); shownStructure(ann, hut).Multi || !strings.Contains(w.Log(), "the terrain has no shape 0x64") {
		t.Errorf("shown as %+v, with the log %s", shownStructure(ann, hut), w.Log())
	}
	w.Expect("nil nil 0", `structure.get(%v), structure.at(0, 100, 90), world.standing_z(0, 100, 90, 50)`, hut)
	w.Options.Land = whole
	w.Stop()
	w.Start(48 * time.Hour) // long enough for a pebble to decay
	w.Run(2 * time.Second)
	w.Expect(fmt.Sprint(hut, pebble, " true"), `structure.at(0, 100, 90), structure.at(0, 110, 90), structure.get(%v).moving`, pebble)
}

func TestSpawnsKeepOutOfStructuresUnlessMeantForThem(t *testing.T) {
	t.Parallel()
	const spawn = "[[spawn]]\nid = '%s'\nmobile_ids = ['hare']\nmax = %d\nareas = [{ x1 = %d, y1 = %d, x2 = %d, y2 = %d }]\n"
	w := shardtest.New(t, structureOptions(t, map[string]string{
		"templates/spawns/felucca/hares.toml": fmt.Sprintf(spawn, "wild", 30, 96, 86, 104, 94) + fmt.Sprintf(spawn, "crew", 3, 99, 199, 101, 201),
		initFile:                              `hut, raft = item.create("hut", 0, 100, 90, 0), item.create("raft", 0, 100, 200, 0)`,
	}))
	w.Until(time.Minute, "all have spawned", func() bool { return w.Store.World.Query(w.Store.Spawned).Count() == 33 })
	w.Expect("0 3", `#structure.mobiles(hut), #structure.mobiles(raft)`)
}

func TestDefinedRegionsOutrankLastAndAreChecked(t *testing.T) {
	const area = `map = "felucca", areas = { { x1 = 90, y1 = 90, x2 = 130, y2 = 130 } }`
	w, ann := structureWorld(t, map[string]string{
		"templates/regions/felucca/town.toml": "[[region]]\nid = 'town'\nguarded = true\nareas = [{ x1 = 0, y1 = 0, x2 = 110, y2 = 110 }]\n",
	})
	const here = `world.region(0, 100, 100, 0), world.region(0, 129, 129, 0), world.is_guarded(0, 100, 100, 0), world.travel_allowed(0, 100, 100, 0, "mark")`
	w.Expect("true true", `region.define("low", { %s, priority = 1 }), region.define("ward", { %[1]s, travel_only = true, mark = false, saved = false })`, area)
	w.Expect("town low true false", here)
	w.Expect("false", `region.define("low", { %s, name = "Arena" })`, area)
	w.Expect("Arena Arena false false", here)
	if w.Tick(); !ann.Is(func(v *bot.View) bool { return strings.Contains(fmt.Sprint(v.Journal), "500113") }) {
		t.Error("she is not told that the guards have gone")
	}

	w.Options.ScriptsMayFail = true
	w.Lua(`world.set_prop("live", true)`) // so that the trial in an empty world passes
	if w.Save(map[string]string{initFile: `region.remove("low") region.define("new", { ` + area + ` }) assert(not world.get_prop"live")`}).Err() == nil {
		t.Fatal("the reload went through")
	}
	mustReload(w, map[string]string{initFile: ""})
	w.Expect("Arena Arena false false low,ward", here+`, table.concat(region.list(), ",")`)
	w.Restart()
	w.Expect("Arena Arena false true low", here+`, table.concat(region.list(), ",")`)
	w.Expect("true false", `region.remove("low"), region.remove("town")`)
	w.Expect("town nil true true", here)

	for definition, cause := range map[string]string{
		`areas = {}`:          "map must be a map that the world has",
		`map = 0, areas = {}`: "areas must be a list",
		`map = 0, areas = { { x1 = 5, y1 = 5, x2 = 4, y2 = 5 } }`: "x2 must be a whole number from 5 to 255, not 4",
		area + `, music = "Polka"`:                                "music must be the name of a track",
		area + `, garded = true`:                                  "garded",
	} {
		if got := w.Lua(`return select(2, pcall(region.define, "bad", { %s }))`, definition); !strings.Contains(got, cause) {
			t.Errorf("%s: %s", definition, got)
		}
	}
	if got := w.Lua(`return select(2, pcall(function() for i = 1, 600 do region.define("r" .. i, { %s }) end end))`, area); !strings.Contains(got, "too many regions") {
		t.Errorf("600 regions in one place: %s", got)
	}
}
