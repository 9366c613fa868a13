package prefetch

import (
	"testing"
	"unsafe"
)

func TestAListHasEachLineOfASliceOnceAndNothingOutsideIt(t *testing.T) {
	var list List
	memory := make([]byte, 4*LineBytes)
	for from := range LineBytes {
		for to := from; to <= len(memory); to++ {
			WantAll(&list, memory[from:to])
			lines := map[uintptr]bool{}
			for i := from; i < to; i++ {
				lines[uintptr(unsafe.Pointer(&memory[i]))/LineBytes] = true
			}
			for _, p := range list.places {
				offset := int(uintptr(p) - uintptr(unsafe.Pointer(&memory[0])))
				if offset < from || offset >= to || !lines[uintptr(p)/LineBytes] {
					t.Fatalf("for bytes %d to %d it has byte %d", from, to, offset)
				}
				delete(lines, uintptr(p)/LineBytes)
			}
			if list.Fetch(); len(lines) > 0 || len(list.places) > 0 {
				t.Fatalf("for bytes %d to %d it lacked %d lines, and keeps %d", from, to, len(lines), len(list.places))
			}
		}
	}
}
