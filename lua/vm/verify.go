package vm

import "moonstone/lua/internal/bytecode"

// maxRegisters is reference Lua's limit. go-lua has none, and lets its operands overflow.
const maxRegisters = 250

// verify gives the first function, f or one inside it, whose code could reach outside its registers,
// constants, upvalues or instructions; or nil. The interpreter relies on that in place of bounds checks.
func verify(f *bytecode.Function) (faulty *bytecode.Function) {
	fixLongLoads(f.Code)
	v := verifier{f: f, sound: len(f.Code) > 0 && f.Code[len(f.Code)-1].Op() == bytecode.Return}
	v.registers(0, f.Parameters)
	for pc, i := range f.Code {
		v.instruction(pc, i)
	}
	for _, inner := range f.Functions {
		for _, from := range inner.UpValues {
			if from.InRegister {
				v.registers(from.Index, 1)
			} else {
				v.upValue(from.Index)
			}
		}
	}
	if !v.sound || f.Registers >= maxRegisters {
		return f
	}
	for _, inner := range f.Functions {
		if faulty := verify(inner); faulty != nil {
			return faulty
		}
	}
	return nil
}

// fixLongLoads repairs the loading of constants past the 262,144th, for which go-lua's compiler
// writes the operand of LOADKX but the opcode of LOADK.
func fixLongLoads(code []bytecode.Instruction) {
	for pc := 1; pc < len(code); pc++ {
		if code[pc].Op() == bytecode.ExtraArg && code[pc-1].Op() == bytecode.LoadK {
			code[pc-1] += bytecode.Instruction(bytecode.LoadKX - bytecode.LoadK)
		}
	}
}

type verifier struct {
	f     *bytecode.Function
	sound bool
}

func (v *verifier) require(condition bool) { v.sound = v.sound && condition }

// registers widens the frame to hold them. The size that a chunk states is one byte, and may have wrapped.
func (v *verifier) registers(first, count int) { v.f.Registers = max(v.f.Registers, first+count) }

func (v *verifier) upValue(index int)  { v.require(index < len(v.f.UpValues)) }
func (v *verifier) constant(index int) { v.require(index < len(v.f.Constants)) }
func (v *verifier) target(pc int)      { v.require(0 <= pc && pc < len(v.f.Code)) }

func (v *verifier) operands(fields ...int) {
	for _, field := range fields {
		if field&bytecode.ConstantBit != 0 {
			v.constant(field &^ bytecode.ConstantBit)
		} else {
			v.registers(field, 1)
		}
	}
}

func (v *verifier) followedBy(pc int, op bytecode.Op) bool {
	v.require(pc+2 < len(v.f.Code) && v.f.Code[pc+1].Op() == op)
	return v.sound
}

func (v *verifier) instruction(pc int, i bytecode.Instruction) {
	a, b, c := i.A(), i.B(), i.C()
	fromA := 1 // how many registers it uses from A on
	switch i.Op() {
	case bytecode.Move, bytecode.Negate, bytecode.Not, bytecode.Len:
		v.registers(b, 1)
	case bytecode.LoadK:
		v.constant(i.Bx())
	case bytecode.LoadKX:
		if v.followedBy(pc, bytecode.ExtraArg) {
			v.constant(v.f.Code[pc+1].Ax())
		}
	case bytecode.LoadBool:
		v.target(pc + 1 + c)
	case bytecode.LoadNil:
		fromA = b + 1
	case bytecode.GetUpValue, bytecode.SetUpValue:
		v.upValue(b)
	case bytecode.GetTabUp:
		v.upValue(b)
		v.operands(c)
	case bytecode.SetTabUp:
		fromA = -a
		v.upValue(a)
		v.operands(b, c)
	case bytecode.Self:
		fromA = 2
		fallthrough
	case bytecode.GetTable:
		v.registers(b, 1)
		v.operands(c)
	case bytecode.SetTable, bytecode.Add, bytecode.Sub, bytecode.Mul, bytecode.Div, bytecode.Mod, bytecode.Pow:
		v.operands(b, c)
	case bytecode.Concat:
		v.registers(max(b, c), 1)
	case bytecode.Equal, bytecode.Less, bytecode.LessEqual:
		v.operands(b, c)
		v.followedBy(pc, bytecode.Jump)
	case bytecode.Test, bytecode.TestSet:
		if v.followedBy(pc, bytecode.Jump) && i.Op() == bytecode.TestSet {
			v.registers(b, 1)
		}
	case bytecode.Jump:
		fromA = -a
		v.target(pc + 1 + i.Offset())
	case bytecode.Call, bytecode.TailCall:
		fromA = max(1, b, c-1)
	case bytecode.Return, bytecode.VarArg:
		fromA = max(b-1, 0)
	case bytecode.ForLoop, bytecode.ForPrep:
		fromA = 4
		v.target(pc + 1 + i.Offset())
	case bytecode.IterateCall:
		fromA = 3 + max(3, c)
	case bytecode.IterateLoop:
		fromA = 2
		v.target(pc + 1 + i.Offset())
	case bytecode.SetList:
		if fromA = b + 1; c == 0 {
			v.followedBy(pc, bytecode.ExtraArg)
		}
	case bytecode.Closure:
		v.require(i.Bx() < len(v.f.Functions))
	case bytecode.ExtraArg:
		fromA = -a
	default:
		v.require(i.Op() == bytecode.NewTable)
	}
	v.registers(a, fromA)
}
