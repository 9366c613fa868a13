package vm

import "iter"

// thread is a lua.State with what it needs to be a coroutine. Hooks run on pooled threads, and a
// script's own coroutines are threads too.
type thread struct {
	state // first, so that go-lua can use a *thread as its *lua.State
	object
	vm *VM

	nesting int           // calls from Go in progress, counting those of the threads that resumed it
	levels  []*nestedCall // reused, by nesting less that of the resumers
	level   int
	frames  int32 // the deepest it has been: go-lua keeps the frames for reuse
	loading int   // calls of require in progress, across which it may not yield

	// A thread gets a goroutine when it first has to be able to pause.
	proceed   func() (pause, bool)
	halt      func()
	pause     func(pause) bool
	startedAt int // its position in VM.started

	status   status
	resumer  *thread // the thread that is resuming this coroutine; nil for a hook's thread
	transfer []Value // the values that a resume, yield or return hands over
	failure  *Error  // what ended the coroutine
	batch    batch
}

// nestedCall is the working storage of one call from Go.
type nestedCall struct {
	engine engine
	call   Call
}

// pause says why a thread's goroutine has handed control back.
type pause uint8

const (
	finished pause = iota
	yielded        // coroutine.yield: to its resumer
	waiting        // Call.Suspend: through every resumer to the host
)

const (
	allResults = -1
	maxNesting = 200 // bounds the Go stack; reference Lua has the same limit
	// A thread's first frames and levels are part of threadBytes. Further ones count as allocations.
	freeFrames, freeLevels = 32, 8
)

func (vm *VM) newThread() *thread {
	th := &thread{object: vm.newObject(), vm: vm, frames: freeFrames}
	th.initState()
	return th
}

func (vm *VM) newObject() object {
	// A new object counts as seen, so that a census under way does not chase allocation for ever.
	return object{id: vm.newID(), seen: vm.census.number, owner: vm.budget.script}
}

func (vm *VM) newClosure(p *prototype, owner scriptID) *closure {
	vm.allocate(closureBytes + len(p.upValues)*upValueBytes)
	c := &closure{luaClosure{p, make([]*upValue, len(p.upValues))}, vm.newObject()}
	c.owner = owner
	return c
}

// stopped unwinds the goroutine of a thread that will never be resumed.
type stopped struct{}

// start gives the thread a goroutine, which runs body at the first proceed.
func (th *thread) start(body func()) {
	th.startedAt, th.vm.started = len(th.vm.started), append(th.vm.started, th)
	th.proceed, th.halt = iter.Pull(func(yield func(pause) bool) {
		defer func() {
			if thrown := recover(); thrown != nil && thrown != (stopped{}) {
				panic(thrown)
			}
		}()
		th.pause = yield
		body()
	})
}

// handBack pauses the thread's goroutine until the next proceed.
func (th *thread) handBack(why pause) {
	if !th.pause(why) {
		panic(stopped{})
	}
}

// stop ends the thread for good. Functions that captured its locals keep their values.
func (th *thread) stop() {
	th.status = dead
	if c := &th.vm.census; len(c.barred) > 0 { // what it frees may lift the bar, so count again sooner
		c.unpaid += th.stackBytes()
	}
	if halt := th.halt; halt != nil {
		started := th.vm.started
		last := len(started) - 1
		started[th.startedAt], started[last].startedAt = started[last], th.startedAt
		started[last], th.vm.started = nil, started[:last]
		th.proceed, th.halt = nil, nil
		halt()
	}
	closeUpValues(th, 0)
	th.stack, th.upValues, th.levels, th.baseCallInfo, th.callInfo = nil, nil, nil, callInfo{}, nil
}

// ensure makes room for more slots above the top.
func (th *thread) ensure(slots int) {
	if th.stackLast-th.top <= slots {
		th.grow(slots)
	}
}

func (th *thread) grow(slots int) {
	if slots >= maxStackSlots-th.top {
		th.raise("stack overflow")
	}
	before := len(th.stack)
	growStack(th, slots+1)
	th.vm.allocate((len(th.stack) - before) * slotBytes)
}

// stackBytes is what the thread's calls keep, both those in progress and those that have returned.
func (th *thread) stackBytes() int {
	if th.stack == nil {
		return 0
	}
	return len(th.stack)*slotBytes + int(th.frames-freeFrames)*frameBytes + max(0, len(th.levels)-freeLevels)*nestingBytes
}

func (th *thread) push(values ...Value) {
	th.ensure(len(values))
	for _, v := range values {
		th.stack[th.top] = v
		th.top++
	}
}

func (c *closure) frameSlots() int { return c.prototype.maxStackSize + c.prototype.parameterCount }

// callable makes the value in slot a function, through __call if need be. It returns nil for a host
// function.
func (th *thread) callable(slot int, from origin) *closure {
	callee := th.stack[slot]
	if !callee.isFunction() {
		method := th.vm.metamethod(callee, "__call")
		if !method.isFunction() {
			th.raiseType("call", callee, from)
		}
		th.push(Nil)
		copy(th.stack[slot+1:th.top], th.stack[slot:])
		th.stack[slot], callee = method, method
	}
	return callee.closure()
}

func (th *thread) pushFrame(c *closure, slot, wanted int) {
	depth := th.callInfo.depth + 1
	if int(depth) > th.vm.limits.CallDepth {
		th.raise("stack overflow")
	}
	if depth > th.frames {
		th.frames = depth
		th.vm.allocate(frameBytes)
	}
	th.ensure(c.frameSlots())
	preCall(th, slot, wanted)
	th.callInfo.depth = depth
}

func (th *thread) nest() *nestedCall {
	if th.nesting+th.level >= maxNesting {
		th.raise("stack overflow (too many nested calls)")
	}
	if th.level == len(th.levels) {
		th.levels = append(th.levels, &nestedCall{engine{l: th}, Call{th: th}})
		if th.level >= freeLevels {
			th.vm.allocate(nestingBytes)
		}
	}
	th.level++
	return th.levels[th.level-1]
}

// call calls the value in slot with the values above it, and leaves the results in their place.
func (th *thread) call(slot, wanted int) {
	th.vm.charge(1)
	c := th.callable(slot, unknownOrigin)
	if c == nil {
		th.callHost(slot, wanted, false)
		return
	}
	level := th.nest()
	level.call.function = nil
	e := &level.engine // go-lua's own entry point would allocate one for each call
	th.pushFrame(c, slot, wanted)
	e.enter()
	for run, i := e.next(); run != nil; {
		run, i = run(e, i)
	}
	th.level--
}

// callHost is call for a host function, which needs no frame.
func (th *thread) callHost(slot, wanted int, fromLua bool) {
	c, results := &th.nest().call, th.top
	c.function, _ = th.stack[slot].v.(*hostFunction)
	c.slot, c.count, c.fromLua = slot, results-slot-1, fromLua
	c.function.run(c)
	th.level--
	count := th.top - results
	if wanted == allResults {
		wanted = count
		th.vm.spend(count / slotsPerUnit)
	}
	for i := range wanted {
		if i < count {
			th.stack[slot+i] = th.stack[results+i]
		} else {
			th.stack[slot+i] = Nil
		}
	}
	th.top = slot + wanted
}

// apply calls fn and returns its first result.
func (th *thread) apply(fn Value, args ...Value) Value {
	slot := th.top
	th.push(fn)
	th.push(args...)
	th.call(slot, 1)
	th.top = slot
	return th.stack[slot]
}

// try runs body. After an error it drops the frames that body made and the stack from slot up.
// An error that no script will catch should be traced.
func (th *thread) try(slot int, traced bool, body func()) (failure *Error) {
	frame, level := th.callInfo, th.level
	defer func() {
		thrown := recover()
		if thrown == nil {
			return
		}
		if thrown == (stopped{}) {
			panic(thrown)
		}
		failure = th.asError(thrown)
		if traced || failure.Budget {
			th.trace(failure)
		}
		th.vm.spend(errorCost * (1 + th.level - level))
		closeUpValues(th, slot)
		th.callInfo, th.level, th.top, th.allowHook = frame, level, slot, true
	}()
	body()
	return nil
}

// catch is try for errors that a script may handle. A spent budget or a Go panic is not one of them.
func (th *thread) catch(slot int, body func()) *Error {
	failure := th.try(slot, false, body)
	if failure != nil && failure.Budget {
		panic(failure)
	}
	return failure
}
