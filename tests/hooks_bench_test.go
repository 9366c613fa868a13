package tests

import (
	"testing"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
	"moonstone/tests/shardtest"
)

// BenchmarkPostedHook posts and runs a thousand empty hooks in an operation.
func BenchmarkPostedHook(b *testing.B) {
	w := impWorld(b, "imp = { on_behaviour = function() end }", nil)
	imp := w.NPC("imp", geo.Point{X: 20, Y: 20})
	for b.Loop() {
		for range 1000 {
			w.Scripts.Post(imp.Entity, hook.Behaviour)
		}
		w.Scripts.Tick()
	}
}

// BenchmarkTickOfACrowdThatSenses has 4,000 NPCs stroll and notice each other, around a player.
func BenchmarkTickOfACrowdThatSenses(b *testing.B) {
	w := impWorld(b, "imp = { on_think = npc.wander, on_mobile_in_range = function() end }",
		func(set *settings.Settings) { set.World.Workers, set.World.AlwaysAwake = 1, true })
	for i := range 4000 {
		w.NPC("imp", geo.Point{X: shardtest.Start.X - 64 + i%64*2, Y: shardtest.Start.Y - 64 + i/64*2})
	}
	w.Join("Ann")
	for range 200 {
		w.Tick()
	}
	for b.Loop() {
		w.Tick()
	}
}
