package vm

// Shape is the keys of a kind of table that the host makes often. Any VM may use it.
type Shape []Key

// Key is a name that has been interned.
type Key struct {
	Name string
	key  name
}

// ShapeOf is the shape with the given keys, which must all differ.
func ShapeOf(names ...string) (shape Shape) {
	for _, name := range names {
		shape = append(shape, Key{name, intern(name)})
	}
	return shape
}

// NewRecord makes a table with a value for each key of the shape. It leaves out those that are Nil.
func (vm *VM) NewRecord(shape Shape, values ...Value) *Table {
	return vm.NewTable(0, len(shape)).fill(shape, values)
}

func (t *Table) fill(shape Shape, values []Value) *Table {
	for i := range shape {
		if !values[i].IsNil() {
			t.grew(keyBytes)
			t.hash.push(t.asKey(shape[i].key.packed), values[i].pack())
		}
	}
	return t
}
