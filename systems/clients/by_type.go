package clients

import (
	"reflect"
	"unsafe"
)

// byType finds a V by the dynamic type of a value. A map of reflect.Type takes several times as long as
// a type switch, so this is an open-addressed table of the addresses of types.
type byType[V any] struct {
	slots []typeSlot[V] // a power of two, and at most a quarter full
	count int
}

type typeSlot[V any] struct {
	address uintptr // 0 in a free slot
	value   V
	kind    reflect.Type
}

// typeAddress is the first word of an interface, which the runtime too compares to tell types apart.
func typeAddress(v any) uintptr { return *(*uintptr)(unsafe.Pointer(&v)) }

// slot is where a type is, or else belongs.
func (t *byType[V]) slot(address uintptr) *typeSlot[V] {
	const goldenRatio = 0x9E3779B97F4A7C15
	for i := address * goldenRatio >> 32; ; i++ {
		if slot := &t.slots[i&uintptr(len(t.slots)-1)]; slot.address == address || slot.address == 0 {
			return slot
		}
	}
}

// get gives the zero V for a type that was not added.
func (t *byType[V]) get(sample any) (none V) {
	if t.count == 0 {
		return none
	}
	return t.slot(typeAddress(sample)).value
}

func (t *byType[V]) add(sample any, value V) {
	if sample == nil {
		panic("clients: an entry is for one struct, not for an interface")
	}
	if t.count++; 4*t.count > len(t.slots) {
		old := t.slots
		t.slots = make([]typeSlot[V], max(4, 2*len(old)))
		for _, slot := range old {
			*t.slot(slot.address) = slot
		}
	}
	*t.slot(typeAddress(sample)) = typeSlot[V]{typeAddress(sample), value, reflect.TypeOf(sample)}
}

func (t *byType[V]) all(yield func(reflect.Type, V) bool) {
	for _, slot := range t.slots {
		if slot.address != 0 && !yield(slot.kind, slot.value) {
			return
		}
	}
}
