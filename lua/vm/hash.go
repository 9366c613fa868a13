package vm

import (
	"math"
	"math/bits"

	"github.com/cespare/xxhash/v2"

	"moonstone/engine/random"
)

// orderedHash keeps entries in the order of insertion. A cleared entry keeps its key and place
// until the next rebuild, so that a walk may clear keys. Hashes are the same in every run, so what
// collisions cost can be charged to the budget.
type orderedHash struct {
	entries []entry
	slots   []int32 // open addressing: an entry's position plus one; nil while a scan is faster
	first   int32   // every entry before it is cleared
	recent  int32   // the entry last found through the slots
}

type entry struct {
	hash       uint64
	key, value Value
}

const (
	scannedEntries = 8  // up to this many entries have no slots
	freeProbes     = 16 // a longer search is charged for
)

// hashNumber is one-to-one, so equal hashes mean equal numbers. Adding 0 turns -0 into 0.
func hashNumber(f float64) uint64 { return random.Mix(math.Float64bits(f + 0)) }

func (t *Table) hashString(s string) uint64 {
	if len(s) >= bytesPerUnit {
		t.vm.spend(2 * len(s) / bytesPerUnit) // once to hash it, once to compare
	}
	return xxhash.Sum64String(s)
}

func (t *Table) hashOf(key Value) uint64 {
	switch k := key.v.(type) {
	case float64:
		return hashNumber(k)
	case string:
		return t.hashString(k)
	}
	if o := key.object(); o != nil {
		return random.Mix(o.id)
	}
	return 1
}

// search is the position of the entry that has the hash and whose key matches, or -1.
func (t *Table) search(hash uint64, matches func(key Value) bool) int {
	h := &t.hash
	if h.slots == nil {
		for at := range h.entries {
			if e := &h.entries[at]; e.hash == hash && matches(e.key) {
				return at
			}
		}
		return -1
	}
	// A think reads its serial several times, and thinks come round in the order in which their
	// serials were added. Guessing so avoids the slots, which in a large table are out of cache.
	for at := int(h.recent); at < min(int(h.recent)+2, len(h.entries)); at++ {
		if e := &h.entries[at]; e.hash == hash && matches(e.key) {
			h.recent = int32(at)
			return at
		}
	}
	for probe := uint64(0); ; probe++ {
		at := int(h.slots[(hash+probe)&uint64(len(h.slots)-1)]) - 1
		if at < 0 || h.entries[at].hash == hash && matches(h.entries[at].key) {
			if probe > freeProbes {
				t.vm.spend(int(probe) / 4)
			}
			h.recent = int32(max(at, 0))
			return at
		}
	}
}

func (t *Table) findString(s string) int {
	if t.hash.slots == nil && len(s) < bytesPerUnit { // a few short keys are compared sooner than one is hashed
		for at := range t.hash.entries {
			if key, ok := t.hash.entries[at].key.AsString(); ok && key == s {
				return at
			}
		}
		return -1
	}
	return t.search(t.hashString(s), func(key Value) bool {
		k, ok := key.AsString()
		return ok && k == s
	})
}

func (t *Table) findNumber(f float64) int {
	return t.search(hashNumber(f), func(key Value) bool {
		_, ok := key.v.(float64)
		return ok
	})
}

func (t *Table) find(key Value) int {
	switch k := key.v.(type) {
	case nil:
		return -1
	case float64:
		return t.findNumber(k)
	case string:
		return t.findString(k)
	}
	return t.search(t.hashOf(key), func(k Value) bool { return k == key })
}

func (t *Table) setInHash(key, value Value) {
	if at := t.find(key); at >= 0 {
		t.hash.entries[at].value = value
		t.hash.first = min(t.hash.first, int32(at))
	} else if !value.IsNil() {
		t.grew(2 * entryBytes)
		t.hash.add(key, t.hashOf(key), value)
	}
}

func (h *orderedHash) valueAt(at int) Value {
	if at < 0 {
		return Nil
	}
	return h.entries[at].value
}

func (h *orderedHash) pairAt(at int) (key, value Value) {
	if at >= len(h.entries) {
		return Nil, Nil
	}
	return h.entries[at].key, h.entries[at].value
}

// take removes an entry, key and all, and returns its value.
func (h *orderedHash) take(at int) Value {
	value := h.valueAt(at)
	if at >= 0 {
		h.entries[at] = entry{}
	}
	return value
}

func (h *orderedHash) add(key Value, hash uint64, value Value) {
	if len(h.entries) == cap(h.entries) {
		live := 0
		for at := range h.entries {
			if !h.entries[at].value.IsNil() {
				live++
			}
		}
		h.rebuild(max(2*live, 4))
	}
	h.push(entry{hash, key, value})
}

func (h *orderedHash) push(e entry) {
	h.entries = append(h.entries, e)
	if h.slots == nil {
		return
	}
	mask := uint64(len(h.slots) - 1)
	slot := e.hash & mask
	for h.slots[slot] != 0 {
		slot = (slot + 1) & mask
	}
	h.slots[slot] = int32(len(h.entries))
}

// rebuild drops the cleared entries and leaves room for capacity in all.
func (h *orderedHash) rebuild(capacity int) {
	old := h.entries
	*h = orderedHash{entries: make([]entry, 0, capacity)}
	if capacity > scannedEntries {
		h.slots = make([]int32, 1<<bits.Len(uint(2*capacity-1)))
	}
	for _, e := range old {
		if !e.value.IsNil() {
			h.push(e)
		}
	}
}
