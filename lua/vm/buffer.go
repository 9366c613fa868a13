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

func (b *textBuffer) value() Value { return String(b.String()) }

// substring copies a part of a string, which would otherwise keep the whole alive uncounted.
func (vm *VM) substring(part string) Value {
	vm.reserveString(len(part))
	return String(strings.Clone(part))
}
