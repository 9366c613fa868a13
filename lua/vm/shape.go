package vm

import "github.com/cespare/xxhash/v2"

// Shape is the keys of a kind of table that the host makes often. Any VM may use it.
type Shape []Key

// Key is a name that has been hashed once.
type Key struct {
	Name  string
	entry entry
}

// ShapeOf is the shape with the given keys, which must all differ.
func ShapeOf(names ...string) (shape Shape) {
	for _, name := range names {
		shape = append(shape, Key{name, entry{hash: xxhash.Sum64String(name), key: String(name)}})
	}
	return shape
}

// NewRecord makes a table with a value for each key of the shape. It leaves out those that are Nil.
func (vm *VM) NewRecord(shape Shape, values ...Value) *Table {
	t := vm.NewTable(0, len(shape))
	for i := range shape {
		e := shape[i].entry
		if e.value = values[i]; !e.value.IsNil() {
			t.grew(2 * entryBytes)
			t.hash.push(e)
		}
	}
	return t
}
