package bytecode

// Instruction is one word of code.
type Instruction uint32

// Op is what an instruction does.
type Op uint8

// The operations of Lua 5.2.
const (
	Move Op = iota
	LoadK
	LoadKX
	LoadBool
	LoadNil
	GetUpValue
	GetTabUp
	GetTable
	SetTabUp
	SetUpValue
	SetTable
	NewTable
	Self
	Add
	Sub
	Mul
	Div
	Mod
	Pow
	Negate
	Not
	Len
	Concat
	Jump
	Equal
	Less
	LessEqual
	Test
	TestSet
	Call
	TailCall
	Return
	ForLoop
	ForPrep
	IterateCall
	IterateLoop
	SetList
	Closure
	VarArg
	ExtraArg
)

// ConstantBit is set in an operand B or C that names a constant rather than a register.
const ConstantBit = 1 << 8

// Op is the operation.
func (i Instruction) Op() Op { return Op(i & 0x3f) }

// A is the first operand.
func (i Instruction) A() int { return int(i >> 6 & 0xff) }

// B is the second operand.
func (i Instruction) B() int { return int(i >> 23) }

// C is the third operand.
func (i Instruction) C() int { return int(i >> 14 & 0x1ff) }

// Bx is B and C as one number.
func (i Instruction) Bx() int { return int(i >> 14) }

// Ax is A, B and C as one number.
func (i Instruction) Ax() int { return int(i >> 6) }

// Offset is how far a jump goes, from the next instruction.
func (i Instruction) Offset() int { return i.Bx() - (1<<17 - 1) }

// Writes is the registers, from first up to end, that the instruction may assign. A call may use all
// above its function.
func (i Instruction) Writes() (first, end int) {
	const registers = 256
	switch a := i.A(); i.Op() {
	case SetTabUp, SetUpValue, SetTable, Jump, Equal, Less, LessEqual, Test, Return, SetList, ExtraArg:
		return 0, 0
	case LoadNil:
		return a, min(a+i.B()+1, registers)
	case Self:
		return a, a + 2
	case Call, TailCall, ForLoop, ForPrep, IterateCall, VarArg:
		return a, registers
	default:
		return a, a + 1
	}
}
