package luakit

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/dialog"
	"moonstone/systems/hook"
)

const (
	// dialogCost is what showing any dialog costs, in instructions.
	dialogCost = 500
	// sourceRangeMax is farther than any map is wide.
	sourceRangeMax = 1 << 14
)

// DialogOptionsParam is the parameter that DialogOptionsAt reads.
var DialogOptionsParam = script.Table("options").Or(vm.Nil)

// DialogOptions is the optional last argument of the functions that open a dialog.
type DialogOptions struct {
	c      script.Call
	Arg    int
	fields *vm.Table // nil if there are none
}

// DialogOptionsAt reads argument i, which may have source, range and the other keys given.
func DialogOptionsAt(c script.Call, i int, others ...string) DialogOptions {
	c.Charge(dialogCost)
	o := DialogOptions{c: c, Arg: i + 1}
	if o.fields, _ = c.Value(i).AsTable(); o.fields != nil {
		RefuseUnknownOptions(c, o.Arg, o.fields, slices.Concat(others, []string{"source", "range"}))
	}
	return o
}

// Get is an option, or Nil.
func (o DialogOptions) Get(name string) vm.Value {
	if o.fields == nil {
		return vm.Nil
	}
	return o.fields.Field(name)
}

// Tiles is an option that is a distance.
func (o DialogOptions) Tiles(name string, least, fallback int) int {
	return o.Number(name, least, sourceRangeMax, fallback)
}

// Number is an option that is a whole number.
func (o DialogOptions) Number(name string, least, most, fallback int) int {
	if o.Get(name).IsNil() {
		return fallback
	}
	n, ok := o.Get(name).AsInt()
	if !ok || !Between(n, least, most) {
		o.c.RaiseArg(o.Arg, "options: %s must be a whole number from %d to %d", name, least, most)
	}
	return n
}

// DialogSource is the running call's source, as the options change it. ok is false if they name a
// serial that nothing has.
func (h *Kit) DialogSource(o DialogOptions) (source hook.Source, ok bool) {
	source = h.Source
	switch stated := o.Get("source"); stated {
	case vm.Nil:
		if h.AsMoongate() && o.Get("range").IsNil() { // its scripts check reach themselves, and expect every answer
			source = hook.Source{}
		}
	case script.No:
		source = hook.Source{}
	default:
		if _, whole := stated.AsInt(); !whole {
			o.c.RaiseArg(o.Arg, "options: source must be a serial or false")
		}
		e := h.Find(stated)
		if e.IsZero() {
			return source, false
		}
		if e != source.Entity {
			source = h.SourceOf(e, hook.Use)
		}
	}
	if source.Entity.IsZero() && !o.Get("range").IsNil() {
		o.c.RaiseArg(o.Arg, "options: range needs a source, and this call has none")
	}
	source.Range = o.Tiles("range", 0, source.Range)
	return source, true
}

// Awaited is a script's function that waits for a dialog's one outcome.
type Awaited struct {
	h      *Kit
	fn     *script.Kept
	Source hook.Source
}

// AwaitDialog keeps fn, and opens a dialog for the player of the first argument.
func (h *Kit) AwaitDialog(c script.Call, fn vm.Value, o DialogOptions, open func(player ecs.Entity, a Awaited)) vm.Value {
	source, ok := h.DialogSource(o)
	player := h.Entity(c, 0)
	if !ok || !h.Store.Playing(player) {
		return script.No
	}
	open(player, Awaited{h, h.Keep(fn), source})
	return script.Yes
}

// Answer calls the function at once.
func (a Awaited) Answer(args ...any) { a.h.CallFrom(a.Source, a.h.Release(a.fn), args...) }

// Cancel calls the function on the next turn, as a script may be running now.
func (a Awaited) Cancel(why dialog.Reason, args ...any) {
	if fn := a.h.Release(a.fn); why != dialog.Forged {
		a.h.Queue(script.Job{Held: fn, Source: a.Source, Start: func() (vm.Value, []any) { return fn, args }})
	}
}

// CancelCursor is Cancel with what a cursor's function is given.
func (a Awaited) CancelCursor(why dialog.Reason) {
	reason := "canceled"
	switch why {
	case dialog.Replaced:
		reason = "overridden"
	case dialog.Disconnected:
		reason = "disconnected"
	}
	a.Cancel(why, hook.Fields{"kind": "canceled", "reason": reason})
}
