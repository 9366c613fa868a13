package vm

import (
	"fmt"
	"testing"

	lua "github.com/Shopify/go-lua"
)

const wanderScript = `
wander = {}
local thinks = {}
function wander.on_think(serial)
  thinks[serial] = (thinks[serial] or 0) + 1
  if thinks[serial] % 4 == 0 then npc.wander(serial) end
end`

func runBatch(b *testing.B, vm *VM, calls int, prepare func(n int) (Value, Value)) {
	args, n := make([]Value, 1), 0
	vm.Batch(func() (fn Value, _ []Value, ok bool) {
		n++
		fn, args[0] = prepare(n)
		return fn, args, n <= calls
	}, func(r Result) {
		if r.Err != nil {
			b.Error(r.Err)
		}
	})
}

// BenchmarkThink resolves and calls the hook under its budget, over serials that are not a list.
// With a stride of 1 they think in the same order each round; otherwise not in the order first seen.
func BenchmarkThink(b *testing.B) {
	for _, size := range []struct{ npcs, stride int }{{1000, 1}, {100_000, 1}, {1_000_000, 1}, {100_000, 7919}} {
		b.Run(fmt.Sprintf("npcs=%d/stride=%d", size.npcs, size.stride), func(b *testing.B) {
			npcs, stride := size.npcs, 1
			vm, _ := newVM(b, Options{})
			npc := vm.NewTable(0, 1)
			npc.SetField("wander", vm.NewFunction("wander", func(c *Call) { c.Return(Bool(true)) }))
			npc.Freeze("npc", nil)
			vm.Globals().SetField("npc", npc.Value())
			mustRun(b, vm, "wander.lua", wanderScript)
			think := func(n int) (Value, Value) { return vm.Lookup("wander", "on_think"), Int(0x10000 + n*stride%npcs*3) }
			runBatch(b, vm, npcs, think)
			stride = size.stride
			b.ReportAllocs()
			b.ResetTimer()
			runBatch(b, vm, b.N, think)
		})
	}
}

// BenchmarkThinkOnStockGoLua is the same call with no budget. It has only 1,000 serials, because
// stock go-lua takes quadratic time to insert them.
func BenchmarkThinkOnStockGoLua(b *testing.B) {
	l := lua.NewState()
	lua.NewLibrary(l, []lua.RegistryFunction{{Name: "wander", Function: func(*lua.State) int { return 0 }}})
	l.SetGlobal("npc")
	if err := lua.DoString(l, wanderScript); err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		l.Global("wander")
		l.Field(-1, "on_think")
		l.PushInteger(0x10000 + n%1000*3)
		if err := l.ProtectedCall(1, 0, 0); err != nil {
			b.Fatal(err)
		}
		l.Pop(1)
	}
}

func BenchmarkHookWithFourFieldTable(b *testing.B) {
	vm, _ := newVM(b, Options{})
	fn := hook(b, vm, "local event = ... return event.x")
	keys := []Value{String("serial"), String("x"), String("y"), String("z")}
	b.ReportAllocs()
	runBatch(b, vm, b.N, func(n int) (Value, Value) {
		event := vm.NewTable(0, len(keys))
		for _, key := range keys {
			event.Set(key, Int(n%4096))
		}
		return fn, event.Value()
	})
}

func BenchmarkWaitAndResume(b *testing.B) {
	vm, _ := newVM(b, Options{})
	fn := hook(b, vm, "wait(1)")
	b.ReportAllocs()
	for b.Loop() {
		vm.Start(fn).Task.Resume()
	}
}
