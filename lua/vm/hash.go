package vm

import (
	"math"
	"math/bits"

	"moonstone/engine/random"
)

// orderedHash keeps entries in the order of insertion. A cleared entry keeps its key and place
// until the next rebuild, so that a walk may clear keys. Hashes are the same in every run, so what
// collisions cost can be charged to the budget.
type orderedHash struct {
	entries []pair
	slots   []int32 // open addressing: an entry's position plus one; nil while a scan is faster
	first   int32   // every entry before it is cleared
	recent  int32   // the entry of the number last found through the slots
}

// pair's key, if it is a string, has its hash in its bits however long it is.
type pair struct{ key, value packed }

const (
	scannedEntries = 8  // up to this many entries have no slots
	freeProbes     = 16 // a longer search is charged for
)

// hashNumber adds 0 to turn -0 into 0.
func hashNumber(f float64) uint64 { return random.Mix(math.Float64bits(f + 0)) }

func hashOf(key packed) uint64 {
	switch {
	case key.isNumber():
		return hashNumber(key.number())
	case key.isString():
		return key.bits >> hashShift
	}
	if o := key.object(); o != nil {
		return random.Mix(o.id)
	}
	return 1
}

func (v packed) isLongString() bool { return v.isString() && v.length() >= longString }

// asKey gives a long string its hash.
func (t *Table) asKey(key packed) packed {
	if key.isLongString() {
		t.vm.spend(2 * key.length() / bytesPerUnit) // once to hash it, once to compare
		key.bits |= hashBits(key.chars())
	}
	return key
}

// findShort is search for a short string, at no charge.
func (h *orderedHash) findShort(key packed) int {
	at, _ := h.search(key)
	return at
}

// search is the position of a key that is not a number, or -1.
func (h *orderedHash) search(key packed) (at, probes int) {
	if h.slots == nil {
		for at := range h.entries {
			if k := &h.entries[at].key; k.bits == key.bits && k.sameAs(key) {
				return at, 0
			}
		}
		return -1, 0
	}
	for hash := hashOf(key); ; probes++ {
		at := int(h.slots[(hash+uint64(probes))&uint64(len(h.slots)-1)]) - 1
		if at < 0 || h.entries[at].key.bits == key.bits && h.entries[at].key.sameAs(key) {
			return at, probes
		}
	}
}

// sameAs compares with a key that has the same bits, and is not a number.
func (v *packed) sameAs(key packed) bool {
	return v.ref == key.ref || v.isString() && v.chars() == key.chars()
}

func (t *Table) chargeProbes(probes int) {
	if probes > freeProbes {
		t.vm.spend(probes / 4)
	}
}

func (t *Table) findNumber(f float64) int {
	h := &t.hash
	if h.slots == nil {
		for at := range h.entries {
			if h.entries[at].isAt(f) {
				return at
			}
		}
		return -1
	}
	// A think reads its serial several times, and thinks come round in the order in which their
	// serials were added. Guessing so avoids the slots, which in a large table are out of cache.
	for at := int(h.recent); at < min(int(h.recent)+2, len(h.entries)); at++ {
		if h.entries[at].isAt(f) {
			h.recent = int32(at)
			return at
		}
	}
	for hash, probes := hashNumber(f), 0; ; probes++ {
		at := int(h.slots[(hash+uint64(probes))&uint64(len(h.slots)-1)]) - 1
		if at < 0 || h.entries[at].isAt(f) {
			t.chargeProbes(probes)
			h.recent = int32(max(at, 0))
			return at
		}
	}
}

func (e *pair) isAt(f float64) bool { return e.key.isNumber() && e.key.number() == f }

// find is the position of a key's entry, or -1.
func (t *Table) find(key packed) int {
	switch {
	case key.isNumber():
		return t.findNumber(key.number())
	case key.IsNil():
		return -1
	}
	at, probes := t.hash.search(t.asKey(key))
	t.chargeProbes(probes)
	return at
}

func (t *Table) setInHash(key, value packed) { t.setAt(t.find(key), key, value) }

// setAt stores a value where find said its key is.
func (t *Table) setAt(at int, key, value packed) {
	if at >= 0 {
		t.hash.entries[at].value = value
		t.hash.first = min(t.hash.first, int32(at))
	} else if !value.IsNil() {
		t.grew(keyBytes)
		t.hash.add(t.asKey(key), value)
	}
}

func (h *orderedHash) valueAt(at int) packed {
	if at < 0 {
		return packed{}
	}
	return h.entries[at].value
}

func (h *orderedHash) pairAt(at int) (key, value packed) {
	if at >= len(h.entries) {
		return packed{}, packed{}
	}
	if key = h.entries[at].key; key.isLongString() {
		key.bits &^= hashMask << hashShift
	}
	return key, h.entries[at].value
}

// take removes an entry, key and all, and returns its value.
func (h *orderedHash) take(at int) packed {
	value := h.valueAt(at)
	if at >= 0 {
		h.entries[at] = pair{}
	}
	return value
}

func (h *orderedHash) add(key, value packed) {
	if len(h.entries) == cap(h.entries) {
		live := 0
		for at := range h.entries {
			if !h.entries[at].value.IsNil() {
				live++
			}
		}
		h.rebuild(max(2*live, 4))
	}
	h.push(key, value)
}

// push adds an entry for which there is room.
func (h *orderedHash) push(key, value packed) {
	at := len(h.entries)
	h.entries = h.entries[:at+1]
	if h.entries[at] = (pair{key, value}); h.slots == nil {
		return
	}
	mask := uint64(len(h.slots) - 1)
	slot := hashOf(key) & mask
	for h.slots[slot] != 0 {
		slot = (slot + 1) & mask
	}
	h.slots[slot] = int32(at + 1)
}

// rebuild drops the cleared entries and leaves room for capacity in all.
func (h *orderedHash) rebuild(capacity int) {
	old := h.entries
	*h = orderedHash{entries: make([]pair, 0, capacity)}
	if capacity > scannedEntries {
		h.slots = make([]int32, 1<<bits.Len(uint(2*capacity-1)))
	}
	for at := range old {
		if e := &old[at]; !e.value.IsNil() {
			h.push(e.key, e.value)
		}
	}
	if len(old) <= inlineEntries { // they may lie in the table itself, and would keep their values alive
		clear(old)
	}
}
