package vm

// next is the pair after the given key, or nil at the end; ok is false for an unknown key. The guess is
// where among the entries that key may be, and is left at the key given.
func (t *Table) next(after packed, guess *int32) (key, value packed, ok bool) {
	if after.IsNil() {
		t.firstIndex = int32(t.skipHoles(int(t.firstIndex)))
		return t.pairFrom(int(t.firstIndex), guess)
	}
	i := int(after.number())
	isInt := after.isNumber() && float64(i) == after.number()
	if isInt && uint(i-1) < uint(len(t.array)) {
		return t.pairFrom(t.skipHoles(i), guess)
	}
	at := int(*guess)
	if at >= len(t.hash.entries) || t.hash.entries[at].key != after {
		at = t.find(after)
	}
	if at >= 0 {
		*guess = int32(t.skipCleared(at + 1))
		key, value = t.hash.pairAt(int(*guess))
		return key, value, true
	}
	if isInt && uint(i-1) < uint(t.longest) { // the walk cleared the array's end
		return t.pairFrom(len(t.array), guess)
	}
	return packedNil, packedNil, false
}

func (t *Table) pairFrom(index int, guess *int32) (key, value packed, ok bool) {
	if index < len(t.array) {
		return packInt(index + 1), t.array[index], true
	}
	first := t.skipCleared(int(t.hash.first))
	t.hash.first, *guess = int32(first), int32(first)
	key, value = t.hash.pairAt(first)
	return key, value, true
}

func (t *Table) skipHoles(from int) int {
	at := from
	for at < len(t.array) && t.array[at].IsNil() {
		at++
	}
	t.vm.spend((at - from) / slotsPerUnit)
	return at
}

func (t *Table) skipCleared(from int) int {
	at := from
	for at < len(t.hash.entries) && t.hash.entries[at].value.IsNil() {
		at++
	}
	t.vm.spend((at - from) / slotsPerUnit)
	return at
}
