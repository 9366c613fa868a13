package luakit

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// SetPropHelp is the help of each set_prop.
const SetPropHelp = "Keeps a string, a number or a boolean under the key; nil removes it. False for any other value, a blank key, or past the limits on props."

// PropFunctions declares get_prop and set_prop for a module whose functions take a serial first.
func (h *Kit) PropFunctions(of func(vm.Value, func(script.Call, ecs.Entity) vm.Value) func(script.Call) vm.Value) []script.Function {
	return []script.Function{
		script.Repeatable("get_prop", script.Params(script.Serial, script.Text("key")), "string|number|boolean|nil", "The value kept under the key.",
			of(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value { return h.ToLua(h.Props.Get(e, c.Text(1))) })),
		script.Func("set_prop", script.Params(script.Serial, script.Text("key"), script.Any("value").Or(vm.Nil)), "boolean", SetPropHelp,
			of(script.No, func(c script.Call, e ecs.Entity) vm.Value { return h.SetProp(c, e, 1) })),
	}
}

// SetProp keeps argument i+1 under the key that is argument i.
func (h *Kit) SetProp(c script.Call, e ecs.Entity, i int) vm.Value {
	var value any
	switch arg := c.Value(i + 1); arg.Kind() {
	case vm.KindNil:
	case vm.KindBool:
		value = arg.Truthy()
	case vm.KindNumber:
		value = c.Number(i + 1)
	case vm.KindString:
		value = c.Text(i + 1)
	default:
		h.Mistake(c, "a prop is a string, a number or a boolean, so %.64q cannot be %s", c.Text(i), script.Briefly(arg))
		return script.No
	}
	kept := h.Props.Set(e, c.Text(i), value)
	if !kept {
		h.Mistake(c, "the prop %.64q is not set: its key is blank or reserved, or it would pass a limit on props", c.Text(i))
	}
	return vm.Bool(kept)
}
