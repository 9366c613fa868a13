package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/lua/api"
	"moonstone/net/bot"
	"moonstone/tests/shardtest"
)

var oddSeeds = flag.Int("odd-seeds", 1, "how many worlds get odd arguments")

// declaredFunction is a row of the reference: a function's name and its parameters.
var declaredFunction = regexp.MustCompile("(?m)^\\| `((?:\\w+\\.\\w+|wait))\\((.*?)\\)` \\|")

func TestNoArgumentsOfAnyFunctionPanicTheShard(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("testdata/odd_arguments.lua")
	if err != nil {
		t.Fatal(err)
	}
	functions := declaredFunction.FindAllStringSubmatch(api.Reference(), -1)
	if len(functions) < 250 {
		t.Fatalf("only %d functions were found in the reference", len(functions))
	}
	for seed := range uint64(*oddSeeds) {
		w := shardtest.New(t, shardtest.Options{
			Shipped: true, Dir: t.TempDir(), ScriptsMayFail: true,
			Files: map[string]string{"scripts/items/odd.lua": string(script)},
			Settings: func(s *settings.Settings) {
				s.World.Seed, s.World.Workers, s.Ultima.Spawns.InitialFill = seed+1, 1, false
			},
		})
		w.Spawns.Paused = true
		w.Expect("1", `hud.get("odd")`) // the script has loaded to its end
		players := []*shardtest.Player{w.JoinAs("Ann", components.GameMaster), w.Join("Bob")}
		away := w.Join("Cat")
		away.Leave()
		at := w.Where(players[0].Thing)
		var npcs []string
		stream := rand.New(rand.NewPCG(seed, 0))
		for round := range fewerIfShort(4, 1) {
			for i, id := range []string{"orc", "horse", "horse", "banker", "provisioner"} {
				npcs = append(npcs, w.NPC(id, geo.Point{X: at.X + i%2, Y: at.Y + i/2, Z: at.Z}).String())
			}
			w.Lua("odd.set_scene({ %v, %v, %v }, { %s }, %d, %d, %d)", players[0].Thing, players[1].Thing, away.Thing, strings.Join(npcs, ", "), at.X, at.Y, at.Z)
			for n, i := range stream.Perm(len(functions)) {
				name, params := functions[i][1], functions[i][2]
				if thrown := panicOf(func() {
					_, err := w.Scripts.Eval("test.lua", fmt.Sprintf("odd.call(%q, %q, 40)", name, params))
					if err != nil && (strings.Contains(err.Error(), "internal error") || strings.Contains(err.Error(), "odd.lua") && !isLimit(err)) {
						t.Errorf("%s: %v", name, err)
					}
					if w.Shard.Tick(); n%16 == 0 {
						w.Tick()
						answerGumps(players[n/16%2])
					}
				}); thrown != "" {
					t.Fatalf("seed %d, round %d, at or after %s: %s", seed, round, name, thrown)
				}
			}
		}
		w.Restart() // what the calls left behind can be saved and loaded
		w.Tick()
		w.Stop()
	}
}

func isLimit(err error) bool {
	return strings.Contains(err.Error(), "budget") || strings.Contains(err.Error(), "already")
}

func answerGumps(p *shardtest.Player) {
	for _, g := range bot.Get(p.Bot, func(v *bot.View) []bot.Gump { return append([]bot.Gump(nil), v.Gumps...) }) {
		p.Do(p.Press(g, 1, []uint32{1}))
	}
}
