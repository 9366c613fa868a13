package tests

import (
	"testing"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/terrain/terraintest"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
	"moonstone/systems/pathing"
	"moonstone/tests/shardtest"
)

// pathChaser walks to the global goal, and notes each NPC's last state and its count of thinks.
const pathChaser = `
state, thinks = {}, {}
function actor.on_think(s)
	thinks[s] = (thinks[s] or 0) + 1
	state[s] = npc.walk_to(s, goal.x, goal.y, goal.z, goal.range)
end`

func pathHasty(set *settings.Settings) { set.Ultima.NPCs.ThinkIntervalMS = 50 }

func pathAwait(w *shardtest.World, npc shardtest.Thing, state string, limit time.Duration) {
	w.T.Helper()
	w.Lua("state[%v] = nil", npc)
	w.Until(limit, state, func() bool { return w.Lua("return state[%v]", npc) == state })
}

func TestAPetLeavesAUOfCountersAndRestsWhenSealedIn(t *testing.T) {
	t.Parallel()
	exit := npcAt(10, 15)
	land := npcField().Put(terraintest.Area(10, 10, 20, 10), terraintest.Table, 0).Put(terraintest.Area(10, 20, 20, 20), terraintest.Table, 0).
		Put(terraintest.Area(20, 10, 20, 20), terraintest.Table, 0).
		Put(terraintest.Area(10, 10, 10, 14), terraintest.Table, 0).Put(terraintest.Area(10, 16, 10, 20), terraintest.Table, 0)
	w := npcScene{actor: pathChaser, land: land}.start(t)
	pet := w.NPC("actor", npcAt(19, 15))
	w.Lua("goal = { x = 22, y = 15, range = 1 }")
	shortest := npcNumber(w, "#npc.find_path(%v, 22, 15)", pet)
	if pathAwait(w, pet, "arrived", time.Minute); int(w.Movement.Steps) > shortest {
		t.Errorf("the pet took %d steps where %d would do", w.Movement.Steps, shortest)
	}

	gate := npcDoor(w, exit)
	w.Doors.SetLocked(gate, true)
	w.Lua("mobile.teleport(%v, 19, 15, 0)", pet)
	pathAwait(w, pet, "no_path", 3*time.Second)
	searches, steps := w.Pathing.Stats().Searches, w.Movement.Steps
	if w.Run(time.Minute); w.Pathing.Stats().Searches != searches || w.Movement.Steps != steps {
		t.Errorf("sealed in, the pet made %d searches and %d steps", w.Pathing.Stats().Searches-searches, w.Movement.Steps-steps)
	}
	w.Doors.SetLocked(gate, false)
	pathAwait(w, pet, "arrived", time.Minute)
}

func TestAChaserGoesRoundOtherMobiles(t *testing.T) {
	t.Parallel()
	for name, rivalSearches := range map[string]int{"alone": 0, "sharing a field": 200} {
		t.Run(name, func(t *testing.T) {
			w := npcScene{actor: pathChaser, settings: pathHasty}.start(t)
			w.Lua("goal, rival = { x = 60, y = 50, range = 1 }, %v", w.NPC("man", npcAt(75, 50)))
			for i := range 3 { // a cup that opens to the west
				w.NPC("man", npcAt(50, 49+i))
				w.NPC("man", npcAt(47+i, 49))
				w.NPC("man", npcAt(47+i, 51))
			}
			chaser := w.NPC("actor", npcAt(48, 50))
			w.Until(5*time.Second, "the chaser to arrive", func() bool {
				w.Lua("for _ = 1, %d do mobile.teleport(rival, 75, 50, 0) npc.walk_to(rival, 60, 50, nil, 1) end", rivalSearches)
				return w.Where(chaser).X == 59
			})
			if thinks, fields := npcNumber(w, "thinks[%v]", chaser), w.Pathing.Stats().Fields; thinks > 22 || (fields > 0) != (rivalSearches > 0) {
				t.Errorf("it took %d thinks, with %d fields", thinks, fields)
			}
		})
	}
}

func pathCorridor() *terraintest.Builder {
	return npcField().Room(terraintest.Area(10, 10, 40, 12), 0)
}

func TestAChaserWaitsInABlockedCorridorWithoutSearchingEachThink(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: pathChaser, land: pathCorridor(), settings: pathHasty}.start(t)
	w.Lua("goal = { x = 39, y = 11 }")
	chaser, parked := w.NPC("actor", npcAt(11, 11)), w.NPC("man", npcAt(20, 11))
	if w.Run(10 * time.Second); w.Pathing.Stats().Searches > 7 || w.Movement.Steps != 8 {
		t.Errorf("200 thinks made %d searches and %d steps", w.Pathing.Stats().Searches, w.Movement.Steps)
	}
	w.Factory.Delete(parked.Entity)
	pathAwait(w, chaser, "arrived", 1200*time.Millisecond)
}

func TestNPCsThatMeetInACorridorPassEachOther(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: "function actor.on_think(s) npc.walk_to(s, seen[s], 11) end", land: pathCorridor()}.start(t)
	east, west := w.NPC("actor", npcAt(15, 11)), w.NPC("actor", npcAt(30, 11))
	w.Lua("seen[%v], seen[%v] = 39, 11", east, west)
	w.Until(20*time.Second, "both to arrive", func() bool { return w.Where(east).X == 39 && w.Where(west).X == 11 })
}

// pathHouse has a doorway in its south wall at 15, 20, and stairs to a floor at height 20 over its east end.
func pathHouse() *terraintest.Builder {
	house := terraintest.Area(10, 10, 24, 20)
	return npcField().Room(house, 0, npcAt(15, 20)).Room(house, 20).
		Stairs(npcAt(13, 11), geo.East, 4).Put(terraintest.Area(17, 11, 23, 19), terraintest.Floor, 20)
}

func TestAnNPCOpensADoorAndGoesUpstairsAndTheDoorShutsBehindIt(t *testing.T) {
	t.Parallel()
	w := npcScene{actor: pathChaser, land: pathHouse()}.start(t)
	front, bob, dog := npcDoor(w, npcAt(15, 20)), w.NPC("actor", npcAt(30, 25)), w.NPC("dog", npcAt(5, 25))
	w.Expect("no_path", "npc.walk_to(%v, 15, 15)", dog)
	w.Lua("goal = { x = 22, y = 18, z = 20 }")
	w.Until(time.Minute, "the door to open", func() bool { return w.Store.Door.Get(front).Open })
	w.Expect("moving", "state[%v]", bob)
	w.Expect("moving", "npc.walk_to(%v, 15, 15)", dog)
	if pathAwait(w, bob, "arrived", time.Minute); w.Where(bob).Z != 20 {
		t.Errorf("the NPC arrived at %v", w.Where(bob))
	}
	w.Until(doorTime, "the door to shut", func() bool { return !w.Store.Door.Get(front).Open })

	w.Lua("goal = { x = 19, y = 18 }") // with no z, the floor that it is on
	if pathAwait(w, bob, "arrived", 3*time.Second); w.Where(bob).Z != 20 {
		t.Errorf("the NPC went downstairs, to %v", w.Where(bob))
	}
}

func TestAnNPCWalksSixHundredTilesRoundWallsAndMobiles(t *testing.T) {
	t.Parallel()
	land := terraintest.New(704, 256)
	for x := 100; x < 600; x += 100 {
		land.Put(terraintest.Area(x, x/100%2*60, x, 195+x/100%2*60), terraintest.Wall, 0)
	}
	w := npcScene{actor: pathChaser, land: land, settings: pathHasty}.start(t)
	w.Lua("goal = { x = 650, y = 128 }")
	walker := w.NPC("actor", npcAt(50, 128))
	w.Until(3*time.Second, "it to set off", func() bool { return w.Where(walker) != npcAt(50, 128) })
	route := w.Store.Route.Get(walker.Entity)
	w.NPC("man", route.At.Moved(route.Steps[route.Next]))
	// The long search, and a detour.
	if pathAwait(w, walker, "arrived", time.Minute); w.Pathing.Stats().Searches != 2 {
		t.Errorf("the walk took %d searches", w.Pathing.Stats().Searches)
	}
}

func TestWalkersNeverEndWhereAPlayerCouldNotStand(t *testing.T) {
	t.Parallel()
	land, stream := pathHouse(), random.New(3, 0)
	for range 900 {
		land.Put(terraintest.Tile(stream.Between(26, 90), stream.Between(0, 90)), random.Pick(&stream, []uint16{terraintest.Wall, terraintest.Table}), 0)
	}
	for x := 30; x < 90; x += 6 {
		land.Stairs(npcAt(x, x), geo.South, 3)
	}
	w := npcScene{land: land, actor: `function actor.on_think(s)
		if s % 10 > 0 then npc.wander(s) elseif s % 20 == 0 then npc.walk_to(s, 22, 18, 20, 3) else npc.walk_to(s, 80, 80, nil, 9) end
	end`}.start(t)
	grid, mover := w.Space.Facet(geo.Felucca).Grid, kind.MoverOf(w.Kinds.Catalog().Mobile("actor"))
	var walkers []shardtest.Thing
	var places []geo.Point
	for len(walkers) < 1000 {
		p := npcAt(stream.IntN(90), stream.IntN(90))
		if z, ok := grid.StandingZ(p.X, p.Y, 0, nav.Walks); ok && z == 0 {
			walkers, places = append(walkers, w.NPC("actor", p)), append(places, p)
			w.Store.Home.Set(walkers[len(walkers)-1].Entity, components.HomeIn(terraintest.Area(0, 0, 90, 90)))
		}
	}
	climbs := 0
	for range fewerIfShort(10_000, 2000) {
		w.Tick()
		for i, walker := range walkers {
			from, at := places[i], w.Store.Position.Get(walker.Entity).Point()
			if places[i] = at; from == at {
				continue
			}
			d, _ := from.Toward(at)
			z, legal := grid.Step(from, d, mover)
			if floor, stands := grid.StandingZ(at.X, at.Y, at.Z, nav.Walks); !legal || from.Distance(at) != 1 || z != at.Z || !stands || floor != z {
				t.Fatalf("a walker stepped from %v to %v", from, at)
			}
			if z > from.Z {
				climbs++
			}
		}
	}
	if climbs < fewerIfShort(100, 20) {
		t.Errorf("only %d of %d steps went up", climbs, w.Movement.Steps)
	}
}

func TestAHordeAfterAnUnreachablePlayerSearchesWithinItsBudget(t *testing.T) {
	t.Parallel()
	const horde, budget, ticks = 5000, 5000, 400
	w := npcScene{
		land:     npcField().Room(terraintest.Area(90, 90, 125, 110), 0),
		actor:    pathChaser,
		settings: func(set *settings.Settings) { set.Ultima.NPCs.PathWorkPerTick = budget },
	}.start(t)
	prey, bystander := w.Join("Prey"), w.Join("Ann")
	bystander.Teleport(npcAt(20, 20))
	for i := range horde {
		w.NPC("actor", npcAt(60+i%100, 112+i/100))
	}
	queued := 0
	for tick := range ticks {
		w.Lua("goal = mobile.location(%v) goal.range = 1", prey.Thing)
		before, from := w.Pathing.Stats().Work, w.Where(bystander.Thing)
		if tick%16 != 0 {
			w.Tick()
		} else if err := prey.Move(geo.East, true); err != nil {
			t.Fatal(err)
		} else if bystander.Do(bystander.Move(geo.South, true)); w.Where(bystander.Thing) == from {
			t.Fatalf("the bystander's step was not taken in tick %d", tick)
		}
		if work := w.Pathing.Stats().Work - before; work > 2*budget {
			t.Fatalf("tick %d searched for %d units of work", tick, work)
		}
		queued = max(queued, w.Pathing.Stats().Queued)
	}
	if queued == 0 {
		t.Error("no search ever had to wait, so the budget was not put to the test")
	}
	for _, npc := range npcsOf(w) {
		if route := w.Store.Route.Get(npc.Entity); route == nil || route.At != w.Where(npc) || npcNumber(w, "thinks[%v]", npc) < ticks/20-2 {
			t.Fatalf("the NPC at %v missed its thinks or never had its search: %+v", w.Where(npc), route)
		}
	}
}

func TestALongWarySearchEndsAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	land := terraintest.New(512, 512).Put(terraintest.Area(250, 0, 250, 511), terraintest.Wall, 0).
		Put(terraintest.Area(50, 20, 50, 220), terraintest.Wall, 0)
	w := npcScene{land: land}.start(t)
	barred, walker := w.NPC("man", npcAt(240, 250)), w.NPC("man", npcAt(49, 120))
	var refused, setOff tick.Count
	w.Until(time.Minute, "the refusal", func() bool {
		if w.Pathing.WalkTo(barred.Entity, npcAt(260, 250), 0, false) == pathing.NoPath {
			refused = w.Clock.Now()
		}
		if setOff == 0 && w.Pathing.WalkTo(walker.Entity, npcAt(51, 120), 0, false) == pathing.Moving {
			setOff = w.Clock.Now()
		}
		return refused > 0
	})
	if setOff == 0 || setOff > refused/2 {
		t.Errorf("the walker set off at tick %d, and the other was refused at %d", setOff, refused)
	}
	// One survey takes about 16,000, and over a hundred stops must not each start it again.
	if work := w.Pathing.Stats().Work; work > 100_000 {
		t.Errorf("the two searches took %d units of work", work)
	}
}

func TestAScriptThatSearchesAllTheTimeStopsNobodyWalking(t *testing.T) {
	t.Parallel()
	w := npcScene{
		actor: pathChaser, land: npcField().Put(terraintest.Area(100, 0, 100, 250), terraintest.Wall, 0),
		settings: func(set *settings.Settings) { set.Ultima.NPCs.PathWorkPerTick = 500 },
	}.start(t)
	w.Lua("goal = { x = 20, y = 20 } timer.every(0.01, function() npc.find_path(%v, 110, 200) end)", w.NPC("man", npcAt(90, 200)))
	pathAwait(w, w.NPC("actor", npcAt(15, 15)), "arrived", 4*time.Second)
}

func TestTheSameSeedGivesTheSameWorldWhateverTheWorkers(t *testing.T) {
	t.Parallel()
	run := func(seed uint64, workers int) uint64 {
		w := npcScene{
			land:  pathHouse().Put(terraintest.Area(100, 0, 100, 200), terraintest.Wall, 0),
			files: map[string]string{"templates/spawns/felucca/all.toml": "[[spawn]]\nid = 'all'\nmobile_ids = ['actor']\nmax = 3000\nareas = [{ x1 = 0, y1 = 0, x2 = 200, y2 = 200 }]"},
			actor: `function actor.on_think(s)
					if s % 50 == 0 then npc.walk_to(s, 22, 18, 20, 2) else npc.wander(s) end
				end
				function actor.on_mobile_in_range(s, other) npc.set_prop(s, "met", other + math.random(1000)) end`,
			settings: func(set *settings.Settings) {
				set.World.Seed, set.World.Workers, set.Ultima.NPCs.ThinkIntervalMS = seed, workers, 200
				set.Ultima.NPCs.PathWorkPerTick = 3000
			},
		}.start(t)
		npcDoor(w, npcAt(15, 20))
		queued, changes := 0, uint64(0)
		for range 160 {
			before := w.Movement.Steps
			w.Tick()
			queued, changes = max(queued, w.Pathing.Stats().Queued), max(changes, w.Movement.Steps-before)
		}
		if queued == 0 || changes <= 256 {
			t.Errorf("at most %d searches waited and %d NPCs moved in a tick, which leaves the workers idle", queued, changes)
		}
		return w.Hash()
	}
	if one := run(1, 1); one != run(1, 4) || one == run(2, 4) {
		t.Error("the hash depends on the workers, or not on the seed")
	}
}
