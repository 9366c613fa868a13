package tests

import (
	"slices"
	"testing"
	"time"

	"moonstone/tests/chromium"
	"moonstone/tests/shardtest"
)

// The crowd walks from one spot of the screen to another without a rest, and now and then speaks.
const crowdScript = `
crowd = {}
local goals = {}
function crowd.spot()
    local across, down = math.random(-20, 20), math.random(-14, 16)
    return crowd.x + math.floor((down + across) / 2), crowd.y + math.floor((down - across) / 2)
end
function crowd.on_think(serial)
    goals[serial] = goals[serial] or { crowd.spot() }
    if npc.walk_to(serial, goals[serial][1], goals[serial][2]) ~= "moving" then
        goals[serial] = nil
    end
    if math.random(200) == 1 then
        npc.say(serial, "Make way for number " .. serial .. "!")
    end
end
`

// timeFrames has the page note how long each frame's callback takes.
const timeFrames = `(request => window.requestAnimationFrame = draw => request(now => {
	const began = performance.now();
	draw(now);
	(window.frameTimes ??= []).push(performance.now() - began);
}))(requestAnimationFrame.bind(window))`

// BenchmarkBrowserFrame watches 300 people, each dressed differently, for a second of real time in each round.
func BenchmarkBrowserFrame(b *testing.B) {
	const people = 300
	s := newBrowserScene(b, shardtest.Options{Shipped: true, Files: map[string]string{
		"scripts/mobiles/crowd.lua":    crowdScript,
		"templates/mobiles/crowd.toml": "[[mobile]]\nid = \"crowd\"\nbase_id = \"farmer\"\nscript_id = \"crowd\"\n",
	}})
	s.enter()
	middle := inBritain(0, 48)
	middle.Z = s.Space.Facet(0).Grid.GroundZ(middle.X, middle.Y)
	s.teleport(middle)
	s.Lua("crowd.x, crowd.y = %d, %d", middle.X, middle.Y)
	for i := range people {
		at := middle
		at.X, at.Y = at.X+i%17-8, at.Y+i/17-8
		at.Z = s.Space.Facet(0).Grid.GroundZ(at.X, at.Y)
		s.NPC("crowd", at)
	}
	ticks := time.NewTicker(s.Clock.Interval())
	defer ticks.Stop()
	play := func(d time.Duration) {
		for range s.Clock.Ticks(d) {
			<-ticks.C
			s.Tick()
		}
	}
	inView := "((w, view) => view.drawn.filter(e => w.mobiles.has(e.thing.serial)).length)(" + browserWorld + ", " + browserView + ")"
	play(5 * time.Second)
	s.page.Pump = func() { play(time.Second / 4) }
	s.page.Await("%s >= %d", inView, people)
	s.page.Await("%s", timeFrames)
	scripts := s.page.ScriptTime(func() {
		for b.Loop() {
			play(time.Second)
		}
	})
	frames := chromium.Eval[[]float64](s.page, "frameTimes")
	slices.Sort(frames)
	s.shoot("crowd")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(chromium.Eval[float64](s.page, inView), "mobiles")
	b.ReportMetric(float64(len(frames))/b.Elapsed().Seconds(), "frames/s")
	b.ReportMetric(scripts.Seconds()*1000/float64(len(frames)), "cpu-ms/frame")
	b.ReportMetric(frames[len(frames)/2], "p50-ms")
	b.ReportMetric(frames[len(frames)*99/100], "p99-ms")
}
