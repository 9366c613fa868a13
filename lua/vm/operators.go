package vm

import "strings"

// maxMetaChain bounds a chain of __index or __newindex tables, as in reference Lua.
const maxMetaChain = 100

func (vm *VM) metatable(v Value) *Table {
	switch v := v.v.(type) {
	case *Table:
		return v.meta
	case string:
		return vm.stringMeta
	}
	return nil
}

func (vm *VM) metamethod(v Value, event string) Value {
	if meta := vm.metatable(v); meta != nil {
		return meta.Field(event)
	}
	return Nil
}

// tryBinary calls the metamethod of a, or else that of b.
func (th *thread) tryBinary(event string, a, b Value) (Value, bool) {
	method := th.vm.metamethod(a, event)
	if method.IsNil() {
		method = th.vm.metamethod(b, event)
	}
	if method.IsNil() {
		return Nil, false
	}
	return th.apply(method, a, b), true
}

// index is object[key].
func (th *thread) index(object, key Value, from origin) Value {
	for range maxMetaChain {
		t, isTable := object.AsTable()
		if isTable {
			if value := t.Get(key); !value.IsNil() || t.meta == nil {
				return value
			}
		}
		method := th.vm.metamethod(object, "__index")
		switch {
		case method.isFunction():
			return th.apply(method, object, key)
		case method.IsNil() && isTable:
			return Nil
		case method.IsNil():
			th.raiseType("index", object, from)
		}
		th.vm.spend(1)
		object, from = method, unknownOrigin
	}
	panic(th.errorf("loop in gettable"))
}

// assign does object[key] = value.
func (th *thread) assign(object, key, value Value, from origin) {
	for range maxMetaChain {
		method := th.vm.metamethod(object, "__newindex")
		switch t, isTable := object.AsTable(); {
		case isTable && (method.IsNil() || !t.Get(key).IsNil()):
			t.checkWritable()
			t.Set(key, value)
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

func (th *thread) length(v Value, from origin) Value {
	if s, ok := v.AsString(); ok {
		return Int(len(s))
	}
	if method := th.vm.metamethod(v, "__len"); !method.IsNil() {
		return th.apply(method, v, v)
	}
	t, ok := v.AsTable()
	if !ok {
		th.raiseType("get length of", v, from)
	}
	return Int(t.Len())
}

func (th *thread) nextPair(t *Table, after Value) (key, value Value) {
	key, value, ok := t.next(after)
	if !ok {
		th.raise("invalid key to 'next'")
	}
	return key, value
}

func calculate(op opcode, a, b float64) float64 {
	switch op {
	case opAdd:
		return a + b
	case opSub:
		return a - b
	case opMul:
		return a * b
	case opDiv:
		return a / b
	case opMod:
		return modulo(a, b)
	case opPow:
		return power(a, b)
	}
	return -a
}

// arithmetic serves operands that are not both numbers.
func (th *thread) arithmetic(op opcode, a, b Value, fromA, fromB origin) Value {
	x, aIsNumber := th.vm.toNumber(a)
	if y, ok := th.vm.toNumber(b); ok && aIsNumber {
		return Number(calculate(op, x, y))
	}
	event := [...]string{"__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm"}[op-opAdd]
	result, ok := th.tryBinary(event, a, b)
	if !ok {
		if aIsNumber {
			a, fromA = b, fromB
		}
		th.raiseType("perform arithmetic on", a, fromA)
	}
	return result
}

func (vm *VM) rawEqual(a, b Value) bool {
	if s, ok := a.AsString(); ok {
		other, ok := b.AsString()
		if len(s) == len(other) {
			vm.spend(len(s) / bytesPerUnit)
		}
		return ok && s == other
	}
	return a == b
}

func (th *thread) equal(a, b Value) bool {
	switch x := a.v.(type) {
	case float64:
		y, ok := b.AsNumber()
		return ok && x == y
	case *Table:
		y, ok := b.AsTable()
		if !ok || x == y {
			return ok
		}
		method := th.vm.metamethod(a, "__eq")
		return !method.IsNil() && th.vm.rawEqual(method, th.vm.metamethod(b, "__eq")) && th.apply(method, a, b).Truthy()
	}
	return th.vm.rawEqual(a, b)
}

// less is a < b, or a <= b.
func (th *thread) less(a, b Value, orEqual bool) bool {
	switch x := a.v.(type) {
	case float64:
		if y, ok := b.AsNumber(); ok {
			return x < y || orEqual && x == y
		}
	case string:
		if y, ok := b.AsString(); ok {
			th.vm.charge(min(len(x), len(y)) / bytesPerUnit)
			order := strings.Compare(x, y)
			return order < 0 || orEqual && order == 0
		}
	}
	if orEqual {
		if result, ok := th.tryBinary("__le", a, b); ok {
			return result.Truthy()
		}
		if result, ok := th.tryBinary("__lt", b, a); ok {
			return !result.Truthy()
		}
	} else if result, ok := th.tryBinary("__lt", a, b); ok {
		return result.Truthy()
	}
	if a.Kind() == b.Kind() {
		th.raise("attempt to compare two %s values", a.Kind())
	}
	panic(th.errorf("attempt to compare %s with %s", a.Kind(), b.Kind()))
}

func isText(v Value) bool { return v.Kind() == KindString || v.Kind() == KindNumber }

// concat joins the running frame's registers first to last, from the right.
func (th *thread) concat(first, last int) Value {
	ci := th.callInfo
	for last > first {
		start := last + 1
		for start > first && isText(ci.frame[start-1]) {
			start--
		}
		if start < last {
			ci.frame[start], last = th.vm.join(ci.frame[start:last+1]), start
			continue
		}
		result, ok := th.tryBinary("__concat", ci.frame[last-1], ci.frame[last])
		if !ok {
			if !isText(ci.frame[last-1]) {
				last--
			}
			th.raiseType("concatenate", ci.frame[last], origin(last))
		}
		last--
		ci.frame[last] = result
	}
	return ci.frame[first]
}

// join concatenates strings and numbers, if the budget has room for the result.
func (vm *VM) join(values []Value) Value {
	parts, size := make([]string, 0, 8), 0
	for _, v := range values {
		part, _ := vm.toText(v)
		parts, size = append(parts, part), size+len(part)
	}
	vm.reserveString(size)
	return String(strings.Join(parts, ""))
}

// toText is Value.text, charged for.
func (vm *VM) toText(v Value) (string, bool) {
	if v.Kind() == KindNumber {
		vm.spend(conversionCost)
	}
	return v.text()
}

// toString is Lua's tostring, whose metamethod may return any value.
func (th *thread) toString(v Value) Value {
	th.vm.spend(conversionCost)
	if method := th.vm.metamethod(v, "__tostring"); !method.IsNil() {
		if v = th.apply(method, v); !isText(v) {
			return v
		}
	}
	return String(v.String())
}
