package vm

// closure is a Lua function.
type closure struct {
	object
	prototype *prototype
	upValues  []*upValue
}

// upValue is a variable that a function has captured. It is open while it lies in a stack.
type upValue struct {
	value  *packed // in the stack, or else closed
	closed packed
	slot   int32
	below  *upValue // the thread's next open one
}

func closedUpValue(v packed) *upValue {
	u := &upValue{closed: v}
	u.value = &u.closed
	return u
}

func (vm *VM) newClosure(p *prototype, owner scriptID) *closure {
	const few = 3 // so many upvalues come in one allocation with the closure
	count := len(p.upValues)
	vm.allocate(closureBytes + count*upValueBytes)
	var c *closure
	if count <= few {
		both := new(struct {
			closure
			few [few]*upValue
		})
		c, both.upValues = &both.closure, both.few[:count]
	} else {
		c = &closure{upValues: make([]*upValue, count)}
	}
	c.object, c.prototype = vm.newObject(), p
	c.owner = owner
	return c
}

// makeClosure evaluates a function expression in the frame.
func (th *thread) makeClosure(f *frame, p *prototype) *closure {
	c := th.vm.newClosure(p, f.closure.owner)
	th.vm.spend(th.openCount * (len(p.upValues) + 1) / slotsPerUnit)
	for n := range p.upValues {
		if from := &p.upValues[n]; from.InRegister {
			c.upValues[n] = th.capture(f.base + int32(from.Index))
		} else {
			c.upValues[n] = f.closure.upValues[from.Index]
		}
	}
	return c
}

// capture is the open upvalue of a slot.
func (th *thread) capture(slot int32) *upValue {
	link := &th.open
	for *link != nil && (*link).slot > slot {
		link = &(*link).below
	}
	if *link == nil || (*link).slot != slot {
		*link = &upValue{value: &th.stack[slot], slot: slot, below: *link}
		th.openCount++
	}
	return *link
}

// closeUpValues moves the captured variables from slot up out of the stack.
func (th *thread) closeUpValues(slot int) {
	for u := th.open; u != nil && int(u.slot) >= slot; u = th.open {
		th.open, u.below = u.below, nil
		u.closed, u.value = *u.value, &u.closed
		th.openCount--
	}
}
