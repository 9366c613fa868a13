package vm

import "unsafe"

// frame is a call of a Lua function. A host function needs none.
type frame struct {
	closure *closure
	at      *instruction // the one that it is running, or has just run
	slot    int32        // of the function, where the results go; then come any arguments for ...
	base    int32        // of the first register
	wanted  int32
	entry   entry
}

// entry says how a frame came to be.
type entry uint8

const (
	byCall entry = 1 << iota // a call instruction
	byLoop                   // a generic for
	byGo                     // its return ends execute
	byTail                   // besides one of those: it has replaced the frame that came so
)

const allResults = -1

func (th *thread) frame() *frame { return &th.frames[th.depth] }

func (th *thread) window(f *frame) window { return window{unsafe.Pointer(&th.stack[f.base])} }

func (f *frame) pc() int { return f.closure.prototype.pcOf(f.at) }

func (f *frame) skip(instructions int) {
	f.at = (*instruction)(unsafe.Add(unsafe.Pointer(f.at), bytesOf(instructions)))
}

func (p *prototype) frameSlots() int { return p.registers + p.parameters }

// callable makes the value in slot a function, through __call if need be. It returns nil for a host
// function.
func (th *thread) callable(slot int, from origin) *closure {
	if !th.stack[slot].isFunction() {
		th.insertCallMethod(slot, from)
	}
	return th.stack[slot].closure()
}

func (th *thread) insertCallMethod(slot int, from origin) {
	method := th.vm.metamethod(th.stack[slot], &eventCall)
	if !method.isFunction() {
		th.raiseType("call", th.stack[slot], from)
	}
	th.push(packedNil)
	copy(th.stack[slot+1:th.top], th.stack[slot:])
	th.stack[slot] = method
}

// startCall calls the value in slot with the values above it. A Lua function only gets its frame, for
// execute to run.
func (th *thread) startCall(slot, wanted int, from origin, how entry) {
	if c := th.callable(slot, from); c != nil {
		th.pushFrame(c, slot, wanted, how)
	} else {
		th.callHost(slot, wanted, how == byCall)
	}
}

func (th *thread) pushFrame(c *closure, slot, wanted int, how entry) {
	if th.depth >= th.deepest {
		th.deepen()
	}
	p, base := c.prototype, slot+1
	th.ensure(p.frameSlots())
	for ; th.top < base+p.parameters; th.top++ {
		th.stack[th.top] = packedNil
	}
	if p.variadic { // the named parameters move above the rest
		for n := range p.parameters {
			th.stack[th.top+n], th.stack[base+n] = th.stack[base+n], packedNil
		}
		base = th.top
	}
	th.depth++
	f := th.frame()
	f.closure, f.at, f.slot, f.base, f.wanted, f.entry = c, &p.code[0], int32(slot), int32(base), int32(wanted), how
}

// deepen makes room for one more frame than the thread has ever had.
func (th *thread) deepen() {
	if th.depth >= th.vm.limits.CallDepth {
		th.raise("stack overflow")
	}
	if th.deepest++; th.deepest > freeFrames {
		th.vm.allocate(frameBytes)
	}
	th.frames = append(th.frames, frame{})
}

func (th *thread) tailCall(slot int, from origin) {
	c := th.callable(slot, from)
	if c == nil {
		th.callHost(slot, allResults, true) // the RETURN that follows passes the results on
		return
	}
	f := th.frame()
	th.closeUpValues(int(f.base))
	th.ensure(c.prototype.frameSlots()) // may fail, so do it while the caller's frame is whole
	th.moveResults(int(f.slot), allResults, slot, th.top-slot)
	th.depth--
	th.pushFrame(c, int(f.slot), int(f.wanted), f.entry|byTail)
}

// moveResults copies count values from first to slot, with as many as are wanted, and ends the stack there.
func (th *thread) moveResults(slot, wanted, first, count int) {
	if wanted == allResults {
		wanted = count
	}
	for n := range wanted {
		var v packed
		if n < count {
			v = th.stack[first+n]
		}
		th.stack[slot+n] = v
	}
	th.top = slot + wanted
}
