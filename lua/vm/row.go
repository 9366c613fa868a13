package vm

// Row is a table with fixed string keys that the host fills and reads by position, with no hashing,
// and so can hand to one call after another.
type Row struct {
	table *Table
	keys  []packed
	first *pair // where the entries were put
}

// NewRow makes a row of the given keys. A script that reads or assigns any other key, or one that it
// has set to nil, calls stray with the table and the key.
func (vm *VM) NewRow(name string, keys []Value, stray Function) *Row {
	r := &Row{table: vm.NewTable(0, 0)}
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

// Fill gives the keys their values, none of them Nil, and gives the table.
func (r *Row) Fill(values []Value) Value {
	if !r.intact() {
		r.reset()
	}
	r.table.hash.first = 0
	for i := range values {
		r.table.hash.entries[i].value = values[i].pack()
	}
	return r.table.Value()
}

// At is the value of key i.
func (r *Row) At(i int) Value {
	if r.intact() {
		return r.table.hash.entries[i].value.unpack()
	}
	return r.table.get(r.keys[i]).unpack()
}

// Bill charges the running call, if there is one, for work that the host has done on its account.
func (vm *VM) Bill(instructions int) { vm.spend(instructions) }

// Sweep is Call of one function for each list of arguments that next gives, until it gives false. It
// tells done how each call ended, before it asks for the next. Results are dropped.
func (vm *VM) Sweep(fn Value, next func() (args []Value, ok bool), done func(failure *Error)) {
	if refusal := vm.refusal(); refusal != nil {
		for _, ok := next(); ok; _, ok = next() {
			done(refusal)
		}
		return
	}
	th, budget := vm.takeThread(), vm.resumeBudget(scriptOf(fn), false)
	for args, ok := next(); ok; args, ok = next() {
		done(th.run(fn, args, budget).Err)
	}
	vm.releaseThread(th)
}
