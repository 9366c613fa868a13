package vm

import "strings"

// textBuffer builds a Lua string within the budget.
type textBuffer struct {
	vm      *VM
	builder strings.Builder
}

func (b *textBuffer) add(s string) {
	b.vm.checkStringLength(b.builder.Len() + len(s))
	b.vm.reserve(len(s))
	b.vm.charge(1)
	b.builder.WriteString(s)
}

func (b *textBuffer) String() string { return b.builder.String() }

func (b *textBuffer) value() packed { return packString(b.String()) }

var singleBytes = func() (all [256]packed) {
	for char := range all {
		all[char] = packBytes([]byte{byte(char)})
	}
	return all
}()

// substring copies a part of a string, which would otherwise keep the whole alive uncounted.
func (vm *VM) substring(part string) packed {
	vm.reserveString(len(part))
	if len(part) == 1 {
		return singleBytes[part[0]]
	}
	return packString(strings.Clone(part))
}
