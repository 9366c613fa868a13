package vm

import (
	"math"
	"slices"
)

type status uint8

const (
	suspended status = iota
	active           // running, resuming another, or part of a hook that waits
	dead
)

const (
	switchCost = 20  // going to a coroutine and back
	startCost  = 200 // making its goroutine
)

func (vm *VM) openCoroutine() {
	vm.openModule("coroutine", library{
		{"create", func(c *Call) { c.Return(Value{newCoroutine(c)}) }},
		{"resume", coroutineResume}, {"yield", coroutineYield}, {"wrap", coroutineWrap},
		{"status", coroutineStatus},
		{"running", func(c *Call) { c.Return(Value{c.th}, Bool(c.th.resumer == nil)) }},
	})
}

func newCoroutine(c *Call) *thread {
	body := c.kindArg(1, KindFunction)
	c.th.vm.reserve(threadBytes)
	co := c.th.vm.newThread()
	co.stack[0] = body
	return co
}

func coroutineArg(c *Call) *thread {
	co, ok := c.Arg(1).v.(*thread)
	if !ok {
		c.RaiseArg(1, "coroutine expected")
	}
	return co
}

func coroutineStatus(c *Call) {
	name := "running"
	if co := coroutineArg(c); co != c.th {
		name = [...]string{suspended: "suspended", active: "normal", dead: "dead"}[co.status]
	}
	c.Return(String(name))
}

func coroutineResume(c *Call) {
	if results, failure := c.th.resume(coroutineArg(c), c.argsFrom(2)); failure != nil {
		c.Return(Bool(false), failure.value)
	} else {
		c.Return(Bool(true))
		c.Return(results...)
	}
}

func coroutineWrap(c *Call) {
	co := newCoroutine(c)
	c.Return(c.th.vm.newHolder("wrap", Value{co}, Nil, func(c *Call) {
		results, failure := c.th.resume(co, c.argsFrom(1))
		if failure == nil {
			c.Return(results...)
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
	th.handBack(yielded)
	c.Return(th.transfer...)
}

// resume runs co until it yields or ends. If it waits, this thread waits with it.
func (th *thread) resume(co *thread, args []Value) ([]Value, *Error) {
	vm := th.vm
	switch co.status {
	case dead:
		return nil, errorAt("", 0, "cannot resume dead coroutine")
	case active:
		return nil, errorAt("", 0, "cannot resume non-suspended coroutine")
	}
	vm.charge(switchCost + len(args)/slotsPerUnit)
	if co.proceed == nil {
		vm.admitCoroutine()
		co.start(func() {
			defer func() { vm.coroutines-- }()
			co.failure = co.callFromBase(co.stack[0], co.transfer)
		})
	}
	co.transfer = append(co.transfer[:0], args...)
	co.status, co.resumer, co.nesting = active, th, th.nesting+th.level
	vm.switchTo(co)
	why, _ := co.proceed()
	for why == waiting {
		if !th.pause(waiting) {
			co.stop()
			panic(stopped{})
		}
		vm.switchTo(co)
		why, _ = co.proceed()
	}
	vm.switchTo(th)
	co.status, co.resumer = suspended, nil
	if why == finished {
		co.stop()
	}
	failure := co.failure
	if co.failure = nil; failure != nil && failure.Budget {
		panic(failure)
	}
	return co.transfer, failure
}

// admitCoroutine counts one more goroutine. At the limit it first ends the coroutines that nothing
// can resume. That takes a whole census at once, so a failure is not retried straight away.
func (vm *VM) admitCoroutine() {
	vm.charge(startCost)
	limit := vm.limits.Coroutines
	if vm.sweepDelay--; vm.coroutines >= limit && vm.sweepDelay <= 0 {
		vm.beginCensus()
		vm.census.walk(math.MaxInt)
		vm.endCensus()
		for _, co := range slices.Clone(vm.started) {
			if co.status == suspended && co.seen != vm.census.number {
				co.stop()
			}
		}
		vm.sweepDelay = limit / 64
	}
	if vm.coroutines >= limit {
		vm.running.abort("too many live coroutines (the limit is %d)", limit)
	}
	vm.coroutines++
}
