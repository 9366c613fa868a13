package vm

// thread is a stack of calls. Hooks run on pooled threads, and a script's own coroutines are threads too.
type thread struct {
	object
	vm *VM

	stack     []packed
	top       int     // the first free slot; while execute runs, only after a call or ... that gives all its values
	frames    []frame // from 1 on
	depth     int
	deepest   int      // the deepest it has been
	open      *upValue // the highest
	openCount int

	levels  []*Call // the calls to and from Go in progress; reused
	level   int
	nesting int32 // the levels of the threads that resumed it
	pinned  int32 // the calls from Go that could not be taken up again after a pause
	loading int32 // calls of require in progress, across which it may not yield

	status    status
	paused    pause
	hasWaited bool    // and so has paid for what a waiting hook keeps
	worker    *worker // while it runs, or is parked
	listedAt  int     // its position in VM.started, plus one

	resumer, resuming *thread  // a hook's thread has no resumer
	transfer          []packed // what a coroutine's resume, yield or return hands over
	values            []Value  // a hook's results, or the arguments of Task.Resume
	failure           *Error   // what ended it

	loans []*loan // see NewResult
	lent  int     // how many of them the hook has had
}

const (
	maxStackSlots = 999_000
	// A thread's first slots, frames and levels are free. Further ones count as allocations.
	freeSlots, freeFrames, freeLevels = 40, 32, 8
	// bottom is the slot of a thread's first function. Below it a coroutine keeps its body until then.
	bottom = 1
)

func (vm *VM) newThread() *thread {
	const firstSlots, firstFrames = 12, 3
	return &thread{object: vm.newObject(), vm: vm, stack: make([]packed, firstSlots), top: bottom, frames: make([]frame, 1, firstFrames)}
}

func (vm *VM) newObject() object {
	// A new object counts as seen, so that a census under way does not chase allocation for ever.
	return object{id: vm.newID(), seen: vm.census.number, owner: vm.budget.script}
}

// enlist notes a thread that has calls in progress while it does not run.
func (th *thread) enlist() {
	th.vm.started = append(th.vm.started, th)
	th.listedAt = len(th.vm.started)
}

func (th *thread) delist() {
	started := th.vm.started
	last := len(started) - 1
	started[th.listedAt-1], started[last].listedAt = started[last], th.listedAt
	started[last], th.vm.started, th.listedAt = nil, started[:last], 0
}

// stop ends the thread for good. Functions that captured its locals keep their values.
func (th *thread) stop() {
	if th.status == dead {
		return
	}
	th.status = dead
	if c := &th.vm.census; len(c.barred) > 0 { // what it frees may lift the bar, so count again sooner
		c.unpaid += th.keptBytes()
	}
	if th.resuming != nil {
		th.resuming.stop()
	}
	if th.worker != nil {
		th.worker.halt()
	}
	if th.listedAt > 0 {
		if th.delist(); !th.hasWaited {
			th.vm.coroutines--
		}
	}
	th.closeUpValues(0)
	th.dropLoans()
	th.stack, th.frames, th.depth, th.levels, th.worker, th.resuming = nil, nil, 0, nil, nil, nil
}

// ensure makes room for more slots above the top.
func (th *thread) ensure(slots int) {
	if len(th.stack)-th.top <= slots {
		th.grow(slots)
	}
}

// grow keeps a small stack tight, since there may be one for each of very many waiting hooks.
func (th *thread) grow(slots int) {
	const spare = 4
	if slots >= maxStackSlots-th.top {
		th.raise("stack overflow")
	}
	size := th.top + slots + spare
	if paid := max(len(th.stack), freeSlots); size > paid {
		size = max(size, min(2*paid, maxStackSlots))
		th.vm.allocate((size - paid) * slotBytes)
	}
	stack := make([]packed, size)
	copy(stack, th.stack)
	th.stack = stack
	for u := th.open; u != nil; u = u.below {
		u.value = &stack[u.slot]
	}
}

// stackBytes is what the thread's calls keep, both those in progress and those that have returned.
func (th *thread) stackBytes() int {
	return len(th.stack)*slotBytes + max(0, len(th.frames)-1-freeFrames)*frameBytes + max(0, len(th.levels)-freeLevels)*nestingBytes
}

// keptBytes is all that the thread weighs.
func (th *thread) keptBytes() int {
	if th.worker != nil {
		return threadBytes + th.stackBytes() + goroutineBytes
	}
	return threadBytes + th.stackBytes()
}

// dropStale forgets what calls that have returned left behind, which would keep garbage alive. The
// thread must be at rest or in a host function, where nothing above its top is in use.
func (th *thread) dropStale() {
	if th.status == dead {
		return
	}
	clear(th.stack[th.top:])
	clear(th.frames[th.depth+1:])
	th.transfer = nil
}

func (th *thread) push(values ...packed) {
	th.ensure(len(values))
	for _, v := range values {
		th.stack[th.top] = v
		th.top++
	}
}

func (th *thread) pushValues(values []Value) {
	th.ensure(len(values))
	for n := range values {
		th.stack[th.top] = values[n].pack()
		th.top++
	}
}
