package vm

import "moonstone/lua/internal/bytecode"

// itemsPerFlush is how many items one SETLIST stores.
const itemsPerFlush = 50

// step runs an instruction that execute could not: one that allocates, calls Go, misses its cache or
// may need a metamethod. Whatever calls a function may move the stack and the frames, so f and r are
// good only until then, and a result goes through setRegister.
func (th *thread) step(f *frame, i *instruction, r, k window) {
	s, base, openTop := i.source, int(f.base), th.top
	th.top = base + f.closure.prototype.registers
	switch s.Op() {
	case bytecode.Call:
		if slot := th.endArguments(base+s.A(), s.B(), openTop); r.at(i.a).is(tagHost) {
			th.callHost(slot, s.C()-1, true)
		} else {
			th.startCall(slot, s.C()-1, origin(s.A()), byCall)
		}
	case bytecode.TailCall:
		th.tailCall(th.endArguments(base+s.A(), s.B(), openTop), origin(s.A()))
	case bytecode.IterateCall:
		th.iterate(i, base+s.A())

	case bytecode.GetTabUp:
		th.setRegister(s.A(), th.indexAt(i, *f.closure.upValues[s.B()].value, *i.operandC(r, k), upValueOrigin(s.B())))
	case bytecode.GetTable:
		th.setRegister(s.A(), th.indexAt(i, *r.at(i.b), *i.operandC(r, k), origin(s.B())))
	case bytecode.Self:
		receiver := *r.at(i.b)
		th.setRegister(s.A(), th.indexAt(i, receiver, *i.operandC(r, k), origin(s.B())))
		th.setRegister(s.A()+1, receiver)
	case bytecode.SetTabUp:
		th.assignAt(i, *f.closure.upValues[s.A()].value, *i.operandB(r, k), *i.operandC(r, k), upValueOrigin(s.A()))
	case bytecode.SetTable:
		th.assignAt(i, *r.at(i.a), *i.operandB(r, k), *i.operandC(r, k), origin(s.A()))
	case bytecode.NewTable:
		*r.at(i.a) = th.vm.NewTable(sizeHint(s.B()), sizeHint(s.C())).pack()
	case bytecode.SetList:
		batch, end := s.C(), openTop
		if batch == 0 {
			f.at = i.next()
			batch = f.at.source.Ax()
		}
		if s.B() != 0 {
			end = base + s.A() + 1 + s.B()
		}
		r.at(i.a).table().setList((batch-1)*itemsPerFlush+1, th.stack[base+s.A()+1:end])

	case bytecode.Add, bytecode.Sub, bytecode.Mul, bytecode.Div, bytecode.Mod, bytecode.Pow:
		th.setRegister(s.A(), th.arithmetic(s.Op(), th.operand(s.B()), th.operand(s.C()), origin(s.B()), origin(s.C())))
	case bytecode.Negate:
		th.setRegister(s.A(), th.arithmetic(s.Op(), *r.at(i.b), *r.at(i.b), origin(s.B()), origin(s.B())))
	case bytecode.Len:
		th.setRegister(s.A(), th.length(*r.at(i.b), origin(s.B())))
	case bytecode.Concat:
		th.setRegister(s.A(), th.concat(s.B(), s.C()))

	case bytecode.Equal:
		th.skipUnless(th.equal(th.operand(s.B()), th.operand(s.C())) == (s.A() != 0))
	case bytecode.Less, bytecode.LessEqual:
		th.skipUnless(th.less(th.operand(s.B()), th.operand(s.C()), s.Op() == bytecode.LessEqual) == (s.A() != 0))
	case bytecode.Test, bytecode.TestSet:
		tested := *r.at(i.a)
		if s.Op() == bytecode.TestSet {
			tested = *r.at(i.b)
		}
		if f.at = i.next(); tested.Truthy() == (s.C() != 0) {
			*r.at(i.a) = tested
			th.jump(f)
		}
	case bytecode.Jump:
		th.jump(f)
	case bytecode.ForPrep:
		th.prepareLoop(th.stack[base+s.A():])
		f.skip(s.Offset())

	case bytecode.LoadK:
		*r.at(i.a) = f.closure.prototype.constants[s.Bx()]
	case bytecode.LoadKX:
		f.at = i.next()
		*r.at(i.a) = f.closure.prototype.constants[f.at.source.Ax()]
	case bytecode.Closure:
		*r.at(i.a) = th.makeClosure(f, f.closure.prototype.functions[s.Bx()]).pack()
	case bytecode.VarArg:
		th.loadVarArgs(f, base+s.A(), s.B()-1)
	}
}

func (th *thread) setRegister(n int, v packed) { th.stack[int(th.frame().base)+n] = v }

func (th *thread) operand(field int) packed {
	f := th.frame()
	if field&bytecode.ConstantBit != 0 {
		return f.closure.prototype.constantAt(field)
	}
	return th.stack[int(f.base)+field]
}

// endArguments puts the top after a call's arguments. With a size of 0, the last of them left it there.
func (th *thread) endArguments(slot, size, openTop int) int {
	if th.top = slot + size; size == 0 {
		th.top = openTop
	}
	return slot
}

// skipUnless skips the jump that follows a comparison.
func (th *thread) skipUnless(taken bool) {
	if f := th.frame(); !taken {
		f.at = f.at.next()
	}
}

func (th *thread) jump(f *frame) {
	s := f.at.source
	if s.A() > 0 {
		th.closeUpValues(int(f.base) + s.A() - 1)
	}
	f.skip(s.Offset())
}

// sizeHint decodes a constructor's size, a float of one byte. It is capped because the items are
// charged for only as they arrive.
func sizeHint(code int) int {
	const largest = 64
	if code < 8 {
		return code
	}
	return min((code&7+8)<<(code>>3-1), largest)
}

func (th *thread) prepareLoop(loop []packed) {
	for n, name := range [...]string{"initial value", "limit", "step"} {
		if !loop[n].isNumber() {
			f, ok := th.vm.toNumber(loop[n])
			if !ok {
				th.raise("'for' %s must be a number", name)
			}
			loop[n] = packNumber(f)
		}
	}
	loop[0].setNumber(loop[0].number() - loop[2].number())
}

// iterate calls a generic for's iterator, or does the work of next or ipairs without a call.
func (th *thread) iterate(i *instruction, slot int) {
	loop, wanted := (*[6]packed)(th.stack[slot:]), i.source.C()
	if t := loop[1].table(); t != nil && wanted <= 2 {
		if loop[0] == th.vm.next {
			loop[3], loop[4] = th.nextPair(t, loop[2], &i.x)
			return
		}
		if n := int(loop[2].number()); loop[0] == th.vm.ipairsStep && loop[2] == packInt(n) && uint(n) <= uint(t.Len()) {
			th.vm.charge(1)
			if loop[3], loop[4] = packInt(n+1), t.item(n+1); loop[4].IsNil() {
				loop[3] = packedNil
			}
			return
		}
	}
	loop[3], loop[4], loop[5] = loop[0], loop[1], loop[2]
	th.top = slot + 6
	th.vm.charge(1)
	th.startCall(slot+3, wanted, unknownOrigin, byLoop)
}

func (th *thread) loadVarArgs(f *frame, slot, wanted int) {
	first := int(f.slot) + 1 + f.closure.prototype.parameters
	if wanted == allResults {
		th.vm.charge(int(f.base-f.slot) / slotsPerUnit)
		th.ensure(int(f.base - f.slot))
	}
	th.moveResults(slot, wanted, first, int(f.base)-first)
}
