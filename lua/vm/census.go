package vm

import (
	"math"
	"slices"
	"unsafe"
)

// census measures what scripts retain, by walking all they can reach. Go's own figures would differ
// from run to run. The walk is spread over calls, in proportion to what each allocates, so a script
// that allocates nothing pays nothing and no tick stalls.
type census struct {
	number   uint32
	underWay bool
	pending  []visit
	counted  map[unsafe.Pointer]bool // long strings and compiled functions, which are shared
	bytes    []int                   // by scriptID
	// reached is what bytes was when the roots had been walked. After them come the coroutines that
	// were not reached, which are no script's to answer for but stay until they are swept.
	reached   []int
	abandoned int // the bytes of those, at the last census

	retained int // the last census's total
	unpaid   int // bytes allocated since it began
	barred   []scriptID
	barredAt int // the total when the last script was barred
}

// visit is an object whose references, from position from on, are still to be followed.
type visit struct {
	value packed
	from  int
}

const (
	censusSlice  = 512    // references followed in one visit
	censusStep   = 50_000 // the most followed after one call, unless it allocated megabytes
	sharedString = 128    // a string of this length is counted once, however often it is held
)

func (vm *VM) advanceCensus(allocated int) {
	c, limit := &vm.census, vm.limits.MemoryRetained
	// A barred script allocates little, but should learn soon that it may again.
	if len(c.barred) > 0 {
		allocated = max(allocated, 4<<10)
	}
	c.unpaid += allocated
	if !c.underWay {
		if c.unpaid < max(limit-c.retained, limit/8) {
			return
		}
		vm.beginCensus()
	}
	if !c.walk(max(min(allocated/4, censusStep), allocated/32)) {
		return
	}
	if c.reached == nil {
		c.reached = slices.Clone(c.bytes)
		for _, co := range vm.unreachedCoroutines() {
			c.reach(co.pack(), 0)
		}
	}
	if len(c.pending) == 0 {
		c.abandoned, c.bytes = sum(c.bytes)-sum(c.reached), c.reached
		vm.endCensus()
	}
}

func sum(bytes []int) (total int) {
	for _, n := range bytes {
		total += n
	}
	return total
}

func (vm *VM) unreachedCoroutines() (unreached []*thread) {
	for _, co := range vm.started {
		if co.status == suspended && co.seen != vm.census.number {
			unreached = append(unreached, co)
		}
	}
	return unreached
}

// sweepCoroutines ends the coroutines that nothing can resume. That takes a whole census at once:
// scripts can hide an object from one that is spread out.
func (vm *VM) sweepCoroutines() {
	vm.beginCensus()
	vm.census.walk(math.MaxInt)
	vm.endCensus()
	for _, co := range vm.unreachedCoroutines() {
		co.stop()
	}
	vm.census.abandoned = 0
}

func (vm *VM) beginCensus() {
	c := &vm.census
	c.number++
	c.underWay, c.unpaid, c.pending, c.reached = true, 0, nil, nil
	c.counted, c.bytes = map[unsafe.Pointer]bool{}, make([]int, len(vm.scriptNames))
	root := func(v packed) { c.reach(v, 0) }
	root(vm.globals.pack())
	root(vm.loaded.pack())
	root(vm.stringMeta.pack())
	for _, th := range vm.started {
		if th.status == active {
			root(th.pack())
		}
	}
	for _, running := range append(slices.Clip(vm.interrupted), vm.running) {
		for th := running; th != nil && th != vm.idle; th = th.resumer {
			root(th.pack())
		}
	}
	if vm.options.Held != nil {
		vm.options.Held(func(v Value) { root(v.pack()) })
	}
}

// endCensus bars the script that retains the most, and one more for each eighth that the total has
// grown beyond the limit.
func (vm *VM) endCensus() {
	c, limit := &vm.census, vm.limits.MemoryRetained
	c.underWay, c.counted, c.retained = false, nil, sum(c.bytes)
	if c.retained <= limit {
		c.barred = nil
		return
	}
	c.bytes[0] = 0
	if len(c.barred) > 0 && c.retained <= c.barredAt+limit/8 {
		return
	}
	for _, script := range c.barred {
		c.bytes[script] = 0
	}
	if most := slices.Max(c.bytes); most > 0 {
		c.barred, c.barredAt = append(c.barred, scriptID(slices.Index(c.bytes, most))), c.retained
	}
}

// walk follows about as many references as given, and reports whether the census is complete.
func (c *census) walk(references int) bool {
	for references > 0 && len(c.pending) > 0 {
		next := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		references -= 1 + c.follow(next)
	}
	return len(c.pending) == 0
}

func (c *census) count(owner scriptID, bytes int) {
	if int(owner) < len(c.bytes) { // a file loaded since the census began waits for the next
		c.bytes[owner] += bytes
	}
}

func (c *census) firstSight(shared unsafe.Pointer) bool {
	seen := c.counted[shared]
	c.counted[shared] = true
	return !seen
}

// reach counts a string against its holder, and queues an object.
func (c *census) reach(v packed, holder scriptID) {
	if s, ok := v.AsString(); ok {
		if len(s) < sharedString || c.firstSight(unsafe.Pointer(unsafe.StringData(s))) {
			c.count(holder, stringBytes+len(s))
		}
	} else if o := v.object(); o != nil && o.seen != c.number {
		o.seen = c.number
		c.pending = append(c.pending, visit{value: v})
	}
}

func (c *census) reachAll(values []packed, holder scriptID) int {
	for _, v := range values {
		c.reach(v, holder)
	}
	return len(values)
}

// follow counts an object and reaches what it refers to. It returns the work done.
func (c *census) follow(v visit) int {
	if t := v.value.table(); t != nil {
		return c.followTable(t, v.from)
	}
	if f := v.value.hostFunction(); f != nil {
		c.count(f.owner, closureBytes)
		return c.reachAll(f.held[:], f.owner)
	}
	if th := v.value.thread(); th != nil {
		c.count(th.owner, th.keptBytes())
		th.dropStale()
		// A deep stack is mostly empty slots and the same few functions, which take little following.
		return c.reachAll(th.stack, th.owner) / slotsPerUnit
	}
	f := v.value.closure()
	c.count(f.owner, closureBytes+len(f.upValues)*upValueBytes)
	for _, u := range f.upValues {
		c.reach(*u.value, f.owner)
	}
	return len(f.upValues) + c.followCode(f.prototype, f.owner)
}

func (c *census) followCode(p *prototype, owner scriptID) (work int) {
	if !c.firstSight(unsafe.Pointer(p)) {
		return 0
	}
	c.count(owner, len(p.code)*keptInstructionBytes+len(p.constants)*slotBytes)
	for _, inner := range p.functions {
		work += 1 + c.followCode(inner, owner)
	}
	return work + c.reachAll(p.constants, owner)
}

func (c *census) followTable(t *Table, from int) (work int) {
	if from == 0 {
		c.count(t.owner, tableBytes+cap(t.array)*slotBytes+cap(t.hash.entries)*entryBytes)
		if t.meta != nil {
			c.reach(t.meta.pack(), t.owner)
		}
	}
	size := max(len(t.array), len(t.hash.entries))
	end := min(from+censusSlice, size)
	if end < size {
		c.pending = append(c.pending, visit{t.pack(), end})
	}
	for at := from; at < end; at++ {
		if at < len(t.array) {
			c.reach(t.array[at], t.owner)
		}
		key, value := t.hash.pairAt(at) // a cleared entry still holds its key
		c.reach(key, t.owner)
		c.reach(value, t.owner)
	}
	return max(end-from, 0)
}
