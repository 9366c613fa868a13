package vm

import (
	"fmt"
	"math"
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
// Options.Held). Comparing with == is rawequal.
type Value struct{ v any }

// Nil is Lua's nil.
var Nil Value

// smallIntegers spares counters, indices and coordinates the allocation of boxing a float64.
var smallIntegers = func() (boxes [8192]Value) {
	for i := range boxes {
		boxes[i] = Value{float64(i + smallestBoxed)}
	}
	return boxes
}()

const smallestBoxed = -256

// Bool makes a boolean.
func Bool(b bool) Value { return Value{b} }

// Number makes a number.
func Number(f float64) Value {
	if i := int(f); uint(i-smallestBoxed) < uint(len(smallIntegers)) && math.Float64bits(float64(i)) == math.Float64bits(f) {
		return smallIntegers[i-smallestBoxed]
	}
	return Value{f}
}

// Int makes a number from an integer.
func Int(i int) Value {
	if uint(i-smallestBoxed) < uint(len(smallIntegers)) {
		return smallIntegers[i-smallestBoxed]
	}
	return Value{float64(i)}
}

// String makes a string. Making one allocates, so keep the Value of a string that is used often.
func String(s string) Value { return Value{s} }

// Kind is the value's Lua type.
func (v Value) Kind() Kind {
	switch v.v.(type) {
	case nil:
		return KindNil
	case bool:
		return KindBool
	case float64:
		return KindNumber
	case string:
		return KindString
	case *Table:
		return KindTable
	case *thread:
		return KindThread
	}
	return KindFunction
}

// IsNil reports whether the value is nil.
func (v Value) IsNil() bool { return v.v == nil }

// Truthy reports whether the value is neither nil nor false.
func (v Value) Truthy() bool {
	b, isBool := v.v.(bool)
	return b || !isBool && v.v != nil
}

// AsBool is the value if it is a boolean.
func (v Value) AsBool() (value, ok bool) {
	value, ok = v.v.(bool)
	return value, ok
}

// AsNumber is the value if it is a number. A string is not converted.
func (v Value) AsNumber() (float64, bool) {
	f, ok := v.v.(float64)
	return f, ok
}

// AsInt is the value if it is a whole number of at most 2^53 in size.
func (v Value) AsInt() (int, bool) {
	f, ok := v.v.(float64)
	if i := int(f); ok && float64(i) == f && -1<<53 <= i && i <= 1<<53 {
		return i, true
	}
	return 0, false
}

// AsString is the value if it is a string. A number is not converted.
func (v Value) AsString() (string, bool) {
	s, ok := v.v.(string)
	return s, ok
}

// AsTable is the value if it is a table.
func (v Value) AsTable() (*Table, bool) {
	t, ok := v.v.(*Table)
	return t, ok
}

// String is what tostring gives for a value without a metatable.
func (v Value) String() string {
	if s, ok := v.text(); ok {
		return s
	}
	if o := v.object(); o != nil {
		return fmt.Sprintf("%s: 0x%08x", v.Kind(), o.id)
	}
	if v.IsNil() {
		return "nil"
	}
	return fmt.Sprint(v.v)
}

// Source is where a Lua function was defined; for any other value it is "" and 0.
func (v Value) Source() (file string, line int) {
	if c := v.closure(); c != nil {
		return c.prototype.source, c.prototype.lineDefined
	}
	return "", 0
}

// object is what tables, functions and threads have in common.
type object struct {
	id    uint64
	seen  uint32   // the last census that reached it
	owner scriptID // the script that answers for its memory
}

func (v Value) object() *object {
	switch o := v.v.(type) {
	case *Table:
		return &o.object
	case *hostFunction:
		return &o.object
	case *thread:
		return &o.object
	}
	if c := v.closure(); c != nil {
		return &c.object
	}
	return nil
}

func (v Value) isFunction() bool {
	_, isHost := v.v.(*hostFunction)
	return isHost || v.closure() != nil
}

// text applies Lua's coercion of a number to a string.
func (v Value) text() (string, bool) {
	if f, ok := v.v.(float64); ok {
		return formatNumber(f), true
	}
	return v.AsString()
}
