package vm

import (
	"math"
	"unsafe"
)

// Kind is a Lua type.
type Kind uint8

// The kinds of value.
const (
	KindNil Kind = iota
	KindBool
	KindNumber
	KindString
	KindTable
	KindFunction
	KindThread
)

// String is the name that Lua's type gives.
func (k Kind) String() string {
	return [...]string{"nil", "boolean", "number", "string", "table", "function", "thread"}[k]
}

// Value is any Lua value; the zero Value is nil. Go may hold one for the life of its VM (see
// Options.Held). Comparing with == is rawequal. Making one does not allocate.
type Value struct {
	// A packed, spelled so that == compares numbers as numbers and strings by their text.
	ref    unsafe.Pointer // stringMark for a string
	number float64
	text   string
}

func (v Value) pack() packed {
	if v.text != "" {
		v.ref = unsafe.Pointer(unsafe.StringData(v.text))
	}
	return packed{v.ref, math.Float64bits(v.number)}
}

func (v packed) unpack() Value {
	if v.isString() {
		return Value{stringMark(), v.number(), v.chars()}
	}
	return Value{ref: v.ref, number: v.number()}
}

func appendUnpacked(to []Value, values []packed) []Value {
	for _, v := range values {
		to = append(to, v.unpack())
	}
	return to
}

// Nil is Lua's nil.
var Nil Value

// Bool makes a boolean.
func Bool(b bool) Value { return Value{ref: packBool(b).ref, number: math.Float64frombits(tagBool)} }

// Number makes a number.
func Number(f float64) Value { return Value{ref: numberMark(), number: f} }

// Int makes a number from an integer.
func Int(i int) Value { return Number(float64(i)) }

// String makes a string. That hashes it, so keep the Value of a string that is used often.
func String(s string) Value { return packString(s).unpack() }

// Kind is the value's Lua type.
func (v Value) Kind() Kind { return packed{v.ref, math.Float64bits(v.number)}.Kind() }

// IsNil reports whether the value is nil.
func (v Value) IsNil() bool { return v.ref == nil }

// Truthy reports whether the value is neither nil nor false.
func (v Value) Truthy() bool { return packed{ref: v.ref}.Truthy() }

// AsBool is the value if it is a boolean.
func (v Value) AsBool() (value, ok bool) {
	return v.ref == trueMark(), v.ref == trueMark() || v.ref == falseMark()
}

// AsNumber is the value if it is a number. A string is not converted.
func (v Value) AsNumber() (float64, bool) {
	if v.ref == numberMark() {
		return v.number, true
	}
	return 0, false
}

// AsInt is the value if it is a whole number of at most 2^53 in size.
func (v Value) AsInt() (int, bool) {
	if i := int(v.number); v.ref == numberMark() && float64(i) == v.number && -1<<53 <= i && i <= 1<<53 {
		return i, true
	}
	return 0, false
}

// AsString is the value if it is a string. A number is not converted.
func (v Value) AsString() (string, bool) { return v.text, v.ref == stringMark() }

// AsTable is the value if it is a table.
func (v Value) AsTable() (*Table, bool) {
	t := v.pack().table()
	return t, t != nil
}

// String is what tostring gives for a value without a metatable.
func (v Value) String() string { return v.pack().String() }

// Source is where a Lua function was defined; for any other value it is "" and 0.
func (v Value) Source() (file string, line int) {
	if c := v.pack().closure(); c != nil {
		return c.prototype.source, c.prototype.line
	}
	return "", 0
}

// Parameters is how many named parameters a Lua function has; for any other value it is 0.
func (v Value) Parameters() int {
	if c := v.pack().closure(); c != nil {
		return c.prototype.parameters
	}
	return 0
}
