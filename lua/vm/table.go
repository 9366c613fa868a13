package vm

import (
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
	array      []packed
	hash       orderedHash
	meta       *Table
	firstIndex int32 // the array holds only nil before it
	longest    int32 // the array has been no longer than this, or than it is now
	indexAt    int32 // as a metatable: where __index was last found
	frozen     bool
}

// NewTable makes an empty table with room for a list of arraySize and for hashSize other keys.
func (vm *VM) NewTable(arraySize, hashSize int) *Table {
	vm.allocate(tableBytes)
	t := tableWithEntries(hashSize)
	t.object, t.vm = vm.newObject(), vm
	if arraySize > 0 {
		t.array = make([]packed, 0, arraySize)
	}
	return t
}

// inlineEntries is the most that come in one allocation with their table.
const inlineEntries = 4

// tableWithEntries makes a small record in one allocation.
func tableWithEntries(count int) *Table {
	switch {
	case count == 0:
		return new(Table)
	case count <= 2:
		both := new(struct {
			Table
			entries [2]pair
		})
		both.hash.entries = both.entries[:0:count]
		return &both.Table
	case count <= inlineEntries:
		both := new(struct {
			Table
			entries [inlineEntries]pair
		})
		both.hash.entries = both.entries[:0:count]
		return &both.Table
	}
	t := new(Table)
	t.hash.rebuild(count)
	return t
}

func (t *Table) checkWritable() {
	if t.frozen {
		t.vm.running.raise("attempt to modify read-only table '%s'", t.meta.Field("__name"))
	}
}

// listed is the place of a value in the array, or nil if the key has none there.
func (t *Table) listed(key *packed) *packed {
	i := int(key.number())
	if key.isNumber() && float64(i) == key.number() && uint(i-1) < uint(len(t.array)) && t.array[i-1].ref != nil {
		return &t.array[i-1]
	}
	return nil
}

func (t *Table) get(key packed) packed {
	if key.isNumber() {
		if i := int(key.number()); uint(i-1) < uint(len(t.array)) && float64(i) == key.number() {
			return t.array[i-1]
		}
	}
	return t.hash.valueAt(t.find(key))
}

func (t *Table) field(name string) packed { return t.hash.valueAt(t.find(packString(name))) }

func (t *Table) item(i int) packed {
	if uint(i-1) < uint(len(t.array)) {
		return t.array[i-1]
	}
	return t.hash.valueAt(t.findNumber(float64(i)))
}

func (t *Table) setField(name string, value packed) { t.setInHash(packString(name), value) }

func (t *Table) setItem(i int, value packed) {
	switch {
	case uint(i-1) < uint(len(t.array)):
		t.array[i-1] = value
		t.firstIndex = min(t.firstIndex, int32(i-1))
		if value.IsNil() {
			t.trim()
		}
	case i == len(t.array)+1:
		t.append(value)
	default:
		t.setInHash(packInt(i), value)
	}
}

func (t *Table) set(key, value packed) {
	if key.isNumber() {
		k := key.number()
		if i := int(k); uint(i-1) <= uint(len(t.array)) && float64(i) == k {
			t.setItem(i, value)
			return
		}
		if math.IsNaN(k) {
			t.vm.running.raise("table index is NaN")
		}
	} else if key.IsNil() {
		t.vm.running.raise("table index is nil")
	}
	t.setInHash(key, value)
}

func (t *Table) append(value packed) {
	if value.IsNil() {
		return
	}
	if n := len(t.array); n == cap(t.array) {
		if t.spillIfSparse() {
			t.setInHash(packInt(n+1), value)
			return
		}
		t.array = slices.Grow(t.array, max(n, 4))
	}
	t.grew(2 * slotBytes)
	t.array = append(t.array, value)
	t.absorb()
}

// setList stores values, nil included, from index first on, as a constructor does.
func (t *Table) setList(first int, values []packed) {
	t.grew(len(values) * slotBytes)
	if gap := first - 1 + len(values) - len(t.array); gap > 0 {
		t.vm.spend(max(gap-len(values), 0) / slotsPerUnit) // the nils that earlier batches ended in
		for i := range gap {
			t.hash.take(t.findNumber(float64(len(t.array) + 1 + i)))
		}
		t.array = append(t.array, make([]packed, gap)...)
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
	t.array[0] = packedNil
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
	kept := slices.IndexFunc(t.array, packed.IsNil)
	for i := kept + 1; i <= len(t.array); i++ {
		if value := t.array[i-1]; !value.IsNil() {
			t.hash.add(packInt(i), value)
		}
	}
	t.array, t.firstIndex = append([]packed(nil), t.array[:kept]...), 0
	return true
}
