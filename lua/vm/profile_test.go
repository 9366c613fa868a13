package vm

import (
	"testing"
	"testing/synctest"
	"time"
)

const profiled = `return function()
  local sum = 0
  for i = 1, 100 do sum = sum + i end
  for i = 1, 300 do sum = sum + i end
  local text = ("x"):rep(128 * 1000)
  work()
  wait()
  suspend()
end`

func TestProfilePutsWorkDownToItsLineAndChangesNoBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const calls = 200
		vm, _ := newVM(t, Options{})
		defer vm.Close()
		vm.Globals().SetField("work", vm.NewFunction("work", func(c *Call) {
			c.Charge(50)
			time.Sleep(time.Millisecond)
		}))
		fn, endless := mustRun(t, vm, "p.lua", profiled)[0], hook(t, vm, "while true do end")
		run := func() uint64 {
			before := vm.Spent()
			for range calls {
				for result := vm.Start(fn); result.Task != nil; result = result.Task.Resume() {
					time.Sleep(time.Hour)
				}
			}
			wantError(t, vm.Call(endless).Err, outOfInstructions)
			return vm.Spent() - before
		}
		plain := run()
		vm.StartProfile()
		if spent := run(); spent != plain {
			t.Errorf("%d instructions with a profile, %d without", spent, plain)
		}
		costs := vm.StopProfile()
		if top := costs[0]; top.Line != 6 || top.Calls != calls || top.HostTime != calls*time.Millisecond || top.Time != top.HostTime {
			t.Errorf("the costliest is %+v", top)
		}
		want := map[int]float64{3: 204, 4: 604, 5: 1004, 6: 52}
		for _, cost := range costs {
			if each, checked := want[cost.Line]; checked && cost.File == "p.lua" {
				if got := float64(cost.Instructions) / calls; got < 0.9*each || got > 1.1*each {
					t.Errorf("line %d: %v instructions a call, want about %v", cost.Line, got, each)
				}
				delete(want, cost.Line)
			}
		}
		if len(want) > 0 || vm.StopProfile() != nil {
			t.Errorf("lines missing: %v", want)
		}
	})
}
