package api

import "moonstone/lua/vm"

// kept is a Lua value that Go holds for later, such as a dialog's callback. While it is kept, the VM
// counts its memory and knows that it is in use.
type kept struct {
	value vm.Value
	index int // in Host.kept
}

func (h *Host) keep(value vm.Value) *kept {
	k := &kept{value, len(h.kept)}
	h.kept = append(h.kept, k)
	return k
}

// release lets go of a kept value and gives it. After that it gives Nil.
func (h *Host) release(k *kept) vm.Value {
	value := k.value
	if k.index >= 0 {
		last := len(h.kept) - 1
		h.kept[k.index], h.kept[last].index = h.kept[last], k.index
		h.kept[last], h.kept = nil, h.kept[:last]
		k.value, k.index = vm.Nil, -1
	}
	return value
}
