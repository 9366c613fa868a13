package vm

import (
	"strings"

	"moonstone/lua/internal/bytecode"
)

func (th *thread) length(v packed, from origin) packed {
	if s, ok := v.AsString(); ok {
		return packInt(len(s))
	}
	if method := th.vm.metamethod(v, &eventLen); !method.IsNil() {
		return th.apply(method, v, v)
	}
	t := v.table()
	if t == nil {
		th.raiseType("get length of", v, from)
	}
	return packInt(t.Len())
}

func (th *thread) nextPair(t *Table, after packed, guess *int32) (key, value packed) {
	key, value, ok := t.next(after, guess)
	if !ok {
		th.raise("invalid key to 'next'")
	}
	return key, value
}

func calculate(op bytecode.Op, a, b float64) float64 {
	switch op {
	case bytecode.Add:
		return a + b
	case bytecode.Sub:
		return a - b
	case bytecode.Mul:
		return a * b
	case bytecode.Div:
		return a / b
	case bytecode.Mod:
		return modulo(a, b)
	case bytecode.Pow:
		return power(a, b)
	}
	return -a
}

func (th *thread) arithmetic(op bytecode.Op, a, b packed, fromA, fromB origin) packed {
	x, aIsNumber := th.vm.toNumber(a)
	if y, ok := th.vm.toNumber(b); ok && aIsNumber {
		return packNumber(calculate(op, x, y))
	}
	result, ok := th.tryBinary(&arithmeticEvents[op-bytecode.Add], a, b)
	if !ok {
		if aIsNumber {
			a, fromA = b, fromB
		}
		th.raiseType("perform arithmetic on", a, fromA)
	}
	return result
}

func (vm *VM) rawEqual(a, b packed) bool {
	switch {
	case a.isNumber():
		return b.isNumber() && a.number() == b.number()
	case a.isString() && b.isString() && a.bits == b.bits:
		vm.spend(a.length() / bytesPerUnit)
		return a.chars() == b.chars()
	}
	return a == b
}

func (th *thread) equal(a, b packed) bool {
	if a == b || !a.is(tagTable) || !b.is(tagTable) {
		return th.vm.rawEqual(a, b)
	}
	method := th.vm.metamethod(a, &eventEq)
	return !method.IsNil() && th.vm.rawEqual(method, th.vm.metamethod(b, &eventEq)) && th.apply(method, a, b).Truthy()
}

// less is a < b, or a <= b.
func (th *thread) less(a, b packed, orEqual bool) bool {
	switch {
	case a.isNumber() && b.isNumber():
		return a.number() < b.number() || orEqual && a.number() == b.number()
	case a.isString() && b.isString():
		th.vm.charge(min(a.length(), b.length()) / bytesPerUnit)
		order := strings.Compare(a.chars(), b.chars())
		return order < 0 || orEqual && order == 0
	}
	if orEqual {
		if result, ok := th.tryBinary(&eventLe, a, b); ok {
			return result.Truthy()
		}
		if result, ok := th.tryBinary(&eventLt, b, a); ok {
			return !result.Truthy()
		}
	} else if result, ok := th.tryBinary(&eventLt, a, b); ok {
		return result.Truthy()
	}
	if a.Kind() == b.Kind() {
		th.raise("attempt to compare two %s values", a.Kind())
	}
	panic(th.errorf("attempt to compare %s with %s", a.Kind(), b.Kind()))
}
