package api

import (
	"strings"

	"moonstone/engine/geo"
	"moonstone/lua/vm"
)

// A module is a read-only global table of functions. Each function is declared once: its argument
// checks, its entry in the reference and its editor definition all come from the declaration.
type module struct {
	name, help string
	functions  []function
	constants  []member
}

type function struct {
	name    string
	params  []param
	returns string // a LuaLS type, or "" for nothing
	help    string // one line
	run     func(c *call) vm.Value
}

// param is a parameter. An optional one that is left out, or nil, takes its fallback.
type param struct {
	name     string
	kind     vm.Kind // KindNil: any
	whole    bool
	enum     *enum
	optional bool
	fallback vm.Value
	rest     bool       // any number of further arguments
	names    *namespace // see naming
	bounds   *bounds    // see from
}

func params(list ...param) []param { return list }

func integer(name string) param  { return param{name: name, kind: vm.KindNumber, whole: true} }
func number(name string) param   { return param{name: name, kind: vm.KindNumber} }
func text(name string) param     { return param{name: name, kind: vm.KindString} }
func boolean(name string) param  { return param{name: name, kind: vm.KindBool} }
func callback(name string) param { return param{name: name, kind: vm.KindFunction} }
func fieldsOf(name string) param { return param{name: name, kind: vm.KindTable} }
func anything(name string) param { return param{name: name} }

// oneOf is a parameter that takes a member of an enum, by number or by name.
func oneOf(name string, e *enum) param {
	return param{name: name, kind: vm.KindNumber, whole: true, enum: e}
}

// or makes the parameter optional.
func (p param) or(fallback vm.Value) param {
	p.optional, p.fallback = true, fallback
	return p
}

// The parameters that many functions share.
var (
	serial  = integer("serial")
	player  = integer("player")
	x, y, z = integer("x"), integer("y"), integer("z")
	onMap   = oneOf("map", mapType)
	rest    = param{name: "...", optional: true, rest: true}
	no      = vm.Bool(false)
	yes     = vm.Bool(true)
)

// typeName is the parameter's LuaLS type.
func (p param) typeName() string {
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
func (p *param) check(c *vm.Call, n int) vm.Value {
	value := c.Arg(n)
	if p.whole {
		if _, ok := value.AsInt(); ok {
			return value
		}
	}
	if s, isText := value.AsString(); isText && len(s) >= bytesPerInstruction {
		c.Charge(len(s) / bytesPerInstruction)
	}
	value, objection := p.read(value, n <= c.NumArgs())
	if objection != "" {
		if p.enum != nil { // for the suggestion
			c.Charge(callCost * len(p.enum.members))
		}
		c.RaiseArg(n, "%s: %s", p.name, objection)
	}
	return value
}

// read gives a value as the function wants it, or says what is wrong with it.
func (p *param) read(value vm.Value, given bool) (_ vm.Value, objection string) {
	switch kind := value.Kind(); {
	case kind == vm.KindNil && p.optional:
		return p.fallback, ""
	case kind == vm.KindString && p.enum != nil:
		name, _ := value.AsString()
		if member, ok := p.enum.find(name); ok {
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

const (
	paramsMax = 10
	// callCost is what any function of the API costs, in instructions. Dearer ones charge more.
	callCost = 10
	// bytesPerInstruction is the rate at which text arguments are paid for, since any function may
	// scan, hash or copy them.
	bytesPerInstruction = 32
)

// call is a call in progress, with its arguments checked. They are numbered from 0. The host has
// one, so a function must be done with it before it lets Lua run again.
type call struct {
	*vm.Call
	args [paramsMax]vm.Value
}

func (c *call) int(i int) int {
	n, _ := c.args[i].AsNumber()
	return int(n)
}

func (c *call) number(i int) float64 {
	n, _ := c.args[i].AsNumber()
	return n
}

func (c *call) text(i int) string {
	s, _ := c.args[i].AsString()
	return s
}

func (c *call) bool(i int) bool  { return c.args[i].Truthy() }
func (c *call) given(i int) bool { return !c.args[i].IsNil() }

// point is the three arguments from i on.
func (c *call) point(i int) geo.Point {
	return geo.Point{X: c.int(i), Y: c.int(i + 1), Z: c.int(i + 2)}
}

// facet is a map argument. A number that is no map's becomes a facet that no world has.
func (c *call) facet(i int) geo.Facet { return facetNumbered(c.int(i)) }

func facetNumbered(n int) geo.Facet {
	if n < 0 || n >= geo.Facets {
		return geo.Facets
	}
	return geo.Facet(n)
}

// place is the four arguments from i on: map, x, y, z.
func (c *call) place(i int) geo.Place { return geo.Place{Facet: c.facet(i), Point: c.point(i + 1)} }

// tile is the three arguments from i on: map, x, y.
func (c *call) tile(i int) geo.Place {
	return geo.Place{Facet: c.facet(i), Point: geo.Point{X: c.int(i + 1), Y: c.int(i + 2)}}
}

func (h *Host) install(m module) {
	if m.name == "" {
		for _, f := range m.functions {
			h.vm.Globals().SetField(f.name, h.bind(h.notingEffect(m.name, f)))
		}
		return
	}
	table := h.vm.NewTable(0, len(m.functions)+len(m.constants))
	for _, f := range m.functions {
		table.SetField(f.name, h.bind(h.notingEffect(m.name, f)))
	}
	for _, constant := range m.constants {
		table.SetField(constant.name, vm.Int(constant.value))
	}
	table.Freeze(m.name, m.refuseAbsent())
	h.vm.Globals().SetField(m.name, table.Value())
}

func (h *Host) bind(f function) vm.Value {
	return h.vm.NewFunction(f.name, func(raw *vm.Call) {
		raw.Charge(callCost)
		c := &h.call
		c.Call = raw
		for i := range f.params {
			p := &f.params[i]
			if c.args[i] = p.check(raw, i+1); p.names != nil || p.bounds != nil {
				h.checkArgument(c, p, c.args[i])
			}
		}
		if result := f.run(c); f.returns != "" {
			raw.Return(result)
		}
	})
}
