package vm

// A thread pauses in one of two ways. As a rule its Go calls all return, leaving its frames and levels
// as they stand, and reenter later makes those calls again: the thread is then only memory. That is not
// possible under Go code that has state of its own, such as a sort, a metamethod's operator or a
// function that calls Suspend. There the thread parks, and keeps its worker.

// pause says why a thread has stopped running.
type pause uint8

const (
	notPaused pause = iota
	yielded         // to its resumer
	waiting         // through every resumer to the host
)

// CanSuspend reports whether the script runs under Start, Batch or Task.Resume.
func (c *Call) CanSuspend() bool { return c.th.vm.budget.mayWait }

// Wait pauses the whole hook once the host function has returned, however deep in pcall, metamethods
// or coroutines it is. The host receives a Task with the given Reason, and the arguments of Task.Resume
// become further results of the function. It raises an error where CanSuspend is false.
func (c *Call) Wait(reason any) {
	c.admitWait(reason)
	c.pause = waiting
}

// Suspend is Wait for a function that has more to do afterwards, at the price of a goroutine. It
// returns the arguments of Task.Resume; after Task.Cancel it unwinds instead.
func (c *Call) Suspend(reason any) []Value {
	hook := c.admitWait(reason)
	c.th.park(waiting)
	return hook.values
}

func (c *Call) admitWait(reason any) (hook *thread) {
	vm := c.th.vm
	if !c.CanSuspend() {
		c.Raise("'%s' cannot be used here: only a hook, timer or event handler may wait, and none that must answer at once", c.function.name)
	}
	if vm.tasks >= vm.limits.Tasks {
		c.Abort("too many waiting scripts (the limit is %d)", vm.limits.Tasks)
	}
	if hook = c.th.hook(); !hook.hasWaited {
		vm.reserveMemory(threadBytes + freeSlots*slotBytes)
	}
	vm.budget.reason = reason
	return hook
}

func (th *thread) hook() *thread {
	for th.resumer != nil {
		th = th.resumer
	}
	return th
}

// pauseInside pauses in a host function. It reports true if the pause is over; otherwise the function
// must return, and will be taken up again by reenter.
func (th *thread) pauseInside(why pause) (over bool) {
	if th.pinned > 0 {
		th.park(why)
		return true
	}
	th.paused = why
	return false
}

// wake gives a function that waited or yielded its results.
func (c *Call) wake() {
	if c.pause == waiting {
		c.th.pushValues(c.th.hook().values)
	} else {
		c.give(c.th.transfer...)
	}
	c.pause = notPaused
}

// reenter takes up the next level of a thread that paused, and through it all the others.
func (th *thread) reenter() {
	c := th.levels[th.level]
	th.level++
	switch {
	case c.function == nil: // its newest frame is calling the next level
		if th.reenter(); th.paused == notPaused {
			th.execute()
		}
		th.level--
		return
	case c.pause != notPaused:
		c.wake()
	default: // pcall, coroutine.resume or their kin
		th.vm.spend(reentryCost)
		c.resumed = true
		c.function.run(c)
	}
	c.finish()
}

// begin calls fn on a hook's empty stack.
func (th *thread) begin(fn Value, args []Value) {
	th.failure = th.try(bottom, 0, true, func() { th.start(fn.pack(), args, allResults) })
}

// start is begin with no protection. It has a short way for a plain call on a stack that has served before.
func (th *thread) start(fn packed, args []Value, wanted int) {
	th.lent = 0
	c, base := fn.closure(), bottom+1
	if c == nil || c.prototype.variadic || len(args) < c.prototype.parameters || th.deepest == 0 || len(th.levels) == 0 ||
		base+len(args)+c.prototype.frameSlots() >= len(th.stack) {
		th.push(fn)
		th.pushValues(args)
		th.enter(bottom, wanted)
		return
	}
	th.vm.charge(1)
	stack := th.stack[bottom : base+len(args)]
	stack[0] = fn
	for n := range args {
		stack[1+n] = args[n].pack()
	}
	th.levels[0].function, th.level, th.depth = nil, 1, 1
	f := &th.frames[1]
	f.closure, f.at, f.slot, f.base, f.wanted, f.entry = c, &c.prototype.code[0], bottom, int32(base), int32(wanted), byGo
	th.execute()
	th.level--
}

// advance starts a coroutine, or takes up a thread that paused without parking.
func (th *thread) advance() {
	th.failure = th.try(bottom, 0, true, func() {
		if th.top > bottom {
			th.reenter()
			return
		}
		th.push(th.stack[0])
		th.push(th.transfer...)
		th.enter(bottom, allResults)
	})
}

// results empties the stack of a thread whose first function has ended.
func (th *thread) results() []packed {
	results := th.stack[bottom:th.top]
	th.top = bottom
	return results
}
