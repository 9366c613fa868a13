package vm

import (
	"slices"

	"moonstone/lua/internal/bytecode"
)

// Most of a think's garbage would be tables that it reads a field or two of, as in
// "local where = mobile.location(prey)". Where the caller's code shows that it can do nothing else with the
// result, the table is lent by the thread, and serves its next hook again.

// loansMax is how many tables a thread lends to one hook.
const loansMax = 8

type loan struct {
	Table
	entries [inlineEntries]pair
	items   [inlineEntries]packed
}

// NewResult is VM.NewTable for a table that the function gives as its first result, and neither keeps nor
// puts anywhere else. It costs the script the same, but often allocates nothing.
func (c *Call) NewResult(arraySize, hashSize int) *Table {
	th, vm := c.th, c.th.vm
	if max(arraySize, hashSize) > inlineEntries || th.lent == loansMax || th.resumer != nil || !c.resultIsOnlyRead() {
		return vm.NewTable(arraySize, hashSize)
	}
	if th.lent == len(th.loans) {
		th.loans = append(th.loans, new(loan))
	}
	l := th.loans[th.lent]
	th.lent++
	vm.allocate(tableBytes)
	l.Table = Table{object: vm.newObject(), vm: vm, array: l.items[:0:arraySize], hash: orderedHash{entries: l.entries[:0:hashSize]}}
	return &l.Table
}

// NewResultRecord is VM.NewRecord on the terms of NewResult.
func (c *Call) NewResultRecord(shape Shape, values ...Value) *Table {
	return c.NewResult(0, len(shape)).fill(shape, values)
}

// dropLoans leaves what was lent to the collector, so that a hook that waits keeps only what it uses.
func (th *thread) dropLoans() { th.loans, th.lent = nil, 0 }

// What becomes of a call's result. Its instruction keeps that in c.
const (
	fateUnknown = iota
	fateRead
	fateKept
)

func (c *Call) resultIsOnlyRead() bool {
	if !c.fromLua || c.wanted != 1 {
		return false
	}
	f := &c.th.frames[c.depth]
	call := f.at
	if call.c == fateUnknown {
		if call.c = fateKept; f.closure.prototype.onlyReads(call.source.A(), f.pc()+1) {
			call.c = fateRead
		}
	}
	return call.c == fateRead
}

// onlyReads reports whether, from an instruction on, a register's plain table can only be indexed, measured
// or tested before it is lost. It gives up on long code.
func (p *prototype) onlyReads(register, from int) bool {
	const examinedMax = 128
	reached := append(make([]int, 0, examinedMax+2), from)
	for n := 0; n < len(reached); n++ {
		i := p.bytecodeAt(reached[n])
		if len(reached) > examinedMax || p.passesOn(i, register) {
			return false
		}
		if loses(i, register) {
			continue
		}
		for _, next := range successors(i, reached[n]) {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return true
}

// passesOn reports whether an instruction may copy or change a register's table, or show it to a function.
func (p *prototype) passesOn(i bytecode.Instruction, register int) bool {
	a, b, c := i.A(), i.B(), i.C()
	// among takes a negative count for all up to the top.
	among := func(first, count int) bool { return register >= first && (count < 0 || register < first+count) }
	switch i.Op() {
	case bytecode.LoadK, bytecode.LoadKX, bytecode.LoadBool, bytecode.LoadNil, bytecode.GetUpValue, bytecode.NewTable,
		bytecode.Not, bytecode.Len, bytecode.Test, bytecode.Jump, bytecode.VarArg, bytecode.ExtraArg:
		return false
	case bytecode.GetTable, bytecode.GetTabUp:
		return c == register
	case bytecode.Move, bytecode.Negate, bytecode.TestSet:
		return b == register
	case bytecode.Equal: // a constant has no __eq
		return (b == register || c == register) && (b|c)&bytecode.ConstantBit == 0
	case bytecode.SetUpValue:
		return a == register
	case bytecode.SetTable:
		return a == register || b == register || c == register
	case bytecode.Concat:
		return among(b, c-b+1)
	case bytecode.Call, bytecode.TailCall:
		return a == register || among(a+1, b-1)
	case bytecode.Return:
		return among(a, b-1)
	case bytecode.SetList:
		return among(a, -1)
	case bytecode.ForPrep, bytecode.ForLoop, bytecode.IterateCall, bytecode.IterateLoop:
		return among(a, 3)
	case bytecode.Closure:
		return slices.ContainsFunc(p.functions[i.Bx()].upValues, func(u bytecode.UpValue) bool { return u.InRegister && u.Index == register })
	}
	return b == register || c == register
}

// loses reports whether a register's value is surely out of reach after an instruction.
func loses(i bytecode.Instruction, register int) bool {
	switch i.Op() {
	case bytecode.Return:
		return true
	case bytecode.TestSet, bytecode.ForLoop, bytecode.ForPrep, bytecode.IterateCall, bytecode.IterateLoop, bytecode.VarArg:
		return false
	}
	first, end := i.Writes()
	return first <= register && register < end
}

// successors is the instructions that may run after the one at pc.
func successors(i bytecode.Instruction, pc int) []int {
	switch i.Op() {
	case bytecode.Jump, bytecode.ForPrep:
		return []int{pc + 1 + i.Offset()}
	case bytecode.ForLoop, bytecode.IterateLoop:
		return []int{pc + 1, pc + 1 + i.Offset()}
	case bytecode.Equal, bytecode.Less, bytecode.LessEqual, bytecode.Test, bytecode.TestSet:
		return []int{pc + 1, pc + 2}
	case bytecode.LoadBool:
		return []int{pc + 1 + i.C()}
	}
	return []int{pc + 1}
}
