package vm

import (
	"iter"
	"math"
	"slices"
)

// Table is a Lua table. Its methods are raw: they ignore metatables, and Freeze.
//
// Keys 1 to n lie in an array, and the rest in a hash that remembers the order of insertion.
// The array never ends in nil, and the hash holds no key from 1 to n+1, so n is always a border.
type Table struct {
	object
	vm         *VM
	array      []Value
	hash       orderedHash
	meta       *Table
	firstIndex int32 // the array holds only nil before it
	longest    int32 // the array has been no longer than this, or than it is now
	frozen     bool
}

// NewTable makes an empty table with room for a list of arraySize and for hashSize other keys.
func (vm *VM) NewTable(arraySize, hashSize int) *Table {
	vm.allocate(tableBytes)
	t := &Table{object: vm.newObject(), vm: vm}
	if arraySize > 0 {
		t.array = make([]Value, 0, arraySize)
	}
	if hashSize > 0 {
		t.hash.rebuild(hashSize)
	}
	return t
}

// Value is the table as a Value.
func (t *Table) Value() Value { return Value{t} }

// Freeze makes the table read-only to scripts: assignment, rawset, setmetatable and the table
// library raise an error that calls it name. If missing is not nil, it serves as __index: it is
// called with the table and the key when a script reads an absent key.
func (t *Table) Freeze(name string, missing Function) {
	t.frozen, t.meta = true, t.vm.NewTable(0, 3)
	t.meta.SetField("__metatable", Bool(false))
	t.meta.SetField("__name", String(name))
	if missing != nil {
		t.meta.SetField("__index", t.vm.NewFunction(name, missing))
	}
}

// Frozen reports whether the table is read-only. Setting a key of one raises an error, and so panics
// if no script is running.
func (t *Table) Frozen() bool { return t.frozen }

func (t *Table) checkWritable() {
	if t.frozen {
		t.vm.running.raise("attempt to modify read-only table '%s'", t.meta.Field("__name"))
	}
}

// Len is the # operator.
func (t *Table) Len() int { return len(t.array) }

// Get is t[key].
func (t *Table) Get(key Value) Value {
	switch k := key.v.(type) {
	case string:
		return t.Field(k)
	case float64:
		if i := int(k); uint(i-1) < uint(len(t.array)) && float64(i) == k {
			return t.array[i-1]
		}
	}
	return t.hash.valueAt(t.find(key))
}

// Field is t[name].
func (t *Table) Field(name string) Value { return t.hash.valueAt(t.findString(name)) }

// Index is t[i].
func (t *Table) Index(i int) Value {
	if uint(i-1) < uint(len(t.array)) {
		return t.array[i-1]
	}
	return t.hash.valueAt(t.findNumber(float64(i)))
}

// SetField does t[name] = value.
func (t *Table) SetField(name string, value Value) { t.Set(String(name), value) }

// SetIndex does t[i] = value.
func (t *Table) SetIndex(i int, value Value) {
	switch {
	case uint(i-1) < uint(len(t.array)):
		t.array[i-1] = value
		t.firstIndex = min(t.firstIndex, int32(i-1))
		if value.IsNil() {
			t.trim()
		}
	case i == len(t.array)+1:
		t.Append(value)
	default:
		t.setInHash(Int(i), value)
	}
}

// Set does t[key] = value. It panics if the key is nil or NaN.
func (t *Table) Set(key, value Value) {
	switch k := key.v.(type) {
	case nil:
		t.vm.running.raise("table index is nil")
	case float64:
		if i := int(k); uint(i-1) <= uint(len(t.array)) && float64(i) == k {
			t.SetIndex(i, value)
			return
		}
		if math.IsNaN(k) {
			t.vm.running.raise("table index is NaN")
		}
	}
	t.setInHash(key, value)
}

// Append does t[#t+1] = value.
func (t *Table) Append(value Value) {
	if value.IsNil() {
		return
	}
	if n := len(t.array); n == cap(t.array) {
		if t.spillIfSparse() {
			t.setInHash(Int(n+1), value)
			return
		}
		t.array = slices.Grow(t.array, max(n, 4))
	}
	t.grew(2 * slotBytes)
	t.array = append(t.array, value)
	t.absorb()
}

// setList stores values, nil included, from index first on, as a constructor does.
func (t *Table) setList(first int, values []Value) {
	t.grew(len(values) * slotBytes)
	if gap := first - 1 + len(values) - len(t.array); gap > 0 {
		for i := range gap {
			t.hash.take(t.findNumber(float64(len(t.array) + 1 + i)))
		}
		t.array = append(t.array, make([]Value, gap)...)
	}
	copy(t.array[first-1:], values)
	t.firstIndex = 0
	t.absorb()
	t.trim()
}

// grew charges for growth a key at a time, so that no one call pays for a large table's doubling.
func (t *Table) grew(bytes int) {
	t.owner = t.vm.budget.script
	t.vm.allocate(bytes)
}

// absorb moves the keys that now continue the array out of the hash.
func (t *Table) absorb() {
	for len(t.hash.entries) > 0 {
		value := t.hash.take(t.findNumber(float64(len(t.array) + 1)))
		if value.IsNil() {
			return
		}
		t.array = append(t.array, value)
	}
}

func (t *Table) trim() {
	n := len(t.array)
	t.longest = max(t.longest, int32(n))
	for n > 0 && t.array[n-1].IsNil() {
		n--
	}
	t.array, t.firstIndex = t.array[:n], min(t.firstIndex, int32(n))
}

// dropFirst moves the list down one place, by moving its start.
func (t *Table) dropFirst() {
	t.longest = max(t.longest, int32(len(t.array)))
	t.array[0] = Nil
	t.array, t.firstIndex = t.array[1:], 0
}

// spillIfSparse moves a mostly empty array into the hash, so that a queue whose indices only ever
// rise stays as small as its content.
func (t *Table) spillIfSparse() bool {
	const worthSpilling = 64
	if len(t.array) < worthSpilling {
		return false
	}
	used := 0
	for _, value := range t.array {
		if !value.IsNil() {
			used++
		}
	}
	if used*4 >= len(t.array) {
		return false
	}
	kept := slices.IndexFunc(t.array, Value.IsNil)
	for i := kept + 1; i <= len(t.array); i++ {
		if value := t.array[i-1]; !value.IsNil() {
			t.hash.add(Int(i), hashNumber(float64(i)), value)
		}
	}
	t.array, t.firstIndex = append([]Value(nil), t.array[:kept]...), 0
	return true
}

// All visits the list part in order, then the other keys in the order of their insertion.
func (t *Table) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		key, value, _ := t.next(Nil)
		for !key.IsNil() && yield(key, value) {
			key, value, _ = t.next(key)
		}
	}
}

// next is the pair after the given key, or nil at the end; ok is false for an unknown key.
func (t *Table) next(after Value) (key, value Value, ok bool) {
	if after.IsNil() {
		t.firstIndex = int32(t.skipHoles(int(t.firstIndex)))
		return t.pairFrom(int(t.firstIndex))
	}
	i, isInt := after.AsInt()
	if isInt && uint(i-1) < uint(len(t.array)) {
		return t.pairFrom(t.skipHoles(i))
	}
	if at := t.find(after); at >= 0 {
		key, value = t.hash.pairAt(t.skipCleared(at + 1))
		return key, value, true
	}
	if isInt && uint(i-1) < uint(t.longest) { // the walk cleared the array's end
		return t.pairFrom(len(t.array))
	}
	return Nil, Nil, false
}

func (t *Table) pairFrom(index int) (key, value Value, ok bool) {
	if index < len(t.array) {
		return Int(index + 1), t.array[index], true
	}
	first := t.skipCleared(int(t.hash.first))
	t.hash.first = int32(first)
	key, value = t.hash.pairAt(first)
	return key, value, true
}

func (t *Table) skipHoles(from int) int {
	at := from
	for at < len(t.array) && t.array[at].IsNil() {
		at++
	}
	t.vm.spend((at - from) / slotsPerUnit)
	return at
}

func (t *Table) skipCleared(from int) int {
	at := from
	for at < len(t.hash.entries) && t.hash.entries[at].value.IsNil() {
		at++
	}
	t.vm.spend((at - from) / slotsPerUnit)
	return at
}
