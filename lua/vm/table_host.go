package vm

import "iter"

// Value is the table as a Value.
func (t *Table) Value() Value { return t.pack().unpack() }

// Len is the # operator.
func (t *Table) Len() int { return len(t.array) }

// Get is t[key].
func (t *Table) Get(key Value) Value { return t.get(key.pack()).unpack() }

// Field is t[name].
func (t *Table) Field(name string) Value { return t.field(name).unpack() }

// Index is t[i].
func (t *Table) Index(i int) Value { return t.item(i).unpack() }

// Set does t[key] = value. It panics if the key is nil or NaN.
func (t *Table) Set(key, value Value) { t.set(key.pack(), value.pack()) }

// SetField does t[name] = value.
func (t *Table) SetField(name string, value Value) { t.setField(name, value.pack()) }

// SetIndex does t[i] = value.
func (t *Table) SetIndex(i int, value Value) { t.setItem(i, value.pack()) }

// Append does t[#t+1] = value.
func (t *Table) Append(value Value) { t.append(value.pack()) }

// All visits the list part in order, then the other keys in the order of their insertion.
func (t *Table) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		var guess int32
		key, value, _ := t.next(packedNil, &guess)
		for !key.IsNil() && yield(key.unpack(), value.unpack()) {
			key, value, _ = t.next(key, &guess)
		}
	}
}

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
