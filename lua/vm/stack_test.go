package vm

import (
	"runtime"
	"testing"
)

// deepWaits are hooks that keep a large stack while they wait.
var deepWaits = map[string]string{
	"calls":     "local function f(n) if n == 0 then wait() else f(n - 1) end end f(9000)",
	"returned":  "local function f(n) if n > 0 then f(n - 1) end end f(9000) wait()",
	"coroutine": "local function f(n) if n == 0 then wait() else f(n - 1) end end coroutine.wrap(f)(9000)",
	"pcalls":    "local function f(n) if n == 0 then wait() else pcall(f, n - 1) end end f(95)",
	"gsubs":     "local function f(n) if n == 0 then wait() else ('x'):gsub('x', function() f(n - 1) end) end end f(95)",
}

// fillWithWaits starts a hook until it fails, and gives those that wait.
func fillWithWaits(vm *VM, fn Value, most int) (tasks []*Task, failure *Error) {
	for failure == nil && len(tasks) < most {
		result := vm.Start(fn)
		if failure = result.Err; failure == nil {
			tasks = append(tasks, result.Task)
		}
	}
	return tasks, failure
}

func TestTheStacksOfWaitingHooksCountAsKeptMemory(t *testing.T) {
	const limit = 16 << 20
	for name, body := range deepWaits {
		t.Run(name, func(t *testing.T) {
			least := 9000 * (frameBytes + 2*slotBytes)
			if name == "pcalls" || name == "gsubs" {
				least = 190 * nestingBytes
			}
			vm, _ := newVM(t, Options{Limits: Limits{MemoryRetained: limit}})
			fn := mustRun(t, vm, "deep.lua", "return function() "+body+" end")[0]
			tasks, failure := fillWithWaits(vm, fn, limit/least*3/2)
			wantError(t, failure, "deep.lua:1: retained memory budget exceeded")
			if len(tasks) < limit/least/2 {
				t.Errorf("only %d hooks could wait", len(tasks))
			}
			if result := vm.Start(hook(t, vm, "local t = {} wait(t)")); result.Task == nil {
				t.Errorf("another script cannot wait: %v", result.Err)
			}

			for _, task := range tasks {
				task.Resume()
			}
			for range 100 {
				if tasks, _ = fillWithWaits(vm, fn, 1); len(tasks) > 0 {
					return
				}
			}
			t.Error("the script is still refused after its hooks have ended")
		})
	}
}

func TestEvenTheSmallestWaitCountsAsKeptMemory(t *testing.T) {
	const limit = 1 << 20
	for body, least := range map[string]int{"wait()": threadBytes, "suspend()": goroutineBytes} {
		vm, _ := newVM(t, Options{Limits: Limits{MemoryRetained: limit}})
		_, failure := fillWithWaits(vm, hook(t, vm, body), 8*limit/least)
		wantError(t, failure, "hook.lua:1: retained memory budget exceeded")
	}
}

// BenchmarkManyWaits shows the memory that as many hooks hold as may wait.
func BenchmarkManyWaits(b *testing.B) {
	const hooks = 100_000
	for name, body := range map[string]string{
		"plain": "local serial = ... wait(1) return serial",
		"pcall": "local function pause(seconds) wait(seconds) end pcall(function() pause(1) end)",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				vm, _ := newVM(b, Options{})
				tasks, failure := fillWithWaits(vm, hook(b, vm, body), hooks)
				if failure != nil {
					b.Fatal(failure)
				}
				b.ReportMetric(mebibytesInUse(), "MiB")
				runtime.KeepAlive(tasks)
				vm.Close()
			}
		})
	}
}

func mebibytesInUse() float64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return float64(memory.HeapAlloc+memory.StackInuse) / (1 << 20)
}

// BenchmarkDeepWaits shows the memory that such hooks really hold when the default limit stops them.
func BenchmarkDeepWaits(b *testing.B) {
	for name, body := range deepWaits {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				vm, _ := newVM(b, Options{})
				tasks, _ := fillWithWaits(vm, mustRun(b, vm, "deep.lua", "return function() "+body+" end")[0], 5000)
				b.ReportMetric(float64(len(tasks)), "hooks")
				b.ReportMetric(mebibytesInUse(), "MiB")
				vm.Close()
			}
		})
	}
}
