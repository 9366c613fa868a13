package vm

// An instruction with a constant key remembers the position at which it last found that key. Tables
// that are built alike have their keys alike, so the position serves for all of them, and a wrong one
// needs no invalidating: the key there is checked. All but findName are small enough for Go to inline
// in execute.

// cached is the place of a name's value, if it has one and is at that position.
func (t *Table) cached(key *packed, at int32) *packed {
	if uint(at) < uint(len(t.hash.entries)) {
		if e := &t.hash.entries[at]; e.key == *key && e.value.ref != nil {
			return &e.value
		}
	}
	return nil
}

// findName finds an interned key, and fills a cache. The entry takes that copy of the string, so that
// from then on its address tells.
func (h *orderedHash) findName(key packed, cache *int32) int {
	if at := int(*cache); at < len(h.entries) && h.entries[at].key == key {
		return at
	}
	at := h.findShort(key)
	if at >= 0 {
		h.entries[at].key, *cache = key, int32(at)
	}
	return at
}

// guessed is the place of a number's value, if it has one and is where findNumber would look first.
func (h *orderedHash) guessed(key *packed) *packed {
	for at := uint(h.recent); at < uint(len(h.entries)) && at <= uint(h.recent)+1; at++ {
		if e := &h.entries[at]; e.key == *key && e.value.ref != nil && key.ref == numberMark() {
			h.recent = int32(at)
			return &e.value
		}
	}
	return nil
}

// surelyLacks reports whether the table is small, and has no key with the name's hash.
func (t *Table) surelyLacks(key *packed) bool {
	if t.hash.slots != nil {
		return false
	}
	for at := range t.hash.entries {
		if t.hash.entries[at].key.bits == key.bits {
			return false
		}
	}
	return true
}

// hasRoom reports whether a new key needs no metamethod and no rebuild, and fits in the budget.
func (t *Table) hasRoom() bool {
	return t.meta == nil && len(t.hash.entries) < cap(t.hash.entries) && t.vm.budget.allocated+keyBytes <= t.vm.budget.memory
}

// addField is setAt for a table that hasRoom and surelyLacks the key.
func (t *Table) addField(key, value *packed) {
	at := len(t.hash.entries)
	t.hash.entries = t.hash.entries[:at+1]
	t.hash.entries[at] = pair{*key, *value}
	t.owner = t.vm.budget.script
	t.vm.budget.allocated += keyBytes
}
