package api

import "moonstone/lua/vm"

// Module is a module that another package declares, with the same checks, reference and editor
// definitions as this one's. With no name, its functions are global.
type Module struct {
	Name, Help string
	Functions  []Function
}

// Function is a function of a Module.
type Function struct {
	Name   string
	Params []Param
	// Returns is a LuaLS type, or "" for nothing. Help is one line.
	Returns, Help string
	Run           func(c Call) vm.Value
}

// Param is a parameter of a Function.
type Param struct{ param }

// Typed is a parameter that takes one kind of value, or with vm.KindNil any.
func Typed(name string, kind vm.Kind) Param { return Param{param{name: name, kind: kind}} }

// Integer is a parameter that takes a whole number.
func Integer(name string) Param { return Param{integer(name)} }

// Text is a parameter that takes a string.
func Text(name string) Param { return Param{text(name)} }

// Enum is a parameter that takes a member of the named enum, which must exist.
func Enum(name, enumName string) Param {
	for _, e := range enums {
		if e.name == enumName {
			return Param{oneOf(name, e)}
		}
	}
	panic("api: there is no enum " + enumName)
}

// Or makes the parameter optional.
func (p Param) Or(fallback vm.Value) Param { return Param{p.or(fallback)} }

// Call is a call of a Function, with its arguments checked. They are numbered from 0, and stay valid
// while the call is suspended.
type Call struct{ call }

// Value is an argument.
func (c Call) Value(i int) vm.Value { return c.args[i] }

// Int is an integer or enum argument.
func (c Call) Int(i int) int { return c.int(i) }

// Number is a number argument.
func (c Call) Number(i int) float64 { return c.number(i) }

// Text is a string argument, or "" for any other.
func (c Call) Text(i int) string { return c.text(i) }

func (m Module) internal() module {
	converted := module{name: m.Name, help: m.Help}
	for _, f := range m.Functions {
		var takes []param
		for _, p := range f.Params {
			takes = append(takes, p.param)
		}
		converted.functions = append(converted.functions, function{f.Name, takes, f.Returns, f.Help, func(c *call) vm.Value { return f.Run(Call{*c}) }})
	}
	return converted
}

// Install gives the scripts more modules, and gives the Lua state that they run in.
func (h *Host) Install(modules []Module) *vm.VM {
	for _, m := range modules {
		h.install(m.internal())
	}
	return h.vm
}
