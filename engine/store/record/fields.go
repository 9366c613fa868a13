// Package record is the encoding of saved values. One function names a value's fields in order, and
// serves to write them, to read them and to describe them:
//
//	func fields(f *record.Fields, p *Point) {
//		record.Int(f, "x", &p.X)
//		record.Int(f, "y", &p.Y)
//	}
//
// The bytes hold the values alone: integers as zigzag varints, floats as eight little-endian bytes,
// texts and lists after their length. With the description, [Parse] reads them back by name, so
// data outlives the function that wrote it.
package record

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

var errDamaged = errors.New("the record is damaged")

type mode uint8

const (
	writing mode = iota
	reading
	assigning
	describing
)

// Fields is one pass over the fields of a value. The zero value is ready, and may be used again.
type Fields struct {
	mode   mode
	data   []byte
	values Values
	layout []string
	err    error
}

// Append adds the visited fields to data.
func (f *Fields) Append(data []byte, visit func(*Fields)) []byte {
	f.mode, f.data = writing, data
	visit(f)
	return f.data
}

// Read sets the visited fields from data that the same fields wrote.
func (f *Fields) Read(data []byte, visit func(*Fields)) error {
	f.mode, f.data, f.err = reading, data, nil
	if visit(f); len(f.data) > 0 {
		f.fail(errDamaged)
	}
	return f.err
}

// Assign sets the visited fields by name. One that values lacks is left as it is.
func (f *Fields) Assign(values Values, visit func(*Fields)) error {
	f.mode, f.values, f.err = assigning, values, nil
	visit(f)
	return f.err
}

// Describe lists the visited fields, each as "name:kind". Those of a list or a group end at "end".
func Describe(visit func(*Fields)) []string {
	f := Fields{mode: describing}
	visit(&f)
	return f.layout
}

// Loading reports whether the pass sets the fields.
func (f *Fields) Loading() bool { return f.mode == reading || f.mode == assigning }

func (f *Fields) fail(err error) {
	if f.data = nil; f.err == nil {
		f.err = err
	}
}

// Integer is any whole number.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Int is a field that holds a whole number. Its width in Go may change, so long as the values fit.
func Int[T Integer](f *Fields, name string, value *T) {
	n := int64(*value)
	switch f.mode {
	case writing:
		f.data = binary.AppendVarint(f.data, n)
		return
	case reading:
		n = f.varint()
	default:
		byName(f, name, "int", &n)
	}
	if *value = T(n); int64(*value) != n {
		f.fail(fmt.Errorf("the field %q cannot hold %d", name, n))
	}
}

// Bool is a field that is true or false.
func Bool[T ~bool](f *Fields, name string, value *T) {
	switch {
	case f.mode == writing && bool(*value):
		f.data = append(f.data, 1)
	case f.mode == writing:
		f.data = append(f.data, 0)
	case f.mode == reading:
		*value = f.varint() != 0
	default:
		b := bool(*value)
		byName(f, name, "bool", &b)
		*value = T(b)
	}
}

// Float is a field that holds a float64, bit for bit.
func Float(f *Fields, name string, value *float64) {
	switch f.mode {
	case writing:
		f.data = binary.LittleEndian.AppendUint64(f.data, math.Float64bits(*value))
	case reading:
		if bits := f.take(8); bits != nil {
			*value = math.Float64frombits(binary.LittleEndian.Uint64(bits))
		}
	default:
		byName(f, name, "float", value)
	}
}

// Text is a field that holds any bytes.
func Text[T ~string](f *Fields, name string, value *T) {
	switch f.mode {
	case writing:
		f.data = append(binary.AppendVarint(f.data, int64(len(*value))), *value...)
	case reading:
		*value = T(f.take(f.varint()))
	default:
		text := string(*value)
		byName(f, name, "text", &text)
		*value = T(text)
	}
}

// What a Scalar holds.
const (
	holdsNil byte = iota
	holdsBool
	holdsFloat
	holdsText
)

// Scalar is a field that holds nil, a bool, a float64 or a string.
func Scalar(f *Fields, name string, value *any) {
	if f.mode != writing && f.mode != reading {
		byName(f, name, "scalar", value)
		return
	}
	holds := holdsNil
	switch (*value).(type) {
	case bool:
		holds = holdsBool
	case float64:
		holds = holdsFloat
	case string:
		holds = holdsText
	}
	switch Int(f, name, &holds); holds {
	case holdsNil:
	case holdsBool:
		b, _ := (*value).(bool)
		if Bool(f, name, &b); f.Loading() {
			*value = b
		}
	case holdsFloat:
		n, _ := (*value).(float64)
		if Float(f, name, &n); f.Loading() {
			*value = n
		}
	case holdsText:
		text, _ := (*value).(string)
		if Text(f, name, &text); f.Loading() {
			*value = text
		}
	default:
		f.fail(errDamaged)
	}
}

// Group is a field that has fields of its own.
func Group[T any](f *Fields, name string, value *T, fields func(*Fields, *T)) {
	outer := f.values
	if f.mode == assigning || f.mode == describing {
		f.values = nil
		if stored, has := outer[name]; has || f.mode == describing {
			f.values = convert[Values](f, name, "group", stored)
		}
	}
	fields(f, value)
	f.values = outer
	f.end()
}

// List is a field that holds any number of elements, each with at least one field.
func List[S ~[]T, T any](f *Fields, name string, list *S, fields func(*Fields, *T)) {
	var stored []Values
	outer := f.values
	switch f.mode {
	case writing:
		f.data = binary.AppendVarint(f.data, int64(len(*list)))
	case reading:
		*list = append(S(nil), make(S, f.length())...)
	case assigning:
		byName(f, name, "list", &stored)
		*list = append(S(nil), make(S, len(stored))...)
	case describing:
		byName(f, name, "list", &stored)
		fields(f, new(T))
		f.end()
		return
	}
	for i := range *list {
		if stored != nil {
			f.values = stored[i]
		}
		fields(f, &(*list)[i])
	}
	f.values = outer
}

// byName is a field's part in the two passes that go by names.
func byName[T any](f *Fields, name, kind string, value *T) {
	if stored := f.values[name]; stored != nil || f.mode == describing {
		*value = convert[T](f, name, kind, stored)
	}
}

func convert[T any](f *Fields, name, kind string, stored any) T {
	value, ok := stored.(T)
	if f.mode == describing {
		f.layout = append(f.layout, name+":"+kind)
	} else if !ok {
		f.fail(fmt.Errorf("the field %q is now of the kind %s, and no migration converts its value", name, kind))
	}
	return value
}

func (f *Fields) end() {
	if f.mode == describing {
		f.layout = append(f.layout, end)
	}
}

func (f *Fields) varint() int64 {
	n, size := binary.Varint(f.data)
	if size <= 0 {
		f.fail(errDamaged)
		return 0
	}
	f.data = f.data[size:]
	return n
}

// length reads the length of a list, which cannot have more elements than there are bytes left.
func (f *Fields) length() int {
	n := f.varint()
	if n < 0 || n > int64(len(f.data)) {
		f.fail(errDamaged)
		return 0
	}
	return int(n)
}

func (f *Fields) take(size int64) []byte {
	if size < 0 || size > int64(len(f.data)) {
		f.fail(errDamaged)
		return nil
	}
	taken := f.data[:size]
	f.data = f.data[size:]
	return taken
}
