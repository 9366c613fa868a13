package vm

import (
	"fmt"
	"math"
	"unique"
	"unsafe"

	"github.com/cespare/xxhash/v2"
)

// packed is a value as stacks, tables and constants hold it: two words, and no box.
//
//	          ref                  bits
//	nil       nil                  0
//	boolean   falseMark, trueMark  its tag
//	number    numberMark           the float64
//	string    its bytes            its tag, length and hash
//	object    the object           its tag
//
// The collector always finds a real pointer in ref. A number can have any bits, so a test of the tag
// goes with a test of ref. No other value's bits spell a NaN, which lets Value compare them as a float.
type packed struct {
	ref  unsafe.Pointer
	bits uint64
}

// The tags. Each is its Kind, but for the second sort of function.
const (
	tagBool    = uint64(KindBool)
	tagString  = uint64(KindString)
	tagTable   = uint64(KindTable)
	tagClosure = uint64(KindFunction)
	tagThread  = uint64(KindThread)
	tagHost    = tagThread + 1

	tagMask     = 7
	lengthShift = 3
	hashShift   = lengthShift + 32
	hashMask    = 1<<(62-hashShift) - 1

	// longString is the length from which a string is hashed only when it serves as a key.
	longString = bytesPerUnit
)

// marks lends its addresses to the values that have no memory of their own.
var marks struct{ number, no, yes, text byte }

func numberMark() unsafe.Pointer { return unsafe.Pointer(&marks.number) }
func falseMark() unsafe.Pointer  { return unsafe.Pointer(&marks.no) }
func trueMark() unsafe.Pointer   { return unsafe.Pointer(&marks.yes) }
func stringMark() unsafe.Pointer { return unsafe.Pointer(&marks.text) }

var packedNil packed

func packBool(b bool) packed {
	if b {
		return packed{trueMark(), tagBool}
	}
	return packed{falseMark(), tagBool}
}

func packNumber(f float64) packed { return packed{numberMark(), math.Float64bits(f)} }
func packInt(i int) packed        { return packNumber(float64(i)) }

func packString(s string) packed {
	v := packed{stringMark(), tagString | uint64(uint32(len(s)))<<lengthShift}
	if s != "" {
		v.ref = unsafe.Pointer(unsafe.StringData(s))
	}
	if len(s) < longString {
		v.bits |= hashBits(s)
	}
	return v
}

func hashBits(s string) uint64 { return xxhash.Sum64String(s) & hashMask << hashShift }

// packBytes makes a string of bytes that nothing will write again.
func packBytes(b []byte) packed { return packString(unsafe.String(unsafe.SliceData(b), len(b))) }

// name is an interned string. All names with the same text share their bytes, so a table's key is
// told from another by its address. Strings made as a script runs are not interned.
type name struct {
	packed
	keep unique.Handle[string]
}

func intern(s string) name {
	handle := unique.Make(s)
	return name{packString(handle.Value()), handle}
}

func (t *Table) pack() packed        { return packed{unsafe.Pointer(t), tagTable} }
func (c *closure) pack() packed      { return packed{unsafe.Pointer(c), tagClosure} }
func (f *hostFunction) pack() packed { return packed{unsafe.Pointer(f), tagHost} }
func (th *thread) pack() packed      { return packed{unsafe.Pointer(th), tagThread} }

func (v packed) IsNil() bool        { return v.ref == nil }
func (v packed) Truthy() bool       { return v.ref != nil && v.ref != falseMark() }
func (v packed) isNumber() bool     { return v.ref == numberMark() }
func (v packed) is(tag uint64) bool { return v.bits == tag && v.ref != numberMark() }
func (v packed) isString() bool     { return v.bits&tagMask == tagString && v.ref != numberMark() }
func (v packed) isFunction() bool   { return v.is(tagClosure) || v.is(tagHost) }

// These three do not check the kind.
func (v packed) number() float64 { return math.Float64frombits(v.bits) }
func (v packed) length() int     { return int(uint32(v.bits >> lengthShift)) }
func (v packed) chars() string   { return unsafe.String((*byte)(v.ref), v.length()) }

// setNumber spares the write barrier where one number follows another.
func (v *packed) setNumber(f float64) {
	if v.ref != numberMark() {
		v.ref = numberMark()
	}
	v.bits = math.Float64bits(f)
}

func (v packed) Kind() Kind {
	switch {
	case v.isNumber():
		return KindNumber
	case v.bits == tagHost:
		return KindFunction
	}
	return Kind(v.bits & tagMask)
}

func (v packed) AsNumber() (float64, bool) {
	if v.isNumber() {
		return v.number(), true
	}
	return 0, false
}

func (v packed) AsString() (string, bool) {
	if v.isString() {
		return v.chars(), true
	}
	return "", false
}

// These four give nil for a value of another kind.

func (v packed) table() *Table {
	if v.is(tagTable) {
		return (*Table)(v.ref)
	}
	return nil
}

func (v packed) closure() *closure {
	if v.is(tagClosure) {
		return (*closure)(v.ref)
	}
	return nil
}

func (v packed) hostFunction() *hostFunction {
	if v.is(tagHost) {
		return (*hostFunction)(v.ref)
	}
	return nil
}

func (v packed) thread() *thread {
	if v.is(tagThread) {
		return (*thread)(v.ref)
	}
	return nil
}

// object is what tables, functions and threads begin with.
type object struct {
	id    uint64
	seen  uint32   // the last census that reached it
	owner scriptID // the script that answers for its memory
}

func (v packed) object() *object {
	if v.bits-tagTable <= tagHost-tagTable && !v.isNumber() {
		return (*object)(v.ref)
	}
	return nil
}

// text applies Lua's coercion of a number to a string.
func (v packed) text() (string, bool) {
	if v.isNumber() {
		return formatNumber(v.number()), true
	}
	return v.AsString()
}

func (v packed) String() string {
	if s, ok := v.text(); ok {
		return s
	}
	if o := v.object(); o != nil {
		return fmt.Sprintf("%s: 0x%08x", v.Kind(), o.id)
	}
	if v.IsNil() {
		return "nil"
	}
	return fmt.Sprint(v.Truthy())
}
