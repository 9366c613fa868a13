package tests

import (
	"fmt"
	"testing"

	"moonstone/tests/shardtest"
)

// BenchmarkATickWithEffectsWaiting should not depend on how many there are.
func BenchmarkATickWithEffectsWaiting(b *testing.B) {
	for _, count := range []int{0, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			w := shardtest.New(b, shardtest.Options{Files: map[string]string{initFile: `effect.declare("vow")`}})
			for range count / 1000 {
				w.Lua(`for _ = 1, 1000 do effect.apply(record.create"vow", "vow", 3e7) end`)
			}
			w.Tick()
			for b.Loop() {
				w.Tick()
			}
			w.Expect(fmt.Sprint(count), `ecs.count{ with = "vow" }`)
		})
	}
}
