package vm

// Row is a table with fixed string keys that the host fills and reads by position, with no hashing,
// and so can hand to one call after another.
type Row struct {
	table *Table
	keys  []packed
	given []packed // what the host last put
	first *pair    // where the entries were put
}

// NewRow makes a row of the given keys. A script that reads or assigns any other key, or one that it
// has set to nil, calls stray with the table and the key.
func (vm *VM) NewRow(name string, keys []Value, stray Function) *Row {
	r := &Row{table: vm.NewTable(0, 0), given: make([]packed, len(keys))}
	for _, key := range keys {
		r.keys = append(r.keys, key.pack())
	}
	r.table.Freeze(name, stray)
	r.table.frozen = false
	r.table.meta.SetField("__newindex", r.table.meta.Field("__index"))
	r.reset()
	return r
}

func (r *Row) reset() {
	r.table.array, r.table.hash = nil, orderedHash{}
	r.table.hash.rebuild(len(r.keys) + 1) // the spare entry lets a rawset be seen
	for _, key := range r.keys {
		r.table.hash.add(r.table.asKey(key), packBool(false))
	}
	r.first = &r.table.hash.entries[:1][0]
}

// intact is false once a script has added a key with rawset, which may move the others.
func (r *Row) intact() bool {
	entries := r.table.hash.entries
	return len(entries) == len(r.keys) && &entries[:1][0] == r.first && len(r.table.array) == 0
}

// Value is the table.
func (r *Row) Value() Value { return r.table.Value() }

// Fill gives the keys their values, none of them Nil, and gives the table.
func (r *Row) Fill(values []Value) Value {
	r.Mend()
	for i := range values {
		r.Put(i, values[i])
	}
	return r.Value()
}

// Mend undoes what a script has done to the keys. Each must then be given a value.
func (r *Row) Mend() {
	if r.table.hash.first = 0; !r.intact() {
		r.reset()
	}
}

// Put gives key i of a mended row a value other than Nil.
func (r *Row) Put(i int, value Value) {
	r.given[i] = value.pack()
	r.table.hash.entries[i].value = r.given[i]
}

// PutNumber is Put for a number.
func (r *Row) PutNumber(i int, n float64) {
	r.given[i].setNumber(n)
	r.table.hash.entries[i].value.setNumber(n)
}

// At is the value of key i.
func (r *Row) At(i int) Value { return r.at(i).unpack() }

func (r *Row) at(i int) packed {
	if r.intact() {
		return r.table.hash.entries[i].value
	}
	return r.table.get(r.keys[i])
}

// NextChange is the first key from i on whose value is no longer equal to what was put, and that value.
// If there is none, it is the number of keys.
func (r *Row) NextChange(i int) (int, Value) {
	for intact := r.intact(); i < len(r.given); i++ {
		var now packed
		if intact {
			now = r.table.hash.entries[i].value
		} else {
			now = r.table.get(r.keys[i])
		}
		switch given := r.given[i]; {
		case now == given:
		case now.isNumber():
			if !given.isNumber() || now.number() != given.number() {
				return i, Number(now.number())
			}
		case now.unpack() != given.unpack():
			return i, now.unpack()
		}
	}
	return i, Nil
}
