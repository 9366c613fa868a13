package vm

// maxNesting bounds the calls between Lua and Go, and so the Go stack. Reference Lua has the same limit.
const maxNesting = 200

// nest begins a level: a call of a host function, or, if that is nil, of Lua from Go.
func (th *thread) nest(function *hostFunction) *Call {
	if th.level == len(th.levels) || int(th.nesting)+th.level >= maxNesting {
		th.addLevel()
	}
	c := th.levels[th.level]
	c.function = function
	th.level++
	return c
}

func (th *thread) addLevel() {
	if int(th.nesting)+th.level >= maxNesting {
		th.raise("stack overflow (too many nested calls)")
	}
	th.levels = append(th.levels, &Call{th: th})
	if th.level >= freeLevels {
		th.vm.allocate(nestingBytes)
	}
}

// call calls the value in slot with the values above it, and leaves the results in their place.
func (th *thread) call(slot, wanted int) {
	th.pinned++
	th.enter(slot, wanted)
	th.pinned--
}

// enter is call for a caller that returns at once if the thread has paused, and later calls reenter.
func (th *thread) enter(slot, wanted int) {
	th.vm.charge(1)
	c := th.callable(slot, unknownOrigin)
	if c == nil {
		th.callHost(slot, wanted, false)
		return
	}
	th.nest(nil)
	th.pushFrame(c, slot, wanted, byGo)
	th.execute()
	th.level--
}

func (th *thread) callHost(slot, wanted int, fromLua bool) {
	c := th.nest(th.stack[slot].hostFunction())
	c.slot, c.count, c.wanted, c.depth = slot, th.top-slot-1, int32(wanted), int32(th.depth)
	c.fromLua, c.resumed, c.pause = fromLua, false, notPaused
	if th.vm.profiler != nil && c.function.ofHost {
		th.vm.profiler.timeHost(c)
	} else {
		c.function.run(c)
	}
	c.finish()
}

// finish follows the return of a host function.
func (c *Call) finish() {
	th := c.th
	if c.pause != notPaused && th.pauseInside(c.pause) {
		c.wake()
	}
	if th.level--; th.paused != notPaused {
		return
	}
	first := c.slot + c.count + 1
	if c.wanted == allResults {
		th.vm.spend((th.top - first) / slotsPerUnit)
	}
	th.moveResults(c.slot, int(c.wanted), first, th.top-first)
}

// apply calls fn and returns its first result.
func (th *thread) apply(fn packed, args ...packed) packed {
	slot := th.top
	th.push(fn)
	th.push(args...)
	th.call(slot, 1)
	th.top = slot
	return th.stack[slot]
}

// try runs body. After an error it drops the frames past depth and the stack from slot up. An error
// that no script will catch should be traced.
func (th *thread) try(slot, depth int, traced bool, body func()) (failure *Error) {
	level, pinned := th.level, th.pinned
	defer func() {
		thrown := recover()
		if thrown == nil {
			return
		}
		if thrown == (stopped{}) || th.vm.running == th.vm.idle { // the second is the host's own, between the calls of a sweep
			panic(thrown)
		}
		failure = th.asError(thrown)
		if traced || failure.Budget {
			th.trace(failure)
		}
		th.vm.spend(errorCost * (1 + th.level - level))
		th.closeUpValues(slot)
		th.depth, th.level, th.pinned, th.top = depth, level, pinned, slot
	}()
	body()
	return nil
}

// catch is try for errors that a script may handle. A spent budget or a Go panic is not one of them.
func (c *Call) catch(body func()) *Error {
	failure := c.th.try(c.slot+c.count+1, int(c.depth), false, body)
	if failure != nil && failure.Budget {
		panic(failure)
	}
	return failure
}
