package script

import (
	"strings"

	"moonstone/lua/vm"
)

// Param is a parameter. An optional one that is left out, or nil, takes its fallback.
type Param struct {
	name     string
	kind     vm.Kind // KindNil: any
	whole    bool
	enum     *Enum
	optional bool
	fallback vm.Value
	rest     bool       // any number of further arguments
	names    *Namespace // see Naming
	bounds   *bounds    // see From
}

// Params lists up to ten parameters.
func Params(list ...Param) []Param { return list }

// Integer is a parameter that takes a whole number.
func Integer(name string) Param { return Param{name: name, kind: vm.KindNumber, whole: true} }

// Typed is a parameter that takes one kind of value, or with vm.KindNil any.
func Typed(name string, kind vm.Kind) Param { return Param{name: name, kind: kind} }

// Number is a parameter that takes a number.
func Number(name string) Param { return Typed(name, vm.KindNumber) }

// Text is a parameter that takes a string.
func Text(name string) Param { return Typed(name, vm.KindString) }

// Boolean is a parameter that takes true or false.
func Boolean(name string) Param { return Typed(name, vm.KindBool) }

// Callback is a parameter that takes a function.
func Callback(name string) Param { return Typed(name, vm.KindFunction) }

// Table is a parameter that takes a table.
func Table(name string) Param { return Typed(name, vm.KindTable) }

// Any is a parameter that takes any value.
func Any(name string) Param { return Typed(name, vm.KindNil) }

// Default is what an optional parameter takes if it is left out.
func (p Param) Default() vm.Value { return p.fallback }

// Name is the parameter's name.
func (p Param) Name() string { return p.name }

// OneOf is a parameter that takes a member of an enum, by number or by name.
func OneOf(name string, e *Enum) Param {
	return Param{name: name, kind: vm.KindNumber, whole: true, enum: e}
}

// Or makes the parameter optional.
func (p Param) Or(fallback vm.Value) Param {
	p.optional, p.fallback = true, fallback
	return p
}

// The parameters that many functions share. Rest stands for any number of further arguments, which Call.Arg reads.
var (
	Serial = Integer("serial")
	Player = Integer("player")
	X      = Integer("x")
	Y      = Integer("y")
	Z      = Integer("z")
	Map    = OneOf("map", MapType)
	Rest   = Param{name: "...", optional: true, rest: true}
)

// No and Yes are false and true.
var (
	No  = vm.Bool(false)
	Yes = vm.Bool(true)
)

// typeName is the parameter's LuaLS type.
func (p Param) typeName() string {
	switch {
	case p.enum != nil:
		return p.enum.name + "|string"
	case p.whole:
		return "integer"
	case p.kind == vm.KindNil:
		return "any"
	}
	return p.kind.String()
}

// check gives argument n as the function wants it, or raises the error that says what is wrong.
func (p *Param) check(c *vm.Call, n int) vm.Value {
	value := c.Arg(n)
	if s, isText := value.AsString(); isText && len(s) >= BytesPerInstruction {
		c.Charge(len(s) / BytesPerInstruction)
	}
	value, objection := p.read(value, n <= c.NumArgs())
	if objection != "" {
		if p.enum != nil { // for the suggestion
			c.Charge(CallCost * len(p.enum.members))
		}
		c.RaiseArg(n, "%s: %s", p.name, objection)
	}
	return value
}

// Read gives a value as the function wants it, or says what is wrong with it. It is for the fields of a table.
func (p Param) Read(value vm.Value) (_ vm.Value, objection string) { return p.read(value, true) }

func (p *Param) read(value vm.Value, given bool) (_ vm.Value, objection string) {
	switch kind := value.Kind(); {
	case kind == vm.KindNil && p.optional:
		return p.fallback, ""
	case kind == vm.KindString && p.enum != nil:
		name, _ := value.AsString()
		if member, ok := p.enum.Find(name); ok {
			return vm.Int(member), ""
		}
		objection = p.enum.lacks(name)
	case kind == vm.KindNumber && p.whole:
		if _, ok := value.AsInt(); !ok {
			objection = "integer expected, got " + value.String()
		}
	case p.kind == vm.KindNil && given, kind == p.kind && kind != vm.KindNil:
	default:
		objection = strings.TrimSuffix(p.typeName(), "|string") + " expected, got " + kind.String()
	}
	return value, objection
}
