package vm

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestHooksWaitFromAnywhere(t *testing.T) {
	for name, body := range map[string]string{
		"directly":        "return wait(5)",
		"in pcall":        "return select(2, pcall(wait, 5))",
		"in __index":      "return setmetatable({}, { __index = function() return wait(5) end }).x",
		"in gsub":         "return (('x'):gsub('x', function() return wait(5) end))",
		"in an iterator":  "for v in wait, 5 do return v end",
		"in coroutines":   "return coroutine.wrap(function() coroutine.yield(coroutine.wrap(wait)(5)) end)()",
		"in a mixture":    "return (('x'):gsub('x', function() return select(3, pcall(coroutine.resume, coroutine.create(wait), 5)) end))",
		"before an error": "return select(2, xpcall(function() error(wait(5), 0) end, tostring))",
	} {
		for _, pausing := range []string{"wait", "suspend"} {
			t.Run(name+" by "+pausing, func(t *testing.T) {
				vm, _ := newVM(t, Options{})
				task := vm.Start(hook(t, vm, strings.ReplaceAll(body, "wait", pausing))).Task
				if task == nil || task.Reason != Int(5) {
					t.Fatalf("task %v", task)
				}
				wantValues(t, vm.Start(hook(t, vm, "return ..."), Int(1)), "1")
				wantValues(t, task.Resume(String("woken")), "woken")
				wantError(t, task.Resume().Err, "already resumed")
			})
		}
	}
}

func TestAHookMayPauseInEachWayByTurns(t *testing.T) {
	vm, _ := newVM(t, Options{})
	result := vm.Start(hook(t, vm, `
		local function all() return wait() + suspend() + select(2, pcall(wait)) + setmetatable({}, { __index = wait }).x + wait() end
		local sum = all()
		for n in coroutine.wrap(function() coroutine.yield(all()) pcall(coroutine.yield, all()) end) do sum = sum + n end
		return sum`))
	for n := 1; result.Task != nil; n++ {
		result = result.Task.Resume(Int(n))
	}
	wantValues(t, result, "120")
}

func TestPausedHooksAndCoroutinesHoldNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	vm, _ := newVM(t, Options{})
	for _, body := range []string{"wait()", "pcall(wait)", "for _ in wait do end", "coroutine.wrap(wait)()", "coroutine.wrap(pcall)(coroutine.yield) wait()"} {
		if tasks, failure := fillWithWaits(vm, hook(t, vm, body), 100); len(tasks) < 100 {
			t.Fatalf("%s: %v", body, failure)
		}
		if extra := runtime.NumGoroutine() - before; extra > 2 {
			t.Fatalf("%s: %d goroutines", body, extra)
		}
	}
}

func TestEachResumeHasAFreshBudget(t *testing.T) {
	vm, _ := newVM(t, Options{})
	result := vm.Start(hook(t, vm, "coroutine.wrap(function() for _ = 1, 3 do for _ = 1, 100000 do end wait() end\nwhile true do end end)()"))
	for range 3 {
		if result.Task == nil {
			t.Fatal(result.Err)
		}
		result = result.Task.Resume()
	}
	wantError(t, result.Err, "hook.lua:2: instruction budget")
}

func TestWaitingIsRefusedWhereNothingCouldResume(t *testing.T) {
	vm, _ := newVM(t, Options{Files: files(map[string]string{"waits.lua": "wait(1)", "yields.lua": "coroutine.yield()"})})
	wantError(t, vm.Call(hook(t, vm, "wait(1)")).Err, "hook.lua:1: 'wait' cannot be used here")
	wantError(t, vm.Start(hook(t, vm, "require 'waits'")).Err, "waits.lua:1: 'wait' cannot be used here")
	wantError(t, vm.Start(hook(t, vm, "coroutine.wrap(require) 'yields'")).Err, "yield across require")
	wantError(t, vm.Start(hook(t, vm, "coroutine.yield()")).Err, "outside a coroutine")
	_, err := vm.RunFile("waits.lua")
	wantError(t, scriptError(t, err), "waits.lua:1: 'wait' cannot be used here")
}

func TestBatchGoesOnPastWaitsAndErrors(t *testing.T) {
	vm, _ := newVM(t, Options{})
	think := hook(t, vm, "local n = ... if n % 3 == 1 then wait() elseif n % 3 == 2 then error('bad') end return n")
	var got []string
	var tasks []*Task
	n := 0
	vm.Batch(func() (Value, []Value, bool) {
		n++
		return think, []Value{Int(n)}, n <= 6
	}, func(r Result) {
		got = append(got, fmt.Sprint(r.Values, r.Err, r.Task != nil))
		if r.Task != nil {
			tasks = append(tasks, r.Task)
		}
	})
	waited, failed := "[] <nil> true", "[] hook.lua:1: bad false"
	if diff := cmp.Diff([]string{waited, failed, "[3] <nil> false", waited, failed, "[6] <nil> false"}, got); diff != "" {
		t.Fatal(diff)
	}
	wantValues(t, tasks[1].Resume(), "4")
	wantValues(t, tasks[0].Resume(), "1")
}

func TestCancelRunsNoMoreOfTheHook(t *testing.T) {
	for _, pausing := range []string{"wait", "suspend"} {
		vm, lines := newVM(t, Options{})
		task := vm.Start(hook(t, vm, `
			local kept = "kept"
			function peek() return kept, coroutine.status(co) end
			co = coroutine.create(function() xpcall(`+pausing+`, print) print("inner") end)
			pcall(coroutine.resume, co)
			print("outer")`)).Task
		task.Cancel()
		task.Cancel()
		wantValues(t, vm.Call(vm.Globals().Field("peek")), "kept dead")
		if len(*lines) > 0 || vm.coroutines > 0 {
			t.Errorf("printed %q, and left %d coroutines", *lines, vm.coroutines)
		}
	}
}

func TestCloseEndsEveryGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	vm, _ := newVM(t, Options{})
	waits := hook(t, vm, "coroutine.wrap(string.gsub)('x', 'x', coroutine.yield) coroutine.wrap(suspend)()")
	var task *Task
	for range 50 {
		task = vm.Start(waits).Task
	}
	if runtime.NumGoroutine() < before+100 {
		t.Fatal("the hooks are not waiting")
	}
	vm.Close()
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines are left", after-before)
	}
	wantError(t, task.Resume().Err, "closed")
	wantError(t, vm.Start(waits).Err, "closed")
	task.Cancel()
}

func TestWaitingHooksAreLimited(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{Tasks: 1}})
	waits := hook(t, vm, "pcall(wait)")
	first := vm.Start(waits).Task
	wantError(t, vm.Start(waits).Err, "too many waiting scripts")
	first.Cancel()
	if result := vm.Start(waits); result.Task == nil {
		t.Error(result.Err)
	}
}

func TestHostFunctionsFailAsScriptErrors(t *testing.T) {
	vm, _ := newVM(t, Options{})
	vm.register(vm.Globals(), library{
		{"crash", func(c *Call) { c.give(c.argsFrom(1)[3]) }},
		{"picky", func(c *Call) { c.RaiseArg(2, "no") }},
		{"costly", func(c *Call) { c.Charge(200_000) }},
		{"nests", func(c *Call) { c.Raise("%v", vm.Call(c.Arg(1)).Err) }},
	})
	wantError(t, vm.Start(hook(t, vm, "\ncrash()")).Err, "hook.lua:2: internal error: runtime error: index out of range")
	wantError(t, vm.Call(hook(t, vm, "picky()")).Err, "hook.lua:1: bad argument #2 to 'picky' (no)")
	wantError(t, vm.Call(hook(t, vm, "pcall(costly)")).Err, "hook.lua:1: instruction budget")
	wantError(t, vm.Call(hook(t, vm, "nests(print)")).Err, "may not call back")
	wantError(t, vm.Call(Nil).Err, "attempt to call a nil value")
}

func TestErrorsCarryTheirPlaceAndTraceback(t *testing.T) {
	vm, _ := newVM(t, Options{})
	for body, want := range map[string]Error{
		"local function inner()\nerror('why') end\ninner()": {Line: 2, Message: "why"},
		"\nerror({})": {Line: 2, Message: "(error object is a table value)"},
		"local _, e = pcall(function()\nerror('why') end)\nerror(e, 0)": {Line: 2, Message: "why"},
		"coroutine.wrap(function()\nerror('why') end)()":                {Line: 2, Message: "why"},
	} {
		got := vm.Call(hook(t, vm, body)).Err
		if got == nil || got.File != "hook.lua" || got.Line != want.Line || got.Message != want.Message || got.Budget {
			t.Errorf("%q: got %#v", body, got)
		} else if strings.Contains(body, "inner") && got.Traceback != "hook.lua:2: in function 'inner'\nhook.lua:3: in function <hook.lua:1>" {
			t.Errorf("traceback %q", got.Traceback)
		}
	}
}

func TestLookupSeesTheCurrentOrInheritedHook(t *testing.T) {
	vm, _ := newVM(t, Options{})
	mustRun(t, vm, "a.lua", "orc = setmetatable({ off = false }, { __index = { think = function() return 1 end, off = print } })")
	wantValues(t, vm.Call(vm.Lookup("orc", "think")), "1")
	mustRun(t, vm, "b.lua", "function orc.think() return 2 end")
	wantValues(t, vm.Call(vm.Lookup("orc", "think")), "2")
	if !vm.Lookup("orc", "off").IsNil() || !vm.Lookup("orc", "speak").IsNil() || !vm.Lookup("elf", "think").IsNil() {
		t.Error("found a hook that is not there")
	}
}
