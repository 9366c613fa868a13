package vm

import "moonstone/lua/internal/bytecode"

// origin says where an instruction found a value, so that an error can name the variable. It is
// the instruction's operand, or comes from upValueOrigin, or is unknownOrigin.
type origin int

const unknownOrigin origin = bytecode.ConstantBit

func upValueOrigin(index int) origin { return origin(^index) }

func (th *thread) raiseType(operation string, v packed, from origin) {
	if kind, name := th.variableName(from); kind != "" {
		th.raise("attempt to %s %s '%s' (a %s value)", operation, kind, name, v.Kind())
	}
	th.raise("attempt to %s a %s value", operation, v.Kind())
}

func (th *thread) variableName(from origin) (kind, name string) {
	if from >= bytecode.ConstantBit {
		return "", ""
	}
	f := th.frame()
	p := f.closure.prototype
	if from < 0 {
		return "upvalue", p.upValues[^from].Name
	}
	return th.registerName(p, int(from), f.pc())
}

// calleeName names the function that a frame's call instruction is calling.
func (th *thread) calleeName(f *frame) (kind, name string) {
	return th.registerName(f.closure.prototype, f.at.source.A(), f.pc())
}

func (c *Call) isMethodCall() bool {
	if !c.fromLua {
		return false
	}
	kind, _ := c.th.calleeName(c.th.frame())
	return kind == "method"
}

// registerName works out from the code before pc what a register holds.
func (th *thread) registerName(p *prototype, register, pc int) (kind, name string) {
	th.vm.spend(pc / slotsPerUnit)
	if name, ok := p.localName(register, pc); ok {
		return "local", name
	}
	pc, found := p.lastLoad(register, pc)
	if !found {
		return "", ""
	}
	switch i := p.bytecodeAt(pc); i.Op() {
	case bytecode.Move:
		if i.B() < i.A() {
			return th.registerName(p, i.B(), pc)
		}
	case bytecode.GetUpValue:
		return "upvalue", p.upValues[i.B()].Name
	case bytecode.LoadK:
		if s, ok := p.constants[i.Bx()].AsString(); ok {
			return "constant", s
		}
	case bytecode.LoadKX:
		if s, ok := p.constants[p.bytecodeAt(pc+1).Ax()].AsString(); ok {
			return "constant", s
		}
	case bytecode.Self:
		return "method", th.keyName(p, i.C(), pc)
	case bytecode.GetTabUp:
		return fieldKind(p.upValues[i.B()].Name), th.keyName(p, i.C(), pc)
	case bytecode.GetTable:
		table, _ := p.localName(i.B(), pc)
		return fieldKind(table), th.keyName(p, i.C(), pc)
	}
	return "", ""
}

// localName is the variable that has a register at pc.
func (p *prototype) localName(register, pc int) (name string, found bool) {
	for _, local := range p.locals {
		if local.Start > pc {
			break
		}
		if pc < local.End {
			if register--; register < 0 {
				return local.Name, true
			}
		}
	}
	return "", false
}

// lastLoad is the last instruction before pc that wrote a register, unless a jump may have passed it by.
func (p *prototype) lastLoad(register, pc int) (load int, found bool) {
	certainFrom := 0
	for at := range pc {
		i := p.bytecodeAt(at)
		if first, end := i.Writes(); first <= register && register < end {
			load, found = at, at >= certainFrom
		} else if target := at + 1 + i.Offset(); i.Op() == bytecode.Jump && target <= pc {
			certainFrom = max(certainFrom, target)
		}
	}
	return load, found
}

func fieldKind(table string) string {
	if table == "_ENV" {
		return "global"
	}
	return "field"
}

func (th *thread) keyName(p *prototype, operand, pc int) string {
	if operand&bytecode.ConstantBit != 0 {
		if s, ok := p.constants[operand&^bytecode.ConstantBit].AsString(); ok {
			return s
		}
	} else if load, found := p.lastLoad(operand, pc); found && (p.bytecodeAt(load).Op() == bytecode.LoadK || p.bytecodeAt(load).Op() == bytecode.LoadKX) {
		if kind, name := th.registerName(p, operand, pc); kind == "constant" {
			return name
		}
	}
	return "?"
}
