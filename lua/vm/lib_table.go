package vm

import "slices"

func (vm *VM) openTable() {
	vm.openModule("table", library{
		{"insert", tableInsert}, {"remove", tableRemove}, {"concat", tableConcat},
		{"pack", tablePack}, {"unpack", tableUnpack}, {"sort", tableSort},
	})
}

// listLength is # of the first argument, which may be its __len.
func (c *Call) listLength() int {
	f, ok := c.th.vm.toNumber(c.th.length(c.arg(1), unknownOrigin))
	if !ok || !(-1<<53 <= f && f <= 1<<53) {
		c.Raise("object length is not a number")
	}
	return int(f)
}

func (c *Call) writableList() (t *Table, length int) {
	t = c.tableArg(1)
	t.checkWritable()
	return t, c.listLength()
}

// rangeArgs are the optional first and last index, in arguments n and n+1.
func (c *Call) rangeArgs(n int) (first, last int) {
	if c.arg(n + 1).IsNil() {
		return c.intArgOr(n, 1), c.listLength()
	}
	return c.intArgOr(n, 1), c.intArg(n + 1)
}

func tableInsert(c *Call) {
	t, length := c.writableList()
	if c.count == 2 {
		t.setItem(length+1, c.arg(2))
		return
	}
	if c.count != 3 {
		c.Raise("wrong number of arguments to 'insert'")
	}
	at := c.intArg(2)
	if at < 1 || at > length+1 {
		c.RaiseArg(2, "position out of bounds")
	}
	if at <= length {
		t.setItem(length+1, t.item(length))
		t.shift(at, length-1, 1)
	}
	t.setItem(at, c.arg(3))
}

func tableRemove(c *Call) {
	t, length := c.writableList()
	at := c.intArgOr(2, length)
	if at != length && (at < 1 || at > length+1) {
		c.RaiseArg(1, "position out of bounds")
	}
	c.give(t.item(at))
	if at == 1 && length > 1 && length == t.Len() {
		t.dropFirst()
		return
	}
	t.shift(at+1, length, -1)
	t.setItem(max(at, length), packedNil)
}

// shift copies items first to last one place up or down.
func (t *Table) shift(first, last, by int) {
	count := last - first + 1
	if count <= 0 {
		return
	}
	if max(last, last+by) <= t.Len() {
		t.vm.charge(count * slotBytes / bytesPerUnit / 2)
		copy(t.array[first-1+by:], t.array[first-1:last])
		t.firstIndex = 0
		t.trim()
		return
	}
	t.vm.charge(2 * count)
	from := first
	if by > 0 {
		from = last
	}
	for ; count > 0; count, from = count-1, from-by {
		t.setItem(from+by, t.item(from))
	}
}

func tableConcat(c *Call) {
	t, separator, out := c.tableArg(1), c.stringArgOr(2, ""), textBuffer{vm: c.th.vm}
	for i, last := c.rangeArgs(3); i <= last; i++ {
		item, ok := c.th.vm.toText(t.item(i))
		if !ok {
			c.Raise("invalid value (%s) at index %d in table for 'concat'", t.item(i).Kind(), i)
		}
		if out.add(item); i < last {
			out.add(separator)
		}
	}
	c.give(out.value())
}

func tablePack(c *Call) {
	t := c.th.vm.NewTable(c.count, 1)
	t.setList(1, c.argsFrom(1))
	t.setField("n", packInt(c.count))
	c.give(t.pack())
}

func tableUnpack(c *Call) {
	t := c.tableArg(1)
	first, last := c.rangeArgs(2)
	if last-first >= maxStackSlots-c.th.top-1 {
		c.Raise("too many results to unpack")
	}
	c.Charge(max(last-first, 0) / 2)
	for i := first; i <= last; i++ {
		c.give(t.item(i))
	}
}

// tableSort sorts a copy, so that a comparison that fails, waits or alters the table loses nothing.
func tableSort(c *Call) {
	t, length := c.writableList()
	less := func(a, b packed) bool { return c.th.less(a, b, false) }
	if order := c.arg(2); !order.IsNil() {
		c.kindArg(2, KindFunction)
		less = func(a, b packed) bool { return c.th.apply(order, a, b).Truthy() }
	}
	if length < 2 {
		return
	}
	c.Charge(length)
	c.th.vm.reserve(2 * length * slotBytes)
	items := make([]packed, length)
	for i := range items {
		items[i] = t.item(i + 1)
	}
	mergeSort(c.th.vm, items, slices.Clone(items), less)
	for i, item := range items {
		t.setItem(i+1, item)
	}
}

// mergeSort sorts items, given a copy of them to work in. It is ours because the comparisons that a
// script sees, and pays for, must not change with Go's version. It is stable.
func mergeSort(vm *VM, items, spare []packed, less func(a, b packed) bool) {
	if len(items) < 2 {
		return
	}
	half := len(items) / 2
	left, right := spare[:half], spare[half:]
	mergeSort(vm, left, items[:half], less)
	mergeSort(vm, right, items[half:], less)
	vm.charge(len(items))
	for i := range items {
		if len(left) == 0 || len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}
