package script

import (
	"cmp"
	"fmt"
	"slices"

	"moonstone/lua/vm"
)

// A Module is a read-only global table of functions, or with no name some global functions. Several
// features may each declare a part of one module, and one of them gives its help.
type Module struct {
	Name, Help string
	Functions  []Function
	Constants  []Member
	Texts      []TextConstant
}

// A TextConstant is a string in a module.
type TextConstant struct{ Name, Value string }

// A Function is declared once: its argument checks, its entry in the reference and its editor definition
// all come from the declaration.
type Function struct {
	Name   string
	Params []Param
	// Returns is a LuaLS type, or "" for nothing. Help is one line.
	Returns, Help string
	// Run must charge for any work beyond a few look-ups: see vm.Call.Charge.
	Run func(c Call) vm.Value
	// Repeatable is set if it only reads, or only shows something. An on_timer that has called no others
	// can be run again from its beginning, so leaving this out can cost a retry but never double an item.
	Repeatable bool
}

// Func declares a function.
func Func(name string, params []Param, returns, help string, run func(c Call) vm.Value) Function {
	return Function{Name: name, Params: params, Returns: returns, Help: help, Run: run}
}

// Repeatable is Func for a function that only reads, or only shows something.
func Repeatable(name string, params []Param, returns, help string, run func(c Call) vm.Value) Function {
	f := Func(name, params, returns, help, run)
	f.Repeatable = true
	return f
}

// Declare gives the scripts modules. It is for a feature's Lua, which each load calls anew.
func (h *Host) Declare(modules ...Module) { h.declared.modules = merged(h.declared.modules, modules) }

// merged joins the parts of each module, in a new list.
func merged(whole, parts []Module) []Module {
	whole = slices.Clone(whole)
	for _, part := range parts {
		i := slices.IndexFunc(whole, func(m Module) bool { return m.Name == part.Name })
		if i < 0 {
			i, whole = len(whole), append(whole, Module{Name: part.Name})
		}
		m := &whole[i]
		for _, f := range part.Functions {
			if slices.ContainsFunc(m.Functions, func(other Function) bool { return other.Name == f.Name }) {
				panic("script: " + m.qualified(f) + " is declared twice")
			}
		}
		m.Help, m.Functions, m.Constants = cmp.Or(m.Help, part.Help), slices.Concat(m.Functions, part.Functions), slices.Concat(m.Constants, part.Constants)
		m.Texts = slices.Concat(m.Texts, part.Texts)
	}
	return whole
}

// Install gives the running load more modules, until the next reload, and gives its Lua state.
func (h *Host) Install(modules []Module) *vm.VM {
	for _, m := range modules {
		h.install(m)
	}
	return h.VM
}

func (h *Host) install(m Module) {
	table := h.VM.Globals()
	if isOpen(m.Name) {
		table = h.VM.NewPlaceholder(m.Name, m.refuseAbsent())
	} else if m.Name != "" {
		table = h.VM.NewTable(0, len(m.Functions)+len(m.Constants))
	}
	for _, f := range m.Functions {
		table.SetField(f.Name, h.NewFunction(f))
	}
	for _, constant := range m.Constants {
		table.SetField(constant.Name, vm.Int(constant.Value))
	}
	for _, text := range m.Texts {
		table.SetField(text.Name, vm.String(text.Value))
	}
	if m.Name != "" {
		if !isOpen(m.Name) {
			table.Freeze(m.Name, m.refuseAbsent())
		}
		h.VM.Globals().SetField(m.Name, table.Value())
	}
}

// NewFunction makes a Lua function that is in no module, such as a method.
func (h *Host) NewFunction(f Function) vm.Value {
	if len(f.Params) > paramsMax {
		panic(fmt.Sprintf("script: %s has more than %d parameters", f.Name, paramsMax))
	}
	return h.VM.NewFunction(f.Name, func(raw *vm.Call) {
		raw.Charge(CallCost)
		c := Call{raw, h.spareArgs}
		if h.spareArgs = nil; c.args == nil { // an unfinished call has them, or one that failed had
			c.args = new(arguments)
		}
		for i := range f.Params {
			p, value := &f.Params[i], raw.Arg(i+1)
			if _, isInteger := value.AsInt(); !isInteger || !p.whole {
				value = p.check(raw, i+1)
			}
			if c.args[i] = value; p.names != nil || p.bounds != nil {
				h.checkArgument(c, p, c.args[i])
			}
		}
		if !f.Repeatable {
			h.schedule.timerCall.acted = h.schedule.timerCall.done != nil
		}
		if result := f.Run(c); f.Returns != "" {
			raw.Return(result)
		}
		h.spareArgs = c.args
	})
}
