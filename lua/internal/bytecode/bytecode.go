// Package bytecode reads compiled Lua 5.2, for the VM to run and for check to outline.
package bytecode

import (
	"encoding/binary"
	"errors"
	"math"
	"strings"
)

// Function is a compiled function. That of a whole file has the Line 0.
type Function struct {
	Line       int
	Parameters int
	Variadic   bool
	Registers  int
	Code       []Instruction
	Lines      []int // of each instruction
	Constants  []any // each nil, a bool, a float64 or a string
	Functions  []*Function
	UpValues   []UpValue
	Locals     []Local // in the order they begin, the parameters first
}

// UpValue is a variable of an enclosing function: one of its registers, or else of its upvalues.
type UpValue struct {
	Name       string
	InRegister bool
	Index      int
}

// Local is a variable that exists from the instruction Start up to End. It has the first register
// that no earlier one has then.
type Local struct {
	Name       string
	Start, End int
}

const (
	signature   = "\x1bLua\x52"
	headerBytes = 18
	// depthMax is more than the compiler allows.
	depthMax = 256

	tagBool, tagNumber, tagString = 1, 3, 4
)

var errMalformed = errors.New("not a whole chunk of Lua 5.2 bytecode")

// Read decodes a chunk that was written on this machine. It does not verify the instructions.
func Read(chunk []byte) (*Function, error) {
	r := reader{rest: chunk}
	if !strings.HasPrefix(string(r.bytes(headerBytes)), signature) {
		return nil, errMalformed
	}
	if main := r.function(0); !r.failed && len(r.rest) == 0 {
		return main, nil
	}
	return nil, errMalformed
}

// reader gives zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) bytes(n int) []byte {
	if r.failed = r.failed || n > len(r.rest); r.failed {
		return make([]byte, 8)
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() int      { return int(r.bytes(1)[0]) }
func (r *reader) int() int       { return int(binary.NativeEndian.Uint32(r.bytes(4))) }
func (r *reader) uint64() uint64 { return binary.NativeEndian.Uint64(r.bytes(8)) }

// string drops the closing zero, which an empty one lacks.
func (r *reader) string() string {
	text := r.bytes(int(min(r.uint64(), math.MaxInt32)))
	return string(text[:max(0, len(text)-1)])
}

func list[T any](r *reader, element func() T) (elements []T) {
	for count := r.int(); count > 0 && !r.failed; count-- {
		elements = append(elements, element())
	}
	return elements
}

func (r *reader) function(depth int) *Function {
	r.failed = r.failed || depth > depthMax
	f := &Function{Line: r.int()}
	r.int() // the last line
	f.Parameters, f.Variadic, f.Registers = r.byte(), r.byte() != 0, r.byte()
	f.Code = list(r, func() Instruction { return Instruction(r.int()) })
	f.Constants = list(r, r.constant)
	f.Functions = list(r, func() *Function { return r.function(depth + 1) })
	f.UpValues = list(r, func() UpValue { return UpValue{InRegister: r.byte() != 0, Index: r.byte()} })
	r.string() // the file
	f.Lines = list(r, r.int)
	f.Locals = list(r, func() Local { return Local{r.string(), r.int(), r.int()} })
	names := list(r, r.string)
	if r.failed = r.failed || len(names) != len(f.UpValues) || len(f.Lines) != len(f.Code); !r.failed {
		for i, name := range names {
			f.UpValues[i].Name = name
		}
	}
	return f
}

func (r *reader) constant() any {
	switch r.byte() {
	case tagBool:
		return r.byte() != 0
	case tagNumber:
		return math.Float64frombits(r.uint64())
	case tagString:
		return r.string()
	}
	return nil
}
