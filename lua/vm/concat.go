package vm

func isText(v packed) bool { return v.isNumber() || v.isString() }

// concat joins the running frame's registers first to last, from the right.
func (th *thread) concat(first, last int) packed {
	for last > first {
		registers, start := th.stack[th.frame().base:], last+1
		for start > first && isText(registers[start-1]) {
			start--
		}
		if start < last {
			registers[start], last = th.vm.join(registers[start:last+1]), start
			continue
		}
		result, ok := th.tryBinary(&eventConcat, registers[last-1], registers[last])
		if !ok {
			if !isText(registers[last-1]) {
				last--
			}
			th.raiseType("concatenate", registers[last], origin(last))
		}
		last--
		th.setRegister(last, result)
	}
	return th.operand(first)
}

// join concatenates strings and numbers, if the budget has room for the result.
func (vm *VM) join(values []packed) packed {
	var digitsBuffer [96]byte
	digits, size := digitsBuffer[:0], 0 // each number's length, and then its text
	for _, v := range values {
		if !v.isNumber() {
			size += v.length()
			continue
		}
		vm.spend(conversionCost)
		at := len(digits)
		digits = appendNumber(append(digits, 0), v.number())
		digits[at] = byte(len(digits) - at - 1)
		size += int(digits[at])
	}
	vm.reserveString(size)
	joined := make([]byte, 0, size)
	for _, v := range values {
		if v.isNumber() {
			joined, digits = append(joined, digits[1:1+digits[0]]...), digits[1+digits[0]:]
		} else {
			joined = append(joined, v.chars()...)
		}
	}
	return packBytes(joined)
}

// toText is packed.text, charged for.
func (vm *VM) toText(v packed) (string, bool) {
	if v.isNumber() {
		vm.spend(conversionCost)
	}
	return v.text()
}

// toString is Lua's tostring, whose metamethod may return any value.
func (th *thread) toString(v packed) packed {
	th.vm.spend(conversionCost)
	if method := th.vm.metamethod(v, &eventToString); !method.IsNil() {
		if v = th.apply(method, v); !isText(v) {
			return v
		}
	}
	if v.isString() {
		return v
	}
	return packString(v.String())
}
