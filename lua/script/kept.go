package script

import "moonstone/lua/vm"

// Kept is a Lua value that Go holds for later, such as a dialog's callback. While it is kept, the VM
// counts its memory and knows that it is in use.
type Kept struct {
	Value vm.Value
	index int // in Host.kept
}

// Keep holds a value until Release, or the end of the load.
func (h *Host) Keep(value vm.Value) *Kept {
	k := &Kept{value, len(h.kept)}
	h.kept = append(h.kept, k)
	return k
}

// Release lets go of a kept value and gives it. After that it gives Nil.
func (h *Host) Release(k *Kept) vm.Value {
	value := k.Value
	if k.index >= 0 {
		last := len(h.kept) - 1
		h.kept[k.index], h.kept[last].index = h.kept[last], k.index
		h.kept[last], h.kept = nil, h.kept[:last]
		k.Value, k.index = vm.Nil, -1
	}
	return value
}
