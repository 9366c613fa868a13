package vm

import (
	"maps"
	"testing"

	"moonstone/engine/random"
)

func TestTableBehavesAsAMap(t *testing.T) {
	vm, _ := newVM(t, Options{})
	for seed := range uint64(60) {
		dice := random.New(seed, 0)
		table, model := vm.NewTable(0, 0), map[Value]Value{}
		set := func(key, value Value) {
			table.Set(key, value)
			if model[key] = value; value.IsNil() {
				delete(model, key)
			}
		}
		for step := range 2000 {
			key := Int(dice.Between(-3, 300))
			switch dice.IntN(6) {
			case 0:
				set(key, Int(step))
			case 1:
				set(random.Pick(&dice, []Value{String(key.String()), Number(0.5), Bool(true), table.Value()}), Int(step))
			case 2:
				set(key, Nil)
			default: // a growing list, hollowed out behind its end
				set(Int(table.Len()+1), Int(step))
				if n := table.Len(); n > 5 && seed%2 == 0 {
					set(Int(n-2), Nil)
				}
			}
			n := table.Len()
			if table.Get(key) != model[key] || !model[Int(n+1)].IsNil() || n > 0 && model[Int(n)].IsNil() {
				t.Fatalf("seed %d, step %d: key %v or length %d is wrong", seed, step, key, n)
			}
		}
		left := maps.Clone(model)
		for key, value := range table.All() {
			if left[key] != value {
				t.Fatalf("seed %d: the walk gave %v = %v", seed, key, value)
			}
			delete(left, key)
			table.Set(key, Nil)
		}
		if len(left) > 0 {
			t.Fatalf("seed %d: the walk missed %d keys", seed, len(left))
		}
	}
}

func TestPairsGivesTheListAndThenTheOrderOfInsertion(t *testing.T) {
	vm, _ := newVM(t, Options{})
	wantValues(t, vm.Call(hook(t, vm, `
		local t, order = { z = 1, "one", [50] = 1, a = 1, "two" }, {}
		for k in pairs(t) do order[#order + 1] = k end
		return table.unpack(order)`)), "1 2 z 50 a")
}

func TestDrainingATableTakesLinearWork(t *testing.T) {
	for _, source := range []string{
		"for i = 1, n do t['k' .. i] = i end while next(t) do t[next(t)] = nil end",
		"for i = 1, n do t[i] = i end while next(t) do t[next(t)] = nil end",
		"for i = 1, n do table.insert(t, i) end while #t > 0 do table.remove(t, 1) end",
	} {
		vm, _ := newVM(t, Options{Limits: Limits{InstructionsPerChunk: 50_000 * 50}})
		wantValues(t, Result{Values: mustRun(t, vm, "drain.lua", "local t, n = {}, 50000 "+source+" return next(t)")}, "nil")
	}
}

func TestQueueWithRisingIndicesStaysSmall(t *testing.T) {
	vm, _ := newVM(t, Options{})
	queue, _ := mustRun(t, vm, "q.lua", "local q = {} for i = 1, 100000 do q[i], q[i - 3] = i, nil end return q")[0].AsTable()
	if slots := cap(queue.array) + cap(queue.hash.entries); slots > 200 {
		t.Errorf("three items take %d slots", slots)
	}
}

func TestFrozenTablesRefuseEveryWrite(t *testing.T) {
	vm, _ := newVM(t, Options{})
	module := vm.NewTable(0, 0)
	module.SetField("answer", Int(42))
	module.Append(Int(2))
	module.Append(Int(1))
	module.Freeze("npc", func(c *Call) { c.Raise("npc has no %s", c.Arg(2)) })
	vm.Globals().SetField("npc", module.Value())
	for _, write := range []string{
		"npc.answer = 1", "npc.new = 1", "npc[1] = nil", "rawset(npc, 'answer', 1)", "setmetatable(npc, nil)",
		"table.insert(npc, 1)", "table.remove(npc)", "table.sort(npc)", "setmetatable({}, { __newindex = npc }).x = 1",
	} {
		wantError(t, vm.Call(hook(t, vm, write)).Err, "hook.lua:1: attempt to modify read-only table 'npc'")
	}
	wantError(t, vm.Call(hook(t, vm, "npc.wnder()")).Err, "hook.lua:1: npc has no wnder")
	wantValues(t, vm.Call(hook(t, vm, "local sum = 0 for _, v in pairs(npc) do sum = sum + v end return sum, getmetatable(npc)")), "45 false")
}
