package vm

type status uint8

const (
	suspended status = iota
	active           // running, resuming another, or part of a hook that waits
	dead
)

const (
	switchCost = 20  // going to a coroutine and back
	startCost  = 200 // starting one
)

func (vm *VM) openCoroutine() {
	vm.openModule("coroutine", library{
		{"create", func(c *Call) { c.give(newCoroutine(c).pack()) }},
		{"resume", coroutineResume}, {"yield", coroutineYield}, {"wrap", coroutineWrap},
		{"status", coroutineStatus},
		{"running", func(c *Call) { c.give(c.th.pack(), packBool(c.th.resumer == nil)) }},
	})
}

func newCoroutine(c *Call) *thread {
	body := c.kindArg(1, KindFunction)
	c.th.vm.reserve(goroutineBytes) // which it may come to need
	co := c.th.vm.newThread()
	co.stack[0] = body
	return co
}

func coroutineArg(c *Call) *thread {
	co := c.arg(1).thread()
	if co == nil {
		c.RaiseArg(1, "coroutine expected")
	}
	return co
}

func coroutineStatus(c *Call) {
	name := "running"
	if co := coroutineArg(c); co != c.th {
		name = [...]string{suspended: "suspended", active: "normal", dead: "dead"}[co.status]
	}
	c.give(packString(name))
}

func coroutineResume(c *Call) {
	if results, failure := c.resume(coroutineArg(c), c.argsFrom(2)); failure != nil {
		c.give(packBool(false), failure.value)
	} else if c.th.paused == notPaused {
		c.give(packBool(true))
		c.give(results...)
	}
}

func coroutineWrap(c *Call) {
	co := newCoroutine(c)
	c.give(c.th.vm.newHolder("wrap", co.pack(), packedNil, func(c *Call) {
		results, failure := c.resume(co, c.argsFrom(1))
		if failure == nil {
			c.give(results...)
			return
		}
		if message, ok := failure.value.text(); ok && c.fromLua {
			c.th.vm.reserveString(len(message))
			failure.value = c.th.errorf("%s", message).value
		}
		if failure.File == "" {
			failure.File, failure.Line = c.Where()
		}
		panic(failure)
	}))
}

func coroutineYield(c *Call) {
	th := c.th
	if th.resumer == nil {
		c.Raise("attempt to yield from outside a coroutine")
	}
	if th.loading > 0 {
		c.Raise("attempt to yield across require")
	}
	c.Charge(c.count / slotsPerUnit)
	th.transfer = append(th.transfer[:0], c.argsFrom(1)...)
	c.pause = yielded
}

// resume runs co until it yields or ends. If it waits, this thread waits with it, and may be left paused.
func (c *Call) resume(co *thread, args []packed) ([]packed, *Error) {
	th, vm := c.th, c.th.vm
	if !c.resumed {
		switch co.status {
		case dead:
			return nil, errorAt("", 0, "cannot resume dead coroutine")
		case active:
			return nil, errorAt("", 0, "cannot resume non-suspended coroutine")
		}
		if vm.charge(switchCost + len(args)/slotsPerUnit); co.listedAt == 0 {
			vm.admitCoroutine()
			co.enlist()
		}
		co.transfer = append(co.transfer[:0], args...)
		co.status, co.resumer, co.nesting, th.resuming = active, th, th.nesting+int32(th.level), co
	}
	for vm.running = co; co.proceed() == waiting; vm.running = co {
		if !th.pauseInside(waiting) {
			return nil, nil
		}
	}
	vm.running, th.resuming, co.status, co.resumer = th, nil, suspended, nil
	if co.paused == yielded {
		return co.transfer, nil
	}
	results, failure := co.results(), co.failure
	co.failure, co.transfer = nil, nil
	if co.stop(); failure != nil && failure.Budget {
		panic(failure)
	}
	return results, failure
}

// admitCoroutine counts one more coroutine. It first sweeps, if the abandoned ones weigh much or the
// limit is reached. A sweep is slow, so one that fails to make room is not retried straight away.
func (vm *VM) admitCoroutine() {
	vm.charge(startCost)
	limit := vm.limits.Coroutines
	if vm.sweepDelay--; vm.coroutines >= limit && vm.sweepDelay <= 0 || vm.census.abandoned > vm.limits.MemoryRetained/8 {
		vm.sweepCoroutines()
		vm.sweepDelay = limit / 64
	}
	if vm.coroutines >= limit {
		vm.running.abort("too many live coroutines (the limit is %d)", limit)
	}
	vm.coroutines++
}
