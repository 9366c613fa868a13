package vm

// maxMetaChain bounds a chain of __index or __newindex tables, as in reference Lua.
const maxMetaChain = 100

var (
	eventIndex, eventNewIndex, eventCall = intern("__index"), intern("__newindex"), intern("__call")
	eventEq, eventLt, eventLe            = intern("__eq"), intern("__lt"), intern("__le")
	eventLen, eventConcat, eventToString = intern("__len"), intern("__concat"), intern("__tostring")
	eventPairs, eventIpairs              = intern("__pairs"), intern("__ipairs")
	eventMetatable                       = intern("__metatable")

	// In the order of their instructions.
	arithmeticEvents = [...]name{intern("__add"), intern("__sub"), intern("__mul"), intern("__div"), intern("__mod"), intern("__pow"), intern("__unm")}
)

func (vm *VM) metatable(v packed) *Table {
	switch {
	case v.is(tagTable):
		return v.table().meta
	case v.isString():
		return vm.stringMeta
	}
	return nil
}

func (vm *VM) metamethod(v packed, event *name) packed {
	if meta := vm.metatable(v); meta != nil {
		return meta.hash.valueAt(meta.hash.findShort(event.packed))
	}
	return packed{}
}

// tryBinary calls the metamethod of a, or else that of b.
func (th *thread) tryBinary(event *name, a, b packed) (packed, bool) {
	method := th.vm.metamethod(a, event)
	if method.IsNil() {
		method = th.vm.metamethod(b, event)
	}
	if method.IsNil() {
		return packedNil, false
	}
	return th.apply(method, a, b), true
}

// index is object[key].
func (th *thread) index(object, key packed, from origin) packed {
	return th.indexAt(new(instruction), object, key, from)
}

// indexAt is index for an instruction, whose cache it fills.
func (th *thread) indexAt(i *instruction, object, key packed, from origin) packed {
	named := i.op == opGetField || i.op == opSelf || i.op == opGetGlobal
	for range maxMetaChain {
		t := object.table()
		if t != nil {
			var value packed
			if named {
				value = t.hash.valueAt(t.hash.findName(key, &i.x))
			} else {
				value = t.get(key)
			}
			if !value.IsNil() || t.meta == nil {
				return value
			}
		}
		var method packed
		if meta := th.vm.metatable(object); meta != nil {
			method = meta.hash.valueAt(meta.hash.findName(eventIndex.packed, &meta.indexAt))
		}
		switch {
		case method.isFunction():
			return th.apply(method, object, key)
		case method.IsNil() && t != nil:
			return packedNil
		case method.IsNil():
			th.raiseType("index", object, from)
		}
		th.vm.spend(1)
		object, from = method, unknownOrigin
	}
	panic(th.errorf("loop in gettable"))
}

// assignAt does object[key] = value for an instruction, whose cache it fills.
func (th *thread) assignAt(i *instruction, object, key, value packed, from origin) {
	for range maxMetaChain {
		t := object.table()
		var method packed
		if t == nil || t.meta != nil {
			method = th.vm.metamethod(object, &eventNewIndex)
		}
		switch {
		case t != nil && (method.IsNil() || !t.get(key).IsNil()):
			if t.checkWritable(); i.op == opSetField || i.op == opSetGlobal {
				t.setAt(t.hash.findName(key, &i.x), key, value)
			} else {
				t.set(key, value)
			}
			return
		case method.isFunction():
			th.apply(method, object, key, value)
			return
		case method.IsNil():
			th.raiseType("index", object, from)
		}
		th.vm.spend(1)
		object, from = method, unknownOrigin
	}
	th.raise("loop in settable")
}
