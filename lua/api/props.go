package api

import (
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
)

const setPropHelp = "Keeps a string, a number or a boolean under the key; nil removes it. False for any other value, a blank key, or past the limits on props."

// propFunctions declares get_prop and set_prop for a module whose functions take a serial first.
func (h *Host) propFunctions(of func(vm.Value, func(*call, ecs.Entity) vm.Value) func(*call) vm.Value) []function {
	return []function{
		{"get_prop", params(serial, text("key")), "string|number|boolean|nil", "The value kept under the key.",
			of(vm.Nil, func(c *call, e ecs.Entity) vm.Value { return h.toLua(h.Props.Get(e, c.text(1))) })},
		{"set_prop", params(serial, text("key"), anything("value").or(vm.Nil)), "boolean", setPropHelp,
			of(no, func(c *call, e ecs.Entity) vm.Value { return h.setProp(c, e, 1) })},
	}
}

// setProp keeps argument i+1 under the key that is argument i.
func (h *Host) setProp(c *call, e ecs.Entity, i int) vm.Value {
	var value any
	switch arg := c.args[i+1]; arg.Kind() {
	case vm.KindNil:
	case vm.KindBool:
		value = arg.Truthy()
	case vm.KindNumber:
		value = c.number(i + 1)
	case vm.KindString:
		value = c.text(i + 1)
	default:
		h.mistake(c, "a prop is a string, a number or a boolean, so %.64q cannot be %s", c.text(i), briefly(arg))
		return no
	}
	kept := h.Props.Set(e, c.text(i), value)
	if !kept {
		h.mistake(c, "the prop %.64q is not set: its key is blank or reserved, or it would pass a limit on props", c.text(i))
	}
	return vm.Bool(kept)
}
