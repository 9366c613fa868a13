package vm

// Name is a key that the host looks up often. It remembers where it was last found, so it is for one
// goroutine. The zero Name is no key.
type Name struct {
	key       name
	at        int32
	cacheable bool
}

// NameOf makes a Name.
func NameOf(text string) Name { return Name{key: intern(text), cacheable: len(text) < longString} }

// IsZero reports whether n is the zero Name.
func (n *Name) IsZero() bool { return n.key.IsNil() }

func (n *Name) in(t *Table) packed {
	if value := t.cached(&n.key.packed, n.at); value != nil {
		return *value
	}
	if !n.cacheable {
		return t.get(n.key.packed)
	}
	return t.hash.valueAt(t.hash.findName(n.key.packed, &n.at))
}

// Lookup is the function _G[table][name], or Nil if there is none. It follows __index tables, so a
// script may inherit hooks, but runs no Lua and does not allocate.
func (vm *VM) Lookup(table, name string) Value {
	var names [2]Name
	names[0].key.packed, names[1].key.packed = packString(table), packString(name)
	return vm.Find(&names[0], &names[1])
}

// Find is Lookup with no hashing.
func (vm *VM) Find(table, name *Name) Value {
	holder := table.in(vm.globals)
	for range maxMetaChain {
		t := holder.table()
		if t == nil {
			break
		}
		if fn := name.in(t); fn.isFunction() {
			return Value{ref: fn.ref, number: fn.number()}
		} else if !fn.IsNil() {
			break
		}
		holder = vm.metamethod(holder, &eventIndex)
	}
	return Nil
}
