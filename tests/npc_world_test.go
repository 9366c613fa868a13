package tests

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain/terraintest"
	"moonstone/tests/shardtest"
)

// npcTemplates are a man, a dog and a fish with no script, and an actor whose script is the test's.
const npcTemplates = `
[[mobile]]
id = "man"
name = "Bob"
body = 0x190

[[mobile]]
id = "dog"
body = 0xD9

[[mobile]]
id = "fish"
body = 0x97
movement = "water"

[[mobile]]
id = "actor"
base_id = "man"
script_id = "actor"
`

// npcScene describes a small shard for a test of NPCs.
type npcScene struct {
	actor    string // the rest of a script that begins by making the tables actor and seen
	files    map[string]string
	land     *terraintest.Builder
	settings func(*settings.Settings)
	sleeps   bool // sectors sleep, as by default they do
	mayFail  bool
}

func (s npcScene) start(tb testing.TB) *shardtest.World {
	tb.Helper()
	options := shardtest.Options{
		ScriptsMayFail: s.mayFail,
		Files: map[string]string{
			"templates/mobiles/scene.toml": npcTemplates,
			"scripts/mobiles/actor.lua":    "actor, seen = {}, {} " + s.actor,
		},
		Settings: func(set *settings.Settings) {
			if set.World.AlwaysAwake = !s.sleeps; s.settings != nil {
				s.settings(set)
			}
		},
	}
	maps.Copy(options.Files, s.files)
	if s.land != nil {
		options.Land = s.land.Atlas()
	}
	return shardtest.New(tb, options)
}

func npcAt(x, y int) geo.Point { return geo.Point{X: x, Y: y} }

func npcField() *terraintest.Builder { return terraintest.New(256, 256) }

func npcDoor(w *shardtest.World, doorway geo.Point) ecs.Entity {
	door := w.Factory.Item(template.Pile{Item: w.Kinds.Catalog().Item(template.DoorID)})
	w.Doors.Hang(door, geo.Place{Point: doorway}, terraintest.ClosedDoor)
	return door
}

// npcsOf lists the NPCs in the world.
func npcsOf(w *shardtest.World) (npcs []shardtest.Thing) {
	for _, e := range w.Store.World.Query(w.Store.Mind, w.Store.Position).Entities() {
		npcs = append(npcs, w.Thing(e))
	}
	return npcs
}

// npcList checks that a Lua list holds the serials of these things, in this order.
func npcList(w *shardtest.World, list string, want ...shardtest.Thing) {
	w.T.Helper()
	w.Expect(strings.Trim(fmt.Sprint(want), "[]"), "table.concat(%s, ' ')", list)
}

// npcSeen checks what the actor's script has put in seen, and empties it.
func npcSeen(w *shardtest.World, want string, args ...any) {
	w.T.Helper()
	w.Expect(fmt.Sprintf(want, args...), "table.concat(seen, ' ')")
	w.Lua("seen = {}")
}

// npcNumber is the value of a Lua expression.
func npcNumber(w *shardtest.World, expression string, args ...any) (n int) {
	w.T.Helper()
	if _, err := fmt.Sscan(w.Lua("return "+expression, args...), &n); err != nil {
		w.T.Fatal(expression, err)
	}
	return n
}
