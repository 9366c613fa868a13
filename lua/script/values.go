package script

import (
	"fmt"
	"math"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/hook"
)

// Briefly writes a value for an error or for staff.
func Briefly(value vm.Value) string {
	switch value.Kind() {
	case vm.KindString:
		return fmt.Sprintf("%.40q", value.String())
	case vm.KindTable, vm.KindFunction, vm.KindThread:
		return "a " + value.Kind().String()
	}
	return value.String()
}

// Entity is what argument i names, or the zero Entity.
func (h *Host) Entity(c Call, i int) ecs.Entity { return h.Find(c.args[i]) }

// Find is what a serial names, or the zero Entity.
func (h *Host) Find(serial vm.Value) ecs.Entity {
	n, _ := serial.AsNumber()
	if inRange := n >= 1 && n <= math.MaxInt32; !inRange {
		return ecs.Entity{}
	}
	if e := h.Store.Find(components.Serial(n)); !e.IsZero() {
		return e
	}
	return h.Unknown.Ask(components.Serial(n))
}

// Mobile is the mobile in the world that argument i names, if there is one.
func (h *Host) Mobile(c Call, i int) (ecs.Entity, bool) {
	e := h.Entity(c, i)
	return e, h.Store.Mobile.Has(e) && h.Store.Position.Has(e)
}

// OfMobile makes the body of a function whose first argument is a mobile in the world. For any
// other serial the function gives unknown.
func (h *Host) OfMobile(unknown vm.Value, run func(c Call, e ecs.Entity) vm.Value) func(Call) vm.Value {
	return func(c Call) vm.Value {
		if e, ok := h.Mobile(c, 0); ok {
			return run(c, e)
		}
		return unknown
	}
}

// SerialValue is e's serial, or 0.
func (h *Host) SerialValue(e ecs.Entity) vm.Value { return vm.Int(int(h.Store.SerialOf(e))) }

// Record is a new table with a value for each key of the shape.
func (h *Host) Record(shape vm.Shape, values ...vm.Value) vm.Value {
	return h.VM.NewRecord(shape, values...).Value()
}

// ToLua converts an argument of a hook: see hook.Scripts. A vm.Value stays as it is.
func (h *Host) ToLua(value any) vm.Value {
	switch v := value.(type) {
	case nil:
		return vm.Nil
	case vm.Value:
		return v
	case bool:
		return vm.Bool(v)
	case int:
		return vm.Int(v)
	case float64:
		return vm.Number(v)
	case string:
		return vm.String(v)
	case components.Serial:
		return vm.Int(int(v))
	case []int:
		list := h.VM.NewTable(len(v), 0)
		for _, n := range v {
			list.Append(vm.Int(n))
		}
		return list.Value()
	case hook.Fields:
		table := h.VM.NewTable(0, len(v))
		names := make([]string, 0, 16) // on the stack, which slices.Sorted's are not
		for name := range v {
			names = append(names, name)
		}
		slices.Sort(names)
		for _, name := range names {
			table.SetField(name, h.ToLua(v[name]))
		}
		return table.Value()
	}
	panic(fmt.Sprintf("script: a script cannot be given a %T", value))
}
