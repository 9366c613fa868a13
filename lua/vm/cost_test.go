package vm_test

import (
	"testing"
	"testing/synctest"
	"time"

	"moonstone/lua/vm"
)

func TestTimeIsPutDownToTheScriptThatOwnsTheFunction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		state := vm.New(vm.Options{})
		defer state.Close()
		state.Globals().SetField("work", state.NewFunction("work", func(*vm.Call) { time.Sleep(time.Millisecond) }))
		state.Globals().SetField("wait", state.NewFunction("wait", func(c *vm.Call) { c.Suspend(nil) }))
		for _, script := range [][2]string{
			{"busy.lua", "busy = {run = function() work() end}"},
			{"slow.lua", "slow = {run = function() work() wait() work() work() end}"},
		} {
			if _, err := state.RunString(script[0], script[1]); err != nil {
				t.Fatal(err)
			}
		}
		waiting := state.Start(state.Lookup("slow", "run")).Task
		for range 1000 {
			state.Call(state.Lookup("busy", "run"))
		}
		costs := state.Costs(nil)
		if busy := costs[0]; busy.Script != "busy.lua" || busy.Calls != 1001 || (busy.Time-time.Second).Abs() > 40*time.Millisecond {
			t.Errorf("a thousand calls of a millisecond cost %+v", busy)
		}
		waiting.Resume()
		costs = state.Costs(nil)
		if busy, slow := costs[0], costs[1]; busy.Lap != 0 || slow.Lap != 2*time.Millisecond || slow.Time != 3*time.Millisecond {
			t.Errorf("after the wait: %+v", costs)
		}
	})
}
