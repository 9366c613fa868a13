package tests

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/net/bot"
	"moonstone/net/uo"
	"moonstone/shard"
	"moonstone/systems/save"
	"moonstone/tests/shardtest"
)

// realBritain is a client's map that reaches as far as the generated Britain, where it has sea.
func realBritain() *terrain.Atlas {
	return terraintest.New(1536, 2048).Land(terraintest.Area(1300, 1960, 1370, 2030), terraintest.Water, 0).Atlas()
}

func usualStart(s *settings.Settings) { s.World.StartLocation = settings.Default().World.StartLocation }

func serialsWith(w *shardtest.World, c ecs.Component) (serials []components.Serial) {
	for _, e := range w.Store.World.Query(c, w.Store.Position).Entities() {
		serials = append(serials, w.Store.SerialOf(e))
	}
	slices.Sort(serials)
	return serials
}

func awaitBanker(w *shardtest.World) (banker shardtest.Thing) {
	w.Until(10*time.Second, "the generated Britain's banker", func() bool {
		for _, e := range w.Store.World.Query(w.Store.Spawned, w.Store.Mobile).Entities() {
			if w.Kinds.Mobile(e).ID == "banker" && w.Where(w.Thing(e)).Distance(geo.Point{X: 1336, Y: 1997}) < 32 {
				banker = w.Thing(e)
			}
		}
		return banker.Serial != 0
	})
	return banker
}

func changeTerrain(w *shardtest.World, land *terrain.Atlas) {
	w.Stop()
	w.Options.Land = land
	w.Start(0)
}

func TestAWorldThatChangesTerrainLeavesNothingInTheWrongPlaceAndLosesNothing(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), Settings: usualStart})
	ann := w.Join("Ann")
	banker, plaza := awaitBanker(w), geo.Point{X: 1338, Y: 1995, Z: 5}
	ann.Teleport(plaza)
	horse := w.NPC("horse", plaza)
	w.Expect("true", "pet.tame(%v, %v) == PetResultType.Ok", ann.Thing, horse)
	apple := w.Lua("return item.create('apple', 0, 1339, 1995, 5)")
	w.Lua(`record.create("guild", "watch")`)
	w.Tick()
	doors, gates := serialsWith(w, w.Store.Door), serialsWith(w, w.Store.Moongate)

	changeTerrain(w, realBritain())
	w.Expect("1", `#record.list"guild"`)
	ann, inn := w.Rejoin("Ann"), geo.Point{X: 1496, Y: 1628}
	if at := w.Where(ann.Thing); at != inn || w.Where(w.Again(horse)).Distance(inn) > 2 {
		t.Errorf("Ann is at %v and her horse at %v", at, w.Where(w.Again(horse)))
	}
	if npcs, doors := serialsWith(w, w.Store.Mind), serialsWith(w, w.Store.Door); len(npcs) != 1 || len(doors) != 0 || len(serialsWith(w, w.Store.Moongate)) == 0 {
		t.Errorf("the client's map has the NPCs %v, the doors %v and the gates %v", npcs, doors, serialsWith(w, w.Store.Moongate))
	}
	w.Expect("client nil 0", "world.terrain(), item.location(%s), #spawns.list()", apple)
	ann.Teleport(geo.Point{X: 1400, Y: 1600})
	w.Stop()
	w.Start(24 * time.Hour) // far longer than an apple lasts
	loaf := w.Lua("return item.create('bread_loaf', 0, 1401, 1600, 0)")
	w.Restart()
	w.Expect("nil 1401", "item.location(%s), item.location(%s).x", apple, loaf)

	changeTerrain(w, nil)
	ann = w.Rejoin("Ann")
	w.Run(time.Second)
	w.Expect("generated 1339 nil", "world.terrain(), item.location(%s).x, item.location(%s)", apple, loaf)
	if w.Where(ann.Thing) != plaza || w.Where(w.Again(horse)).Distance(plaza) > 2 || w.Again(banker).Entity.IsZero() {
		t.Errorf("Ann is at %v, her horse at %v, and the banker is %v", w.Where(ann.Thing), w.Where(w.Again(horse)), w.Again(banker).Entity)
	}
	if len(doors) == 0 || !slices.Equal(doors, serialsWith(w, w.Store.Door)) || !slices.Equal(gates, serialsWith(w, w.Store.Moongate)) {
		t.Errorf("%d doors and %d gates became %d and %d", len(doors), len(gates), len(serialsWith(w, w.Store.Door)), len(serialsWith(w, w.Store.Moongate)))
	}

	changeTerrain(w, realBritain())
	w.Expect("1400 1401", "mobile.location(%v).x, item.location(%s).x", w.Rejoin("Ann").Thing, loaf)
}

// forgetGround leaves the file as the first release wrote it after a start on that terrain.
func forgetGround(w *shardtest.World, source string) {
	w.Stop()
	file, err := store.Open(w.Options.Dir, save.Versions())
	mustSave(w.T, err)
	defer file.Close()
	batch, writer := store.NewBatch(), store.NewWriter(file, zerolog.Nop())
	defer writer.Close()
	batch.Values["ground"], batch.Values["terrain"] = nil, []byte(source)
	mustSave(w.T, writer.Write(batch))
}

func TestAWorldOfTheFirstReleaseChangesTerrainToo(t *testing.T) {
	t.Parallel()
	// The second has been served on a client's maps already, with its doors and its banker in open country.
	for _, source := range []string{"generated from seed 1", "the UO folder /uo"} {
		w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), Settings: usualStart})
		w.Join("Ann")
		banker, doors := awaitBanker(w), serialsWith(w, w.Store.Door)
		britain := func(serials []components.Serial) []components.Serial {
			return slices.DeleteFunc(slices.Clone(serials), func(s components.Serial) bool {
				return w.Store.Find(s).IsZero() || !w.Store.Position.Get(w.Store.Find(s)).Place().Within(geo.Place{Point: geo.Point{X: 1336, Y: 1997}}, 29)
			})
		}
		doors = britain(doors)
		forgetGround(w, source)
		changeTerrain(w, realBritain())
		ann := w.Rejoin("Ann")
		if left := britain(doors); len(left) > 0 || !w.Again(banker).Entity.IsZero() || !ann.Walk(geo.North, 1) {
			t.Errorf("from %s: the doors %v stand, the banker is %v, and Ann is at %v", source, left, w.Again(banker).Entity, w.Where(ann.Thing))
		}
		changeTerrain(w, nil)
		if now := britain(serialsWith(w, w.Store.Door)); len(doors) == 0 || !slices.Equal(now, doors) || w.Where(w.Again(banker)).Z != 5 {
			t.Errorf("from %s: the doors %v became %v, and the banker is at %v", source, doors, now, w.Where(w.Again(banker)))
		}
	}
}

func TestAnotherClientsMapKeepsEverythingButTakesCharactersOutOfTheSea(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Dir: t.TempDir()})
	w.Join("Ann").Teleport(geo.Point{X: 10, Y: 10})
	w.Join("Bob").Teleport(geo.Point{X: 50, Y: 50})
	coin := w.Lua("return item.create('0x0eed_gold_coin', 0, 10, 10, 0)")
	forgetGround(w, "the UO folder /elsewhere")
	changeTerrain(w, terraintest.New(256, 256).Land(terraintest.Area(0, 0, 20, 20), terraintest.Water, 0).
		Land(terraintest.Area(40, 40, 60, 60), terraintest.Grass, 30).Atlas())
	if ann, bob := w.Where(w.Rejoin("Ann").Thing), w.Where(w.Rejoin("Bob").Thing); ann != shardtest.Start || bob != (geo.Point{X: 50, Y: 50, Z: 30}) {
		t.Errorf("Ann is at %v and Bob at %v", ann, bob)
	}
	w.Expect("10", "item.location(%s).x", coin)
}

func TestAnItemOnTheCursorAtACrashComesAlongToTheOtherTerrain(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Shipped: true, Dir: t.TempDir(), Settings: usualStart})
	ann := w.Join("Ann")
	at := w.Where(ann.Thing)
	w.Lua("world.set_prop('found', item.create('dagger', 0, %d, %d, %d))", at.X, at.Y, at.Z)
	w.Tick()
	dagger := shardtest.Thing{Serial: uint32(w.Props.Get(w.Props.World(), "found").(float64))}
	ann.Do(ann.Lift(dagger.Serial, 1))
	w.Options.Land = realBritain()
	crashTo(w, copyOfWorld(w))
	if holder := w.Inventory.Holder(w.Again(dagger).Entity); holder != w.Again(ann.Thing).Entity {
		t.Errorf("the dagger is held by %v", holder)
	}
}

func TestEachTerrainGetsItsOwnSpawnsRegionsAndPlaces(t *testing.T) {
	t.Parallel()
	spawn := func(id, corner string) string {
		return `spawn = { id = "` + id + `", mobile_ids = ["dog"], areas = [{ ` + corner + `, x2 = 1400, y2 = 2040 }] }`
	}
	const anywhere = "x1 = 9, y1 = 9"
	files := map[string]string{
		"templates/spawns/felucca/a.toml":          "terrain = 'Generated'\n" + spawn("t_generated", anywhere),
		"templates/spawns/felucca/b.toml":          "terrain = 'client'\n" + spawn("t_client", anywhere),
		"templates/spawns/felucca/c.toml":          spawn("t_unmarked", anywhere),
		"templates/spawns/felucca/ModernUO/d.toml": spawn("t_imported", anywhere),
		"templates/spawns/felucca/modernuo/e.toml": "terrain = 'both'\n" + spawn("t_both", anywhere),
		// As the first release's init wrote them, but that the second has been moved.
		"templates/spawns/felucca/britain.toml": spawn("britain_crier", "x1 = 1340, y1 = 2000"),
		"templates/spawns/felucca/moved.toml":   spawn("britain_vega", anywhere),
	}
	const listed = `(function()
		local ids = {}
		for _, id in ipairs(spawns.list()) do ids[#ids + 1] = (id:find("^t_") or id == "britain_crier" or id == "britain_vega") and id or nil end
		return table.concat(ids, " "), world.region(0, 1336, 1997, 5), world.region(0, 1496, 1628, 10)
	end)()`
	for want, land := range map[string]*terrain.Atlas{
		"britain_crier britain_vega t_both t_generated t_unmarked Britain nil": nil,
		"britain_vega t_both t_client t_imported t_unmarked nil Britain":       realBritain(),
	} {
		w := shardtest.New(t, shardtest.Options{Shipped: true, Files: files, Land: land})
		w.Expect(want, "%s", listed)
		if problems := w.Reload(); problems.Err() != nil {
			t.Fatal(problems)
		}
		w.Expect(want, "%s", listed)
	}

	problems := shard.Check(fstest.MapFS{
		"templates/spawns/felucca/a.toml":          {Data: []byte("terrain = 'clint'")},
		"templates/spawns/felucca/modernuo/b.toml": {Data: []byte(spawn("b", anywhere))},
	}).String()
	if !strings.Contains(problems, `a.toml:1: unknown terrain "clint"`) || !strings.Contains(problems, `b.toml:1: unknown mobile template "dog"`) {
		t.Error(problems)
	}
}

func TestCheckRunsTheScriptsOfAShardWithClientContentOnBothTerrains(t *testing.T) {
	problems := shard.Check(fstest.MapFS{
		"templates/mobiles/a.toml":                 {Data: []byte(`mobile = { id = "dog", body = 217 }`)},
		"templates/spawns/felucca/modernuo/a.toml": {Data: []byte(`spawn = { id = "a", mobile_ids = ["dog"], areas = [{ x1 = 1, y1 = 1, x2 = 1, y2 = 1 }] }`)},
		"scripts/init.lua":                         {Data: []byte(`assert(world.terrain() == "generated", "no meadow")`)},
	})
	if len(problems) != 1 || !strings.Contains(problems.String(), "no meadow") {
		t.Error(problems)
	}
}

func TestOnAClientsMapsCharactersStartAtTheInnTheyChooseAndHearHowToFillTheTowns(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Shipped: true, Land: realBritain(), Settings: usualStart})
	for city, want := range map[int]geo.Point{0: {X: 1496, Y: 1628}, 1: {X: 633, Y: 858}, 2: {X: 1496, Y: 1628}} { // the map has no third
		p := w.Connect(bot.Options{Account: "Ann" + strings.Repeat("a", city)})
		p.Do(p.Create(uo.CreateCharacter{Name: "Ann", Race: uo.Human, City: city}))
		p.Entered()
		if at := w.Where(p.Thing); at != want || !w.Regions.At(geo.Place{Point: at}).Guarded || !strings.Contains(journalOf(p), "import modernuo") {
			t.Errorf("city %d starts at %v, and is told:\n%s", city, at, journalOf(p))
		}
	}
	w.Run(time.Second)
	if w.Expect("nil", "world.get_prop('arena.built')"); !strings.Contains(w.Log(), "moonstone import modernuo Data") {
		t.Errorf("the log does not say how to import:\n%s", w.Log())
	}
}

func journalOf(p *shardtest.Player) (text string) {
	for _, message := range bot.Get(p.Bot, bot.Entries[uo.Message]) {
		text += message.Text + "\n"
	}
	return text
}
