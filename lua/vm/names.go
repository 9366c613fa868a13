package vm

// origin says where an instruction found a value, so that an error can name the variable. It is
// the instruction's operand, or comes from upValueOrigin, or is unknownOrigin.
type origin int

const unknownOrigin origin = constantBit

func upValueOrigin(index int) origin { return origin(^index) }

func (th *thread) raiseType(operation string, v Value, from origin) {
	if kind, name := th.variableName(th.callInfo, from); kind != "" {
		th.raise("attempt to %s %s '%s' (a %s value)", operation, kind, name, v.Kind())
	}
	th.raise("attempt to %s a %s value", operation, v.Kind())
}

func (th *thread) variableName(ci *callInfo, from origin) (kind, name string) {
	if from >= constantBit {
		return "", ""
	}
	p := th.prototypeOf(ci)
	if from < 0 {
		return "upvalue", p.upValues[^from].name
	}
	return th.registerName(p, int(from), ci.pc())
}

// calleeName names the function that a frame's call instruction is calling.
func (th *thread) calleeName(ci *callInfo) (kind, name string) {
	return th.variableName(ci, origin(ci.code[ci.pc()].a()))
}

func (c *Call) isMethodCall() bool {
	if !c.fromLua {
		return false
	}
	kind, _ := c.th.calleeName(c.th.callInfo)
	return kind == "method"
}

// registerName works out from the code before pc what a register holds.
func (th *thread) registerName(p *prototype, register, pc int) (kind, name string) {
	th.vm.spend(pc / slotsPerUnit)
	if name, ok := localName(p, register+1, pc); ok {
		return "local", name
	}
	pc, found := lastLoad(p, register, pc)
	if !found {
		return "", ""
	}
	switch i := p.code[pc]; i.op() {
	case opMove:
		if i.b() < i.a() {
			return th.registerName(p, i.b(), pc)
		}
	case opGetUpValue:
		return "upvalue", p.upValues[i.b()].name
	case opLoadK:
		if s, ok := p.constants[i.bx()].AsString(); ok {
			return "constant", s
		}
	case opLoadKX:
		if s, ok := p.constants[p.code[pc+1].ax()].AsString(); ok {
			return "constant", s
		}
	case opSelf:
		return "method", th.keyName(p, i.c(), pc)
	case opGetTabUp:
		return fieldKind(p.upValues[i.b()].name), th.keyName(p, i.c(), pc)
	case opGetTable:
		table, _ := localName(p, i.b()+1, pc)
		return fieldKind(table), th.keyName(p, i.c(), pc)
	}
	return "", ""
}

func fieldKind(table string) string {
	if table == "_ENV" {
		return "global"
	}
	return "field"
}

func (th *thread) keyName(p *prototype, operand, pc int) string {
	if operand&constantBit != 0 {
		if s, ok := p.constants[operand&^constantBit].AsString(); ok {
			return s
		}
	} else if load, found := lastLoad(p, operand, pc); found && (p.code[load].op() == opLoadK || p.code[load].op() == opLoadKX) {
		if kind, name := th.registerName(p, operand, pc); kind == "constant" {
			return name
		}
	}
	return "?"
}
