package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/tests/shardtest"
)

// shortTurns makes the scripts' turns a tenth as long, so that it takes less to overload them.
func shortTurns(set *settings.Settings) { set.Scripting.MaxInstructionsPerTick /= 10 }

var farFromFlood = geo.Point{X: 200, Y: 200}

// floodWorld has eight players among a hundred listeners, who hear as the given Lua says, and far
// away a ninth with a listener of her own, and a hundred items that keep starting their timers again.
func floodWorld(t *testing.T, hear string) (w *shardtest.World, flooders []*shardtest.Player, quiet *shardtest.Player) {
	w = shardtest.New(t, shardtest.Options{ScriptsMayFail: true, Settings: shortTurns, Files: map[string]string{
		"scripts/init.lua": `rang, heard, answered, beats = 0, 0, 0, 0`,
		"scripts/mobiles/gossip.lua": `timer.every(1, function() beats = beats + 1 end)
			gossip = { on_speech = function(_, _, text)
				if text == "help" then timer.after(0, function() wait(0.05) answered = answered + 1 end) return end
				heard = heard + 1 ` + hear + `
			end }`,
		"scripts/items/clock.lua":       `clock = { on_timer = function(s) rang = rang + 1 item.start_timer(s, "tick", 1) end }`,
		"templates/items/clock.toml":    "[[item]]\nid = 'clock'\nitem_id = 0x104B\nscript_id = 'clock'",
		"templates/mobiles/gossip.toml": "[[mobile]]\nid = 'gossip'\nbody = 400\nscript_id = 'gossip'",
	}})
	for i := range 100 {
		w.NPC("gossip", geo.Point{X: 95 + i%10, Y: 102 + i/10})
	}
	w.NPC("gossip", farFromFlood)
	for _, name := range strings.Fields("Ann Bob Cat Dan Eve Fay Gus Hal") {
		flooders = append(flooders, w.Join(name))
	}
	quiet = w.Join("Zoe")
	quiet.Teleport(farFromFlood)
	w.Lua(`for i = 1, 100 do item.start_timer(item.create("clock", 0, 20 + i, 20, 0), "tick", 1) end beats = 0`)
	return w, flooders, quiet
}

func TestAFloodOfSpeechCostsOnlyThoseWhoSendIt(t *testing.T) {
	t.Parallel()
	const lines = 300
	for name, hear := range map[string]string{
		"cheap hooks":           "",
		"costly hooks":          "for _ = 1, 2000 do end",
		"hooks that set timers": "timer.after(3600, function() end)",
		"hooks that wait":       "wait(3600)",
	} {
		t.Run(name, func(t *testing.T) {
			w, flooders, quiet := floodWorld(t, hear)
			for _, p := range flooders {
				for range lines {
					mustSave(t, p.Say("blah"))
				}
			}
			w.Run(time.Second)
			for asked := 1; asked <= 10; asked++ {
				quiet.Do(quiet.Say("help"))
				w.Run(3 * w.Clock.Interval())
				w.Expect(fmt.Sprint(asked), "answered")
			}
			if waiting, dropped := w.Scripts.Backlog(); waiting > 8*400 || dropped > 0 {
				t.Errorf("%d hooks wait and %d were dropped", waiting, dropped)
			}
			w.Expect("200 2", "rang, beats")
			if name == "cheap hooks" {
				w.Until(time.Minute, "every line to be heard", func() bool { return w.Lua("return heard") == fmt.Sprint(8*lines*100) })
			}
		})
	}
}

func TestWhatAPlayerSetsOffWithoutEndDoesNotHoldHerPackets(t *testing.T) {
	w := shardtest.New(t, shardtest.Options{Settings: shortTurns, Files: map[string]string{
		"scripts/init.lua": `local function again() for _ = 1, 500 do end npc.spawn("imp", 0, 20, 20, 0, function(s) npc.delete(s) again() end) end
			events.on("player_say", function(e) said = e.text if said == "go" then for _ = 1, 20 do timer.after(0, function() for _ = 1, 20 do again() end end) end end end)`,
		"templates/mobiles/imp.toml": "[[mobile]]\nid = 'imp'\nbody = 74",
	}})
	ann := w.Join("Ann")
	ann.Do(ann.Say("go"))
	w.Run(time.Second)
	ann.Do(ann.Say("stop"))
	w.Tick()
	if waiting, _ := w.Scripts.Backlog(); waiting < 300 {
		t.Fatalf("only %d hooks wait", waiting)
	}
	w.Expect("stop", "said")
}
