package luakit

import (
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/expiry"
	"moonstone/systems/speech"
)

// Lasting is argument i as the length of a saved timer or an effect. Any other number is a mistake.
func (h *Kit) Lasting(c script.Call, i int) (time.Duration, bool) {
	seconds := c.Number(i)
	inRange := seconds > 0 && seconds <= expiry.DelayMax.Seconds()
	if !inRange {
		h.Mistake(c, "seconds must be above 0 and at most a year, not %v", seconds)
	}
	return time.Duration(seconds * float64(time.Second)), inRange
}

// Anything is the mobile, the item or the record that argument i names, or the zero Entity.
func (h *Kit) Anything(c script.Call, i int) ecs.Entity {
	if serial := components.Serial(c.Int(i)); int(serial) == c.Int(i) && serial.IsRecord() {
		if e := h.Store.Lookup(serial); h.Store.Record.Has(e) {
			return e
		}
	}
	return h.Entity(c, i)
}

// TimerFunctions declares the saved timers for a module whose functions take a serial first.
func (h *Kit) TimerFunctions(deadlines *expiry.System, of func(vm.Value, func(script.Call, ecs.Entity) vm.Value) func(script.Call) vm.Value) []script.Function {
	name := script.Text("name")
	return []script.Function{
		script.Func("start_timer", script.Params(script.Serial, name, script.Number("seconds")), "boolean",
			"Starts a [saved timer](effects.md#saved-timers) in place of any of that name (up to 32 characters), for up to a year. "+
				"It calls timer.on's function for the name, or else on_timer. One entity has at most 32.",
			of(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(script.TimerCost)
				delay, ok := h.Lasting(c, 2)
				return vm.Bool(ok && deadlines.StartTimer(e, speech.Cut(c.Text(1)), delay))
			})),
		script.Func("stop_timer", script.Params(script.Serial, name), "boolean", "Stops a timer. False if it is not running, as in its own on_timer.",
			of(script.No, func(c script.Call, e ecs.Entity) vm.Value { return vm.Bool(deadlines.StopTimer(e, c.Text(1))) })),
		script.Repeatable("timer", script.Params(script.Serial, name), "number?", "The seconds that a running timer has left.",
			of(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
				if left, running := deadlines.TimeLeft(e, c.Text(1)); running {
					return vm.Number(left.Seconds())
				}
				return vm.Nil
			})),
	}
}
