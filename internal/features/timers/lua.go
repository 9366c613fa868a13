package timers

import (
	"strings"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/expiry"
	"moonstone/systems/hook"
)

// handlersMax bounds the names that scripts take.
const handlersMax = 4096

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Expiry *expiry.System

	handlers map[string]handler
}

type handler struct {
	fn *script.Kept
	at script.Origin
}

func declare(w *feature.World, scripts *script.Host) {
	h := script.Share(scripts, feature.Fill(w, host{handlers: map[string]handler{}}))
	h.Declare(
		script.Module{Name: "mobile", Functions: h.TimerFunctions(h.Expiry, h.ofAnyMobile)},
		script.Module{Name: "timer", Functions: []script.Function{
			script.Func("on", script.Params(script.Text("name"), script.Callback("fn")), "",
				"Has every [saved timer](effects.md#saved-timers) of that name call fn(serial, name), in place of an on_timer. For a file's top level.", h.take),
		}},
	)
}

// ofAnyMobile is OfMobile that also serves one out of the world, such as a player who has just left.
func (h *host) ofAnyMobile(unknown vm.Value, run func(script.Call, ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Entity(c, 0); h.Store.Mobile.Has(e) {
			return run(c, e)
		}
		return unknown
	}
}

func (h *host) take(c script.Call) vm.Value {
	c.Charge(script.TimerCost)
	name := c.Text(0)
	switch earlier, taken := h.handlers[name]; {
	case !expiry.IsName(name):
		c.RaiseArg(1, "name: a timer's name has 1 to 32 characters, and is not blank")
	case taken && earlier.at != c.Origin(): // the same line runs twice if a file is both loaded and required
		c.Raise("the timers called %q are taken already, at %s", name, earlier.at)
	case taken:
		h.Release(earlier.fn)
	case len(h.handlers) == handlersMax:
		c.Abort("%d names of timers are taken already: call timer.on once for a name, when the file loads", handlersMax)
	}
	h.handlers[strings.Clone(name)] = handler{h.Keep(c.Value(1)), c.Origin()}
	return vm.Nil
}

func (h *host) ring(due expiry.Due) expiry.Outcome {
	e, store := due.Entity, h.Store
	scriptless := (store.Mobile.Has(e) || store.Record.Has(e)) && h.HookOf(e, hook.Timer).IsNil()
	switch taker, taken := h.handlers[due.Name]; {
	case taken && (store.Item.Has(e) || store.Mobile.Has(e) || store.Record.Has(e)):
		return expiry.Outcome{Rung: true, Waits: h.CallOwed(taker.fn.Value, due.Done, store.SerialOf(e), due.Name)}
	case scriptless && h.AnyBroken(): // that file may be the one with its timer.on
		return expiry.Outcome{Broken: true}
	}
	return expiry.Outcome{}
}
