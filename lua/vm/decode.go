package vm

import (
	"unsafe"

	"moonstone/lua/internal/bytecode"
)

// instruction is one word of bytecode, decoded for execute's usual case. Any other case is run by
// step, from the source.
type instruction struct {
	op       opcode
	constant uint8  // constantB and constantC, for the operands that name constants
	a, b, c  uint16 // as a rule, the byte offsets of registers or constants
	x        int32  // a jump in bytes, a count, or an inline cache: where the key was last found
	source   bytecode.Instruction
}

const (
	instructionSize = unsafe.Sizeof(instruction{})
	packedSize      = uint16(unsafe.Sizeof(packed{}))

	constantB, constantC = 1, 2
)

func (i *instruction) next() *instruction {
	return (*instruction)(unsafe.Add(unsafe.Pointer(i), instructionSize))
}

// jump is the instruction before the jump's target.
func (i *instruction) jump() *instruction { return (*instruction)(unsafe.Add(unsafe.Pointer(i), i.x)) }

type opcode uint8

// In the names, R is a register and K a constant number. A field or a global has a short constant
// string for its key. An item has any other key, and an up item is one of a table in an upvalue.
const (
	opOther opcode = iota // always left to step
	opMove
	opLoadK
	opLoadBool
	opLoadNil
	opGetUpValue
	opSetUpValue
	opGetGlobal
	opGetField
	opGetItem
	opGetUpItem
	opSelf
	opSetGlobal
	opSetField
	opSetItem
	opSetUpItem
	opAddRR
	opAddRK
	opSubRR
	opSubRK
	opSubKR
	opMulRR
	opMulRK
	opDivRR
	opDivRK
	opDivKR
	opModRR
	opModRK
	opNegate
	opNot
	opLen
	opJump
	opEqual
	opLessRR
	opLessRK
	opLessKR
	opLessEqualRR
	opLessEqualRK
	opLessEqualKR
	opTest
	opTestSet
	opCall
	opReturn
	opReturnOne
	opForLoop
	opIterateLoop
)

var plainOpcodes = [bytecode.ExtraArg + 1]opcode{
	bytecode.Move: opMove, bytecode.Negate: opNegate, bytecode.Not: opNot, bytecode.Len: opLen,
	bytecode.GetTable: opGetItem, bytecode.SetTable: opSetItem, bytecode.Equal: opEqual,
	bytecode.Test: opTest, bytecode.TestSet: opTestSet, bytecode.ForLoop: opForLoop, bytecode.IterateLoop: opIterateLoop,
}

// numericOpcodes has the forms RR, RK and KR. Where KR is the same as RK, the operands are swapped.
var numericOpcodes = [bytecode.ExtraArg + 1][3]opcode{
	bytecode.Add: {opAddRR, opAddRK, opAddRK}, bytecode.Sub: {opSubRR, opSubRK, opSubKR},
	bytecode.Mul: {opMulRR, opMulRK, opMulRK}, bytecode.Div: {opDivRR, opDivRK, opDivKR},
	bytecode.Mod:       {opModRR, opModRK, opOther},
	bytecode.Less:      {opLessRR, opLessRK, opLessKR},
	bytecode.LessEqual: {opLessEqualRR, opLessEqualRK, opLessEqualKR},
}

func offsetOf(field int) uint16 { return uint16(field&^bytecode.ConstantBit) * packedSize }

func bytesOf(instructions int) int32 { return int32(instructions) * int32(instructionSize) }

// constantAt is the constant that an operand names, or nil.
func (p *prototype) constantAt(field int) packed {
	if field&bytecode.ConstantBit == 0 {
		return packedNil
	}
	return p.constants[field&^bytecode.ConstantBit]
}

func (p *prototype) isName(field int) bool {
	key := p.constantAt(field)
	return key.isString() && key.length() < longString
}

// decode prepares the first instruction of code.
func (p *prototype) decode(code []bytecode.Instruction) instruction {
	s := code[0]
	i := instruction{op: plainOpcodes[s.Op()], a: offsetOf(s.A()), b: offsetOf(s.B()), c: offsetOf(s.C()), source: s}
	i.constant = uint8(s.B()/bytecode.ConstantBit*constantB | s.C()/bytecode.ConstantBit*constantC)
	if forms := numericOpcodes[s.Op()]; forms[0] != opOther {
		p.chooseForm(&i, forms)
	}
	switch s.Op() {
	case bytecode.LoadK:
		if s.Bx() < 1<<16/int(packedSize) {
			i.op, i.b = opLoadK, uint16(s.Bx())*packedSize
		}
	case bytecode.LoadBool:
		i.op, i.x = opLoadBool, bytesOf(s.C())
	case bytecode.LoadNil:
		i.op, i.b = opLoadNil, i.a+i.b
	case bytecode.GetUpValue:
		i.op, i.b = opGetUpValue, uint16(s.B())
	case bytecode.SetUpValue:
		i.op, i.b = opSetUpValue, uint16(s.B())
	case bytecode.GetTabUp:
		if i.op, i.b = opGetUpItem, uint16(s.B()); p.isName(s.C()) {
			i.op = opGetGlobal
		}
	case bytecode.SetTabUp:
		if i.op, i.a = opSetUpItem, uint16(s.A()); p.isName(s.B()) {
			i.op = opSetGlobal
		}
	case bytecode.GetTable:
		if p.isName(s.C()) {
			i.op = opGetField
		}
	case bytecode.Self:
		if p.isName(s.C()) {
			i.op = opSelf
		}
	case bytecode.SetTable:
		if p.isName(s.B()) {
			i.op = opSetField
		}
	case bytecode.Jump:
		if s.A() == 0 {
			i.op, i.x = opJump, bytesOf(s.Offset())
		}
	case bytecode.Equal, bytecode.Less, bytecode.LessEqual, bytecode.Test, bytecode.TestSet:
		// It takes the jump that follows by itself, unless that closes upvalues.
		if i.x = bytesOf(1 + code[1].Offset()); code[1].A() != 0 {
			i.op = opOther
		}
	case bytecode.ForLoop, bytecode.IterateLoop:
		i.x = bytesOf(s.Offset())
	case bytecode.Call:
		i.op, i.b, i.c, i.x = opCall, uint16(s.B()), fateUnknown, int32(s.C()-1)
	case bytecode.Return:
		if i.op, i.b = opReturn, uint16(s.B()); s.B() == 2 {
			i.op = opReturnOne
		}
	}
	return i
}

func (p *prototype) chooseForm(i *instruction, forms [3]opcode) {
	switch {
	case i.constant == 0:
		i.op = forms[0]
	case i.constant == constantC && p.constantAt(i.source.C()).isNumber():
		i.op = forms[1]
	case i.constant == constantB && p.constantAt(i.source.B()).isNumber():
		if i.op = forms[2]; i.op == forms[1] {
			i.b, i.c = i.c, i.b
		}
	}
}
