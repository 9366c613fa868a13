package vm

import "testing"

// interjecting gives scripts a function inner(fn), which gives what fn gave first, or else its error.
func interjecting(tb testing.TB, limits Limits) *VM {
	vm, _ := newVM(tb, Options{Limits: limits})
	vm.Globals().SetField("inner", vm.NewFunction("inner", func(c *Call) {
		if result := vm.Interject(c.Arg(1)); result.Err != nil {
			c.Return(String(result.Err.Message))
		} else {
			c.Return(result.Values...)
		}
	}))
	return vm
}

func TestAnInterjectedCallLeavesItsCallerAsItWas(t *testing.T) {
	vm := interjecting(t, Limits{})
	vm.StartProfile()
	result := vm.Start(hook(t, vm, `local n = 1
		local got = coroutine.wrap(function() return inner(function() n = n + 1 return inner(function() return n end) end) end)()
		local failed, waited = inner(function() error("no", 0) end), inner(function() wait(1) end)
		wait(1)
		return got, failed, waited:match("cannot be used here")`))
	if result.Task == nil {
		t.Fatalf("the hook could not wait afterwards: %v", result.Err)
	}
	wantValues(t, result.Task.Resume(), "2 no cannot be used here")
}

func TestAnInterjectedCallHasAWholeBudgetAndItsCallerPays(t *testing.T) {
	vm := interjecting(t, Limits{InstructionsPerResume: 10_000})
	fn := hook(t, vm, "calls = 0 for _ = 1, 6000 do end while true do inner(function() for _ = 1, 6000 do end calls = calls + 1 end) end")
	before := vm.Spent()
	wantError(t, vm.Call(fn).Err, "instruction budget exceeded")
	if calls, spent := vm.Globals().Field("calls"), vm.Spent()-before; calls != Int(1) || spent < 12_000 || spent > 13_000 {
		t.Errorf("%v inner calls ended, and %d instructions were counted", calls, spent)
	}
}

func TestACensusInAnInterjectedCallSeesWhatItsCallerHolds(t *testing.T) {
	vm := interjecting(t, Limits{Coroutines: 20})
	wantValues(t, vm.Call(hook(t, vm, `local mine = coroutine.wrap(function() coroutine.yield() return "kept" end)
		mine()
		inner(function() for _ = 1, 100 do coroutine.wrap(coroutine.yield)() end end)
		return mine()`)), "kept")
}
