package vm

// This file is the only way in to go-lua's private side: mirrors of its structures, links to a few
// of its functions, and its table of instruction handlers. TestMirrorsMatchGoLua fails if the
// pinned version's layout changes. A mirror keeps go-lua's field names; unused fields are blank.

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	lua "github.com/Shopify/go-lua"
)

// state mirrors lua.State.
type state struct {
	_               error
	_               bool
	top             int
	_               unsafe.Pointer
	callInfo        *callInfo
	_               int
	stackLast       int
	stack           []Value
	_, _            int
	_               byte
	allowHook       bool
	_               bool
	_               int
	hookCount       int // the instructions left in the budget, plus one
	_               lua.Hook
	upValues        *openUpValue
	_               int
	baseCallInfo    callInfo
	protectFunction func()
}

type callInfo struct {
	function, top, resultCount int
	previous                   *callInfo
	_                          *callInfo
	callStatus                 byte
	depth                      int32 // ours: it lies in go-lua's padding
	*luaCallInfo
	_ unsafe.Pointer
}

type luaCallInfo struct {
	frame   []Value
	savedPC int
	code    []instruction
}

type luaClosure struct {
	prototype *prototype
	upValues  []*upValue
}

// upValue's home is the value once closed, and a place in a stack until then.
type upValue struct{ home Value }

type openUpValue struct {
	upValue *upValue
	next    *openUpValue
}

type prototype struct {
	constants      []Value
	code           []instruction
	prototypes     []prototype
	lineInfo       []int32
	_              []struct{}
	upValues       []upValueDesc
	_              unsafe.Pointer
	source         string
	lineDefined    int
	_              int
	parameterCount int
	maxStackSize   int
	_              bool
}

type upValueDesc struct {
	name    string
	isLocal bool
	index   int
}

// engine is the argument of go-lua's instruction handlers.
type engine struct {
	frame     []Value
	closure   *closure
	constants []Value
	callInfo  *callInfo
	l         *thread
}

// A handler runs one instruction, and returns the next with its handler.
type handler func(*engine, instruction) (handler, instruction)

const (
	statusReentry = 1 << 2  // the frame's caller runs in the same dispatch loop
	statusTail    = 1 << 6  // the frame replaced its caller's
	maxStackSlots = 999_000 // just short of where go-lua raises an error of its own
)

//go:linkname handlers github.com/Shopify/go-lua.jumpTable
var handlers []handler

//go:linkname preCall github.com/Shopify/go-lua.(*State).preCall
func preCall(th *thread, function, resultCount int) bool

//go:linkname growStack github.com/Shopify/go-lua.(*State).growStack
func growStack(th *thread, slots int)

//go:linkname findUpValue github.com/Shopify/go-lua.(*State).findUpValue
func findUpValue(th *thread, slot int) *upValue

//go:linkname closeUpValues github.com/Shopify/go-lua.(*State).close
func closeUpValues(th *thread, fromSlot int)

//go:linkname upValueOf github.com/Shopify/go-lua.(*luaClosure).upValue
func upValueOf(c *closure, index int) any

//go:linkname lastLoad github.com/Shopify/go-lua.(*prototype).lastLoad
func lastLoad(p *prototype, register, pc int) (loadPC int, found bool)

//go:linkname localName github.com/Shopify/go-lua.(*prototype).localName
func localName(p *prototype, number, pc int) (string, bool)

// stockHandlers are go-lua's own, as they were before init.
var stockHandlers []handler

// The handlers are shared by the whole process, in which only this package uses go-lua.
func init() {
	stockHandlers = slices.Clone(handlers)
	for op, replacement := range replacedHandlers() {
		handlers[op] = replacement
	}
}

// closure is a Lua function. go-lua sees only its first field.
type closure struct {
	luaClosure
	object
}

// boxed is the layout of a Value.
type boxed struct{ kind, data unsafe.Pointer }

func (v *Value) unbox() *boxed { return (*boxed)(unsafe.Pointer(v)) }

// closureKind and openKind identify go-lua's *luaClosure and stackLocation inside a Value.
var closureKind, openKind = func() (unsafe.Pointer, unsafe.Pointer) {
	l := lua.NewState()
	if err := l.Load(strings.NewReader(""), "=", "text"); err != nil {
		panic(err)
	}
	function := Value{l.ToValue(-1)}
	return function.unbox().kind, findUpValue(new(thread), 0).home.unbox().kind
}()

func (c *closure) value() (v Value) {
	*v.unbox() = boxed{closureKind, unsafe.Pointer(c)}
	return v
}

// closure is the Lua function in v, or nil.
func (v Value) closure() *closure {
	if b := v.unbox(); b.kind == closureKind {
		return (*closure)(b.data)
	}
	return nil
}

func (u *upValue) isOpen() bool { return u.home.unbox().kind == openKind }

// pruneUpValues unlinks the closed upvalues that go-lua leaves in its list of open ones, where
// they would leak and slow every return. It reports how many are open.
func (th *thread) pruneUpValues() (open int) {
	for link := &th.upValues; *link != nil; {
		if (*link).upValue.isOpen() {
			link = &(*link).next
			open++
		} else {
			*link = (*link).next
		}
	}
	return open
}

// initState makes the thread a fresh lua.State whose count hook enforces the budget.
func (th *thread) initState() {
	l := (*lua.State)(unsafe.Pointer(th))
	*l = *lua.NewState()
	th.callInfo = &th.baseCallInfo
	th.protectFunction = func() {} // without one, go-lua logs its errors as uncaught
	lua.SetDebugHook(l, func(*lua.State, lua.Debug) { th.interrupt() }, lua.MaskCount, 1)
}

// parse runs go-lua's compiler. The line of a syntax error is 0 if it is not known.
func parse(source string) (main *prototype, line int, err error) {
	tooComplex := errors.New("function or expression too complex")
	defer func() {
		if recover() != nil { // the compiler reports some of its limits by failed assertions
			main, err = nil, tooComplex
		}
	}()
	l := lua.NewState()
	switch err := l.Load(strings.NewReader(source), "=", "text"); {
	case err == nil:
		return (*luaClosure)((&Value{l.ToValue(-1)}).unbox().data).prototype, 0, nil
	case errors.Is(err, lua.SyntaxError):
		message, _ := l.ToString(-1)
		_, _ = fmt.Sscanf(message, ":%d:", &line)
		return nil, line, errors.New(strings.TrimPrefix(message, fmt.Sprintf(":%d: ", line)))
	}
	return nil, 0, tooComplex
}

// instruction is one word of Lua 5.2 bytecode.
type instruction uint32

type opcode uint8

const (
	opMove       opcode = 0
	opLoadK      opcode = 1
	opLoadKX     opcode = 2
	opGetUpValue opcode = 5
	opGetTabUp   opcode = 6
	opGetTable   opcode = 7
	opSetTabUp   opcode = 8
	opSetTable   opcode = 10
	opNewTable   opcode = 11
	opSelf       opcode = 12
	opAdd        opcode = 13
	opSub        opcode = 14
	opMul        opcode = 15
	opDiv        opcode = 16
	opMod        opcode = 17
	opPow        opcode = 18
	opNegate     opcode = 19
	opLen        opcode = 21
	opConcat     opcode = 22
	opEqual      opcode = 24
	opLess       opcode = 25
	opLessEqual  opcode = 26
	opCall       opcode = 29
	opTailCall   opcode = 30
	opReturn     opcode = 31
	opForPrep    opcode = 33
	opIterate    opcode = 34
	opSetList    opcode = 36
	opClosure    opcode = 37
	opVarArg     opcode = 38
	opExtraArg   opcode = 39

	constantBit   = 1 << 8 // set in an operand that names a constant rather than a register
	maxRegisters  = 250
	itemsPerFlush = 50 // the items that one SETLIST stores
)

func (i instruction) op() opcode { return opcode(i & 0x3f) }
func (i instruction) a() int     { return int(i >> 6 & 0xff) }
func (i instruction) b() int     { return int(i >> 23) }
func (i instruction) c() int     { return int(i >> 14 & 0x1ff) }
func (i instruction) bx() int    { return int(i >> 14) }
func (i instruction) ax() int    { return int(i >> 6) }

// mendLongLoads repairs the loading of constants past the 262,144th, for which go-lua's compiler
// writes the operand of LOADKX but the opcode of LOADK.
func (p *prototype) mendLongLoads() {
	for pc := 1; pc < len(p.code); pc++ {
		if p.code[pc].op() == opExtraArg && p.code[pc-1].op() == opLoadK {
			p.code[pc-1] += instruction(opLoadKX - opLoadK)
		}
	}
}

// base is the stack slot of the frame's first register.
func (ci *callInfo) base() int { return ci.top - len(ci.frame) }

// pc is the position of the instruction that the frame is running.
func (ci *callInfo) pc() int { return max(ci.savedPC-1, 0) }

func (ci *callInfo) fetch() instruction {
	ci.savedPC++
	return ci.code[ci.savedPC-1]
}

// enter points the engine at the thread's newest frame.
func (e *engine) enter() {
	e.callInfo = e.l.callInfo
	e.frame = e.callInfo.frame
	e.closure = e.l.stack[e.callInfo.function].closure()
	e.constants = e.closure.prototype.constants
}

// next counts an instruction and fetches the one after it. It reads the frame again, because a call
// may have moved the stack.
func (e *engine) next() (handler, instruction) {
	if e.l.hookCount--; e.l.hookCount == 0 {
		e.l.interrupt()
	}
	e.frame = e.callInfo.frame
	i := e.callInfo.fetch()
	return handlers[i.op()], i
}

// result stores an instruction's result in its register A.
func (e *engine) result(i instruction, v Value) (handler, instruction) {
	e.callInfo.frame[i.a()] = v
	return e.next()
}

func (e *engine) operand(field int) Value {
	if field&constantBit != 0 {
		return e.constants[field&^constantBit]
	}
	return e.frame[field]
}
