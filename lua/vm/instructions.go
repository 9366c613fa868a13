package vm

// replacedHandlers are the instructions that go-lua gets wrong, or runs outside any budget. Moves,
// loads, upvalues, jumps, tests and loops stay go-lua's; the last three here check, then call its own.
func replacedHandlers() map[opcode]handler {
	return map[opcode]handler{
		opGetTabUp: runGetTabUp, opGetTable: runGetTable, opSelf: runSelf,
		opSetTabUp: runSetTabUp, opSetTable: runSetTable,
		opNewTable: runNewTable, opSetList: runSetList, opLen: runLen, opConcat: runConcat,
		opAdd: runArithmetic, opSub: runArithmetic, opMul: runArithmetic, opDiv: runArithmetic,
		opMod: runArithmetic, opPow: runArithmetic, opNegate: runArithmetic,
		opEqual: runComparison, opLess: runComparison, opLessEqual: runComparison,
		opCall: runCall, opTailCall: runTailCall, opIterate: runIterate, opClosure: runClosure,
		opForPrep: runForPrep, opVarArg: runVarArg, opReturn: runReturn,
	}
}

func runGetTabUp(e *engine, i instruction) (handler, instruction) {
	return e.result(i, e.l.index(Value{upValueOf(e.closure, i.b())}, e.operand(i.c()), upValueOrigin(i.b())))
}

func runGetTable(e *engine, i instruction) (handler, instruction) {
	return e.result(i, e.l.index(e.frame[i.b()], e.operand(i.c()), origin(i.b())))
}

func runSelf(e *engine, i instruction) (handler, instruction) {
	receiver := e.frame[i.b()]
	method := e.l.index(receiver, e.operand(i.c()), origin(i.b()))
	e.callInfo.frame[i.a()+1] = receiver
	return e.result(i, method)
}

func runSetTabUp(e *engine, i instruction) (handler, instruction) {
	e.l.assign(Value{upValueOf(e.closure, i.a())}, e.operand(i.b()), e.operand(i.c()), upValueOrigin(i.a()))
	return e.next()
}

func runSetTable(e *engine, i instruction) (handler, instruction) {
	e.l.assign(e.frame[i.a()], e.operand(i.b()), e.operand(i.c()), origin(i.a()))
	return e.next()
}

func runNewTable(e *engine, i instruction) (handler, instruction) {
	return e.result(i, e.l.vm.NewTable(sizeHint(i.b()), sizeHint(i.c())).Value())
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

func runSetList(e *engine, i instruction) (handler, instruction) {
	th, batch := e.l, i.c()
	if batch == 0 {
		batch = e.callInfo.fetch().ax()
	}
	first := e.callInfo.base() + i.a() + 1
	if i.b() != 0 {
		th.top = first + i.b()
	}
	t, _ := e.frame[i.a()].AsTable()
	t.setList((batch-1)*itemsPerFlush+1, th.stack[first:th.top])
	th.top = e.callInfo.top
	return e.next()
}

func runLen(e *engine, i instruction) (handler, instruction) {
	return e.result(i, e.l.length(e.frame[i.b()], origin(i.b())))
}

func runConcat(e *engine, i instruction) (handler, instruction) {
	return e.result(i, e.l.concat(i.b(), i.c()))
}

func runArithmetic(e *engine, i instruction) (handler, instruction) {
	left, right := i.b(), i.c()
	if i.op() == opNegate {
		right = left
	}
	a, b := e.operand(left), e.operand(right)
	if x, ok := a.AsNumber(); ok {
		if y, ok := b.AsNumber(); ok {
			return e.result(i, Number(calculate(i.op(), x, y)))
		}
	}
	return e.result(i, e.l.arithmetic(i.op(), a, b, origin(left), origin(right)))
}

// runComparison skips the jump that follows unless the comparison comes out as operand A says.
func runComparison(e *engine, i instruction) (handler, instruction) {
	a, b := e.operand(i.b()), e.operand(i.c())
	var holds bool
	if i.op() == opEqual {
		holds = e.l.equal(a, b)
	} else {
		holds = e.l.less(a, b, i.op() == opLessEqual)
	}
	if holds != (i.a() != 0) {
		e.callInfo.savedPC++
	}
	return e.next()
}

// callee marks the end of a call instruction's arguments, and returns its function's slot.
func (e *engine) callee(i instruction) int {
	slot := e.callInfo.base() + i.a()
	if i.b() != 0 {
		e.l.top = slot + i.b()
	}
	return slot
}

func runCall(e *engine, i instruction) (handler, instruction) {
	th, slot, wanted := e.l, e.callee(i), i.c()-1
	if c := th.callable(slot, origin(i.a())); c != nil {
		th.pushFrame(c, slot, wanted)
		th.callInfo.callStatus |= statusReentry
		e.enter()
	} else if th.callHost(slot, wanted, true); wanted != allResults {
		th.top = e.callInfo.top
	}
	return e.next()
}

func runTailCall(e *engine, i instruction) (handler, instruction) {
	th, slot, ci := e.l, e.callee(i), e.callInfo
	c := th.callable(slot, origin(i.a()))
	if c == nil {
		th.callHost(slot, allResults, true) // the RETURN that follows passes the results on
		return e.next()
	}
	if len(e.closure.prototype.prototypes) > 0 {
		closeUpValues(th, ci.base())
	}
	th.ensure(c.frameSlots()) // may fail, so do it while the caller's frame is whole
	status := ci.callStatus
	th.top = ci.function + copy(th.stack[ci.function:], th.stack[slot:th.top])
	th.callInfo = ci.previous
	th.pushFrame(c, ci.function, ci.resultCount)
	th.callInfo.callStatus = status | statusTail
	e.enter()
	return e.next()
}

// runIterate calls a generic for's iterator; go-lua's TFORLOOP follows it.
func runIterate(e *engine, i instruction) (handler, instruction) {
	th, loop := e.l, e.frame[i.a():]
	if t, ok := loop[1].AsTable(); ok && loop[0] == th.vm.next && i.c() <= 2 {
		loop[3], loop[4] = th.nextPair(t, loop[2])
		return e.next()
	}
	copy(loop[3:6], loop)
	slot := e.callInfo.base() + i.a() + 3
	th.top = slot + 3
	th.call(slot, i.c())
	th.top = e.callInfo.top
	return e.next()
}

func runForPrep(e *engine, i instruction) (handler, instruction) {
	for offset, name := range [...]string{"initial value", "limit", "step"} {
		if register := &e.frame[i.a()+offset]; register.Kind() != KindNumber {
			f, ok := e.l.vm.toNumber(*register)
			if !ok {
				e.l.raise("'for' %s must be a number", name)
			}
			*register = Number(f)
		}
	}
	return stockHandlers[opForPrep](e, i)
}

// runClosure always makes a new function: go-lua's cache confuses upvalues that hold equal values.
func runClosure(e *engine, i instruction) (handler, instruction) {
	th, p := e.l, &e.closure.prototype.prototypes[i.bx()]
	c := th.vm.newClosure(p, e.closure.owner)
	th.vm.spend(th.pruneUpValues() * (len(p.upValues) + 1) / slotsPerUnit)
	for n, from := range p.upValues {
		if from.isLocal {
			c.upValues[n] = findUpValue(th, e.callInfo.base()+from.index)
		} else {
			c.upValues[n] = e.closure.upValues[from.index]
		}
	}
	return e.result(i, c.value())
}

func runVarArg(e *engine, i instruction) (handler, instruction) {
	if i.b() == 0 {
		count := e.callInfo.base() - e.callInfo.function
		e.l.vm.charge(count / slotsPerUnit)
		e.l.ensure(count)
	}
	return stockHandlers[opVarArg](e, i)
}

func runReturn(e *engine, i instruction) (handler, instruction) {
	if i.b() == 0 {
		e.l.vm.charge((e.l.top - e.callInfo.base()) / slotsPerUnit)
	}
	return stockHandlers[opReturn](e, i)
}
