package records

import (
	"errors"
	"slices"
	"strconv"

	"moonstone/engine/ecs"
	"moonstone/internal/features/custom"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/expiry"
	"moonstone/systems/records"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Records   *records.System
	Expiry    *expiry.System
	Tentative *tentative
}

func declare(w *feature.World, scripts *script.Host) {
	h := feature.Fill(w, host{})
	kindOf := func(e ecs.Entity) vm.Value { return vm.String(h.Store.Record.Get(e).Kind) }
	keyOf := func(e ecs.Entity) vm.Value { return vm.String(h.Store.Record.Get(e).Key) }
	custom.Offer(scripts, "record", func() ecs.Component { return h.Store.Record }, custom.Field{Name: "kind", Get: kindOf}, custom.Field{Name: "key", Get: keyOf})

	kind, key := script.Text("kind"), script.Any("key")
	h.Declare(script.Module{
		Name: "record",
		Help: "Saved entities that are neither mobile nor item, such as a guild or a quest: see [the guide](records.md). A key is a string or an integer.",
		Functions: slices.Concat([]script.Function{
			script.Func("create", script.Params(kind, key.Or(vm.Nil)), "integer?", "Makes a record of a kind, and gives its serial. Nil if one of the kind has that key.",
				func(c script.Call) vm.Value { return h.serialOrNil(h.create(c)) }),
			script.Func("ensure", script.Params(kind, key), "integer, boolean", "The record of a kind with that key, which it makes if there is none, and whether it did.", h.ensure),
			script.Repeatable("find", script.Params(kind, key), "integer?", "The record of a kind with that key.",
				func(c script.Call) vm.Value { return h.serialOrNil(h.Records.Find(c.Text(0), keyArg(c))) }),
			script.Repeatable("list", script.Params(kind), "integer[]", "The records of a kind, by rising serial.", h.list),
			script.Repeatable("kind", script.Params(script.Serial), "string?", "Its kind; nil for a serial that is no record's.",
				h.ofRecord(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return kindOf(e) })),
			script.Repeatable("key", script.Params(script.Serial), "string?", "Its key, if it has one, as a string.",
				h.ofRecord(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return luakit.OptionalText(h.Store.Record.Get(e).Key) })),
			script.Func("delete", script.Params(script.Serial), "boolean", "Ends it, with its components, props, timers and effects.",
				h.ofRecord(script.No, func(c script.Call, e ecs.Entity) vm.Value {
					c.Charge(luakit.MoveCost)
					h.OnCommit(func() { h.Records.Delete(e) })
					return script.Yes
				})),
		}, h.PropFunctions(h.ofRecord), h.TimerFunctions(h.Expiry, h.ofRecord)),
	})
}

// ofRecord makes the body of a function whose first argument is a record. For any other serial it gives unknown.
func (h *host) ofRecord(unknown vm.Value, run func(script.Call, ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Anything(c, 0); h.Store.Record.Has(e) {
			return run(c, e)
		}
		return unknown
	}
}

func (h *host) serialOrNil(e ecs.Entity) vm.Value {
	if e.IsZero() {
		return vm.Nil
	}
	return h.SerialValue(e)
}

// keyArg is the second argument as a key.
func keyArg(c script.Call) string {
	if n, whole := c.Value(1).AsInt(); whole {
		return strconv.Itoa(n)
	}
	if c.Text(1) == "" {
		c.RaiseArg(2, "key: an integer or a string that is not empty expected, got %s", script.Briefly(c.Value(1)))
	}
	return c.Text(1)
}

// create gives the zero Entity if the key is taken.
func (h *host) create(c script.Call) ecs.Entity {
	c.Charge(luakit.MoveCost)
	key := ""
	if c.Given(1) {
		key = keyArg(c)
	}
	e, err := h.Records.Create(c.Text(0), key)
	switch {
	case errors.Is(err, records.ErrTaken):
		return e
	case errors.Is(err, records.ErrFull):
		c.Abort("%s: look for a script that creates without end", err)
	}
	script.RaiseIf(c.Call, err)
	if h.Pending() {
		marked := h.Tentative.marked
		marked.Add(e)
		h.OnCommit(func() { marked.Remove(e) })
		h.OnUnload(func() {
			if marked.Has(e) {
				h.Records.Delete(e)
			}
		})
	}
	return e
}

func (h *host) ensure(c script.Call) vm.Value {
	e := h.Records.Find(c.Text(0), keyArg(c))
	isNew := e.IsZero()
	if isNew {
		e = h.create(c)
	}
	c.Return(h.SerialValue(e))
	return vm.Bool(isNew)
}

func (h *host) list(c script.Call) vm.Value {
	count := h.Records.Count(c.Text(0))
	c.Charge(count * luakit.SenseCost)
	list := h.VM.NewTable(count, 0)
	for _, e := range h.Records.List(c.Text(0)) {
		list.Append(h.SerialValue(e))
	}
	return list.Value()
}
