package tests

import (
	"fmt"
	"testing"
	"time"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/doctest"
	"moonstone/tests/shardtest"
)

// behaving is a shard with a creature that notes its behaviours' events, and a walled pen at 120, 120.
func behaving(t *testing.T) (w *shardtest.World, beast shardtest.Thing, events func() string) {
	t.Helper()
	t.Parallel()
	w = shardtest.New(t, shardtest.Options{
		Land: terraintest.New(256, 256).Room(terraintest.Area(118, 118, 122, 122), 0).Put(terraintest.Area(105, 95, 105, 98), terraintest.Wall, 0).Atlas(),
		Files: map[string]string{
			"templates/mobiles/a.toml": "[[mobile]]\nid = 'beast'\nbody = 17\nscript_id = 'beast'",
			"scripts/mobiles/beast.lua": `beast = { seen = {} }
				function beast.on_behaviour(_, behaviour, event, other)
					table.insert(beast.seen, behaviour .. " " .. event .. " " .. (mobile.is_player(other) and behaviour ~= "patrol" and "player" or other))
				end`,
		},
	})
	return w, w.NPC("beast", geo.Point{X: 110, Y: 100}), func() string {
		return w.Lua("local all = table.concat(beast.seen, ', ') beast.seen = {} return all")
	}
}

func expectEvents(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("events %q, want %q", got, want)
	}
}

func TestAChaserSpotsReachesAndLosesAPlayer(t *testing.T) {
	w, beast, events := behaving(t)
	ann := w.Join("Ann")
	w.Lua("ecs.add(%v, 'chase')", beast)
	w.Run(8 * time.Second)
	expectEvents(t, events(), "chase spotted player, chase reached player")

	ann.Teleport(geo.Point{X: 108, Y: 93}) // behind the wall
	w.Run(8 * time.Second)
	expectEvents(t, events(), "chase reached player")
	if w.Where(beast).Distance(w.Where(ann.Thing)) != 1 {
		t.Errorf("the chaser is at %v", w.Where(beast))
	}

	w.Lua("mobile.set_hidden(%v, true)", ann.Thing)
	w.Run(2 * time.Second)
	expectEvents(t, events(), "chase lost player")
}

func TestFleeingComesBeforeChasing(t *testing.T) {
	w, beast, events := behaving(t)
	ann := w.Join("Ann")
	ann.Teleport(geo.Point{X: 108, Y: 100})
	w.Lua("ecs.add(%[1]v, 'flee', { range = 6 }) ecs.add(%[1]v, 'chase', { sight = 4 })", beast)
	w.Run(8 * time.Second)
	expectEvents(t, events(), "flee spotted player, flee safe 0")
	if got := w.Where(beast).Distance(w.Where(ann.Thing)); got != 7 {
		t.Errorf("it stopped %d tiles away, want 7", got)
	}
}

func TestAFollowerKeepsUpAndSaysWhenItCannot(t *testing.T) {
	w, beast, events := behaving(t)
	ann := w.Join("Ann")
	w.Lua("ecs.add(%v, 'follow', { target = %v, range = 1 }) mobile.set_hidden(%[2]v, true)", beast, ann.Thing)
	w.Run(8 * time.Second)
	ann.Teleport(geo.Point{X: 120, Y: 120})
	w.Run(4 * time.Second)
	w.Join("Bob") // keeps it awake
	ann.Leave()
	w.Run(2 * time.Second)
	expectEvents(t, events(), fmt.Sprint("follow reached player, follow stuck player, follow lost ", ann.Serial))
}

func TestAPatrolGoesRoundAndSkipsWhatItCannotReach(t *testing.T) {
	w, beast, events := behaving(t)
	w.Join("Ann")
	w.Store.Patrol.Set(beast.Entity, components.Patrol{Points: []geo.Point{{X: 113, Y: 100}, {X: 120, Y: 120}, {X: 110, Y: 103}}, Pause: 2})
	w.Run(11 * time.Second)
	expectEvents(t, events(), "patrol reached 1, patrol stuck 2, patrol reached 3, patrol reached 1")
}

func TestNativeWanderersKeepToTheirHomesAndOffEachOther(t *testing.T) {
	w, stray, _ := behaving(t)
	w.Join("Ann")
	home := geo.Rect{X1: 90, Y1: 104, X2: 97, Y2: 111}
	herd := []shardtest.Thing{stray}
	for i := range 30 {
		herd = append(herd, w.NPC("beast", geo.Point{X: home.X1 + i%8, Y: home.Y1 + i/8}))
	}
	for _, beast := range herd {
		w.Store.Home.Set(beast.Entity, components.HomeIn(home))
		w.Lua("ecs.add(%v, 'wander', { chance = 100 })", beast)
	}
	w.Until(time.Minute, "the stray to come home", func() bool { return home.Contains(w.Where(stray).X, w.Where(stray).Y) })
	before := w.Movement.Steps
	for range 800 {
		w.Tick()
		taken := map[geo.Point]bool{}
		for _, beast := range herd {
			at := w.Where(beast)
			if taken[at] || !home.Contains(at.X, at.Y) {
				t.Fatalf("%v is at %v, outside its home or on another", beast, at)
			}
			taken[at] = true
		}
	}
	if steps := w.Movement.Steps - before; steps < 300 {
		t.Errorf("the herd took only %d steps in 40 thinks each", steps)
	}
}

func TestTheManualsGooseHonksAndRuns(t *testing.T) {
	t.Parallel()
	w := shardtest.New(t, shardtest.Options{Files: doctest.Files(t, "behaviours.md")})
	ann, goose := w.Join("Ann"), w.NPC("goose", geo.Point{X: 104, Y: 100})
	w.Until(5*time.Second, "a honk", func() bool { return ann.Heard("Honk!") })
	w.Until(8*time.Second, "it to run off", func() bool { return w.Where(goose).Distance(w.Where(ann.Thing)) > 8 })
}
