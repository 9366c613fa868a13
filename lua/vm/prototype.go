package vm

import (
	"unsafe"

	"moonstone/lua/internal/bytecode"
)

// prototype is a compiled function. Its instructions hold inline caches, so it belongs to one VM.
type prototype struct {
	code       []instruction // one that never runs, so that a frame can stand before the first; then the bytecode's
	constants  []packed
	parameters int
	registers  int
	variadic   bool
	functions  []*prototype
	upValues   []bytecode.UpValue

	source string
	line   int
	lines  []int
	locals []bytecode.Local
	names  []name // keeps the constants interned
}

func newPrototype(f *bytecode.Function) *prototype {
	p := &prototype{
		code: make([]instruction, 1+len(f.Code)), constants: make([]packed, len(f.Constants)),
		parameters: f.Parameters, registers: f.Registers, variadic: f.Variadic, upValues: f.UpValues,
		line: f.Line, lines: f.Lines, locals: f.Locals,
	}
	for n, constant := range f.Constants {
		switch constant := constant.(type) {
		case bool:
			p.constants[n] = packBool(constant)
		case float64:
			p.constants[n] = packNumber(constant)
		case string:
			p.constants[n] = packString(constant)
			if n < bytecode.ConstantBit && len(constant) < longString { // it can be an instruction's key
				interned := intern(constant)
				p.constants[n], p.names = interned.packed, append(p.names, interned)
			}
		}
	}
	for pc := range f.Code {
		p.code[1+pc] = p.decode(f.Code[pc:])
	}
	for _, inner := range f.Functions {
		p.functions = append(p.functions, newPrototype(inner))
	}
	return p
}

// pcOf is the position of one of its instructions in the bytecode.
func (p *prototype) pcOf(i *instruction) int {
	return max(int((uintptr(unsafe.Pointer(i))-uintptr(unsafe.Pointer(&p.code[0])))/instructionSize)-1, 0)
}

// bytecodeAt is the instruction at pc as it was compiled.
func (p *prototype) bytecodeAt(pc int) bytecode.Instruction { return p.code[1+pc].source }

func (p *prototype) constantWindow() window {
	return window{unsafe.Pointer(unsafe.SliceData(p.constants))}
}

// window is a frame's registers or a function's constants, addressed by byte and with no bounds
// check: verify has made those.
type window struct{ first unsafe.Pointer }

func (w window) at(offset uint16) *packed { return (*packed)(unsafe.Add(w.first, offset)) }
