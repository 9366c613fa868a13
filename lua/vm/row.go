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

// Changes has bit i set if key i, of the first 64, no longer has a value equal to what was put. It drops
// the keys that a script has added.
func (r *Row) Changes() (changed uint64) {
	if !r.intact() {
		r.dropStrays()
	}
	entries := r.table.hash.entries[:len(r.given)]
	for i, given := range r.given {
		var differs bool
		if now := entries[i].value; now.isNumber() {
			differs = !given.isNumber() || now.number() != given.number()
		} else {
			differs = now != given && now.unpack() != given.unpack()
		}
		if differs {
			changed |= 1 << uint(i)
		}
	}
	return changed
}

// NumberAt is the value of key i if that is a number. No script may have run since Changes.
func (r *Row) NumberAt(i int) (float64, bool) { return r.table.hash.entries[i].value.AsNumber() }

func (r *Row) dropStrays() {
	values := make([]packed, len(r.keys))
	for i, key := range r.keys {
		values[i] = r.table.get(key)
	}
	r.reset()
	for i, value := range values {
		r.table.hash.entries[i].value = value
	}
}
