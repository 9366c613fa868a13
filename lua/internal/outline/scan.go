package outline

import (
	"slices"

	"moonstone/lua/internal/bytecode"
)

// keysMax is the longest name that is followed.
const keysMax = 8

// value is what is known of a register. The zero value is nothing.
type value struct {
	name     *Name
	read     *Read // where the name was read
	method   bool  // with a colon
	constant any   // a string or a float64
	function *bytecode.Function
}

// scanner goes through a function once, in order. That is enough, as a local that changes counts as
// unknown, and a temporary value lives only across jumps that go forward.
type scanner struct {
	*Outline
	f        *bytecode.Function
	upValues []value
	late     bool
	scope    scope
	changes  []bool // by local

	pc        int
	registers []value
	writtenAt []int
	jumps     map[int]int // the first jump to each instruction ahead
}

func (o *Outline) scan(f *bytecode.Function, upValues []value, late bool) {
	s := scanner{Outline: o, f: f, upValues: upValues, late: late, scope: scope{locals: f.Locals}, changes: reassigned(f), jumps: map[int]int{}}
	for _, local := range f.Locals {
		o.Locals = append(o.Locals, local.Name)
	}
	for pc, i := range f.Code {
		s.pc = pc
		s.scope.moveTo(pc)
		s.meet()
		result := s.step(i)
		if first, end := i.Writes(); end > first {
			s.write(first, end, result)
		}
	}
}

// meet forgets what depends on which way led to this instruction.
func (s *scanner) meet() {
	if from, isTarget := s.jumps[s.pc]; isTarget {
		for register, at := range s.writtenAt {
			if at > from {
				s.registers[register] = value{}
			}
		}
	}
}

func (s *scanner) write(first, end int, result value) {
	for len(s.registers) <= first {
		s.registers, s.writtenAt = append(s.registers, value{}), append(s.writtenAt, 0)
	}
	for register := first; register < min(end, len(s.registers)); register++ {
		s.registers[register], s.writtenAt[register] = value{}, s.pc
	}
	s.registers[first] = result
}

// operand is a register, or a constant.
func (s *scanner) operand(field int) value {
	switch active := s.scope.active; {
	case field&bytecode.ConstantBit != 0:
		return constantValue(s.f.Constants[field&^bytecode.ConstantBit])
	case field >= len(s.registers) || field < len(active) && s.changes[active[field]]:
		return value{}
	}
	return s.registers[field]
}

func constantValue(constant any) value {
	if _, isBool := constant.(bool); isBool {
		return value{}
	}
	return value{constant: constant}
}

// step notes what an instruction does, and gives the value of its register A.
func (s *scanner) step(i bytecode.Instruction) value {
	switch i.Op() {
	case bytecode.Move:
		return s.operand(i.B())
	case bytecode.LoadK:
		return s.mention(constantValue(s.f.Constants[i.Bx()]))
	case bytecode.GetUpValue:
		return s.upValues[i.B()]
	case bytecode.GetTabUp:
		return s.index(s.upValues[i.B()], s.operand(i.C()))
	case bytecode.GetTable, bytecode.Self:
		field := s.index(s.operand(i.B()), s.operand(i.C()))
		field.method = i.Op() == bytecode.Self
		return field
	case bytecode.SetTabUp:
		s.assign(s.upValues[i.A()], s.operand(i.B()), s.operand(i.C()))
	case bytecode.SetTable:
		s.assign(s.operand(i.A()), s.operand(i.B()), s.operand(i.C()))
	case bytecode.Jump:
		if target := s.pc + 1 + i.Offset(); target > s.pc {
			if _, known := s.jumps[target]; !known {
				s.jumps[target] = s.pc
			}
		}
	case bytecode.Test:
		note(s.Tested, s.operand(i.A()))
	case bytecode.TestSet, bytecode.Not:
		note(s.Tested, s.operand(i.B()))
	case bytecode.Equal:
		s.compare(i.B(), i.C())
		s.compare(i.C(), i.B())
	case bytecode.Return:
		for register := i.A(); register < i.A()+i.B()-1; register++ {
			note(s.Returned, s.operand(register))
		}
	case bytecode.Call, bytecode.TailCall:
		return s.call(i)
	case bytecode.Closure:
		return s.closure(s.f.Functions[i.Bx()], i.A())
	}
	return value{}
}

func note(names map[string]bool, v value) {
	if v.name != nil {
		names[v.name.String()] = true
	}
}

func (s *scanner) mention(v value) value {
	if text, isText := v.constant.(string); isText {
		s.Strings[text] = true
	}
	return v
}

// compare takes a comparison with nil, true or false for a test.
func (s *scanner) compare(field, other int) {
	if other&bytecode.ConstantBit != 0 && s.operand(other).constant == nil {
		note(s.Tested, s.operand(field))
	}
}

func (s *scanner) index(table, key value) value {
	if table.read != nil {
		table.read.Indexed = true
	}
	text, isText := key.constant.(string)
	if isText {
		s.Keys[text] = true
	}
	switch {
	case !isText || table.name == nil || len(table.name.Keys) == keysMax:
		return value{}
	case table.name.Is() && text == "_G":
		return table
	}
	read := &Read{Name: Name{table.name.Module, append(slices.Clip(table.name.Keys), text)}, Line: s.f.Lines[s.pc]}
	s.Reads = append(s.Reads, read)
	return value{name: &read.Name, read: read}
}

func (s *scanner) assign(table, key, assigned value) {
	if s.mention(assigned); table.read != nil {
		table.read.Indexed = true
	}
	text, isText := key.constant.(string)
	if !isText {
		if key.constant == nil && s.late {
			note(s.Open, table)
		}
		return
	}
	a := Assignment{Table: table.name, Key: text, Line: s.f.Lines[s.pc], Late: s.late}
	if f := assigned.function; f != nil {
		a.Function, a.Line = true, f.Line
		for _, local := range f.Locals[:f.Parameters] {
			a.Parameters = append(a.Parameters, local.Name)
		}
	}
	s.Assignments = append(s.Assignments, a)
}

// probes are the functions that are given a value to find out what it is.
var probes = []string{"type", "assert", "pcall", "xpcall", "tostring", "print"}

func (s *scanner) call(i bytecode.Instruction) value {
	callee := s.operand(i.A())
	if callee.name == nil {
		return value{}
	}
	if callee.read != nil {
		callee.read.Called = true
	}
	c := Call{Name: *callee.name, Line: s.f.Lines[s.pc], AsMethod: callee.method, Incomplete: i.B() == 0}
	end := i.A() + i.B()
	if c.Incomplete { // the call or ... that gives the rest comes just before
		end = s.f.Code[s.pc-1].A()
	}
	for register := i.A() + 1; register < end; register++ {
		c.Args = append(c.Args, s.operand(register).constant)
	}
	s.Calls = append(s.Calls, c)
	switch module, required := c.Required(); {
	case required && module != "":
		return value{name: &Name{Module: module}}
	case len(c.Args) == 0:
	case c.Is("rawset") && s.late:
		note(s.Open, s.operand(i.A()+1))
	case c.Is("load") && s.late:
		s.Open[""] = true
	case slices.ContainsFunc(probes, func(probe string) bool { return c.Is(probe) }):
		note(s.Tested, s.operand(i.A()+1))
	}
	return value{}
}

// closure scans a function that is about to be put in a register.
func (s *scanner) closure(f *bytecode.Function, register int) value {
	upValues := make([]value, len(f.UpValues))
	for n, from := range f.UpValues {
		if !from.InRegister {
			upValues[n] = s.upValues[from.Index]
		} else if from.Index != register { // as a local function has itself
			upValues[n] = s.operand(from.Index)
		}
	}
	s.scan(f, upValues, true)
	return value{function: f}
}
