package vm

import "slices"

// What work costs, in instructions.
const (
	bytesPerUnit      = 128  // allocated, copied, compared or hashed in bulk
	charsPerUnit      = 8    // bytes handled one at a time
	slotsPerUnit      = 4    // values copied or skipped
	conversionCost    = 4    // between a number and a string
	extremeNumberCost = 2000 // reading a number near the limits of a double, which Go does slowly
	errorCost         = 50   // unwinding one call from Go
	reentryCost       = 8    // making one again, after a pause
)

// What objects weigh, in bytes.
const (
	slotBytes            = 16
	entryBytes           = 48
	keyBytes             = 2 * entryBytes // a new key pays ahead for its table's doubling; less than bytesPerUnit, and so no instruction
	tableBytes           = 128
	closureBytes         = 64
	upValueBytes         = 48
	stringBytes          = 16
	frameBytes           = 128
	nestingBytes         = 1024
	threadBytes          = 512
	goroutineBytes       = 8 << 10
	instructionBytes     = 8 // as charged for; with its decoding and its line, one keeps keptInstructionBytes
	keptInstructionBytes = 24
)

// scriptID names the file that a call, or an object's memory, is put down to. 0 is the host.
type scriptID uint32

// allowance is what one call may use.
type allowance struct {
	instructions, memory int
	script               scriptID
	mayWait              bool
}

// budget is the running call's account. The instructions it has left are in VM.left.
type budget struct {
	allowance
	allocated int
	lent      int // the instructions of interjected calls, which are counted as theirs
	reason    any // why the call is about to wait
}

// reset goes field by field: assigning the whole stalls the processor for as long as a light call takes.
func (b *budget) reset(a allowance) {
	b.instructions, b.memory, b.script, b.mayWait = a.instructions, a.memory, a.script, a.mayWait
	if b.allocated, b.lent = 0, 0; b.reason != nil {
		b.reason = nil
	}
}

func scriptOf(fn Value) scriptID {
	if c := fn.pack().closure(); c != nil {
		return c.owner
	}
	return 0
}

func (vm *VM) scriptNamed(file string) scriptID {
	id, known := vm.scriptIDs[file]
	if !known {
		id, vm.scriptNames = scriptID(len(vm.scriptNames)), append(vm.scriptNames, file)
		vm.scriptIDs[file], vm.meters = id, append(vm.meters, meter{})
	}
	return id
}

func (vm *VM) resumeBudget(script scriptID, mayWait bool) allowance {
	return allowance{vm.limits.InstructionsPerResume, vm.limits.MemoryPerResume, script, mayWait}
}

func (vm *VM) beginBudget(th *thread, a allowance) {
	vm.census.unpaid += vm.budget.allocated // by the host, since the last call
	if vm.budget.reset(a); slices.Contains(vm.census.barred, a.script) {
		vm.budget.memory = 0
	}
	vm.running, vm.left = th, a.instructions+1
	if weight := vm.meters[a.script].count(); weight > 0 {
		vm.stopwatch.start(weight)
	}
	if vm.profiler != nil {
		vm.profiler.beginCall()
	}
}

func (vm *VM) endBudget() {
	allocated := vm.budget.allocated
	spent := uint64(max(0, vm.budget.instructions+1-vm.left-vm.budget.lent))
	vm.spent += spent
	m := &vm.meters[vm.budget.script]
	if m.instructions += spent; vm.stopwatch.weight > 0 {
		m.time += vm.stopwatch.stop()
	}
	if vm.profiler != nil {
		vm.profiler.endCall()
	}
	vm.running = vm.idle
	vm.budget.reset(allowance{})
	if allocated > 0 {
		vm.advanceCensus(allocated)
	}
}

// Spent counts the instructions that all finished calls have used, and waiting ones up to their wait.
func (vm *VM) Spent() uint64 { return vm.spent }

// spend records work already done. If that spends the budget, the next instruction aborts.
func (vm *VM) spend(units int) { vm.left = max(vm.left-units, 1) }

// charge pays for work about to be done, or aborts.
func (vm *VM) charge(units int) {
	if vm.left <= units {
		vm.exhausted()
	}
	vm.left -= units
}

// allocate records a small allocation. If that spends the budget, the next instruction aborts.
func (vm *VM) allocate(bytes int) {
	vm.spend(bytes / bytesPerUnit)
	if vm.budget.allocated += bytes; vm.budget.allocated > vm.budget.memory {
		vm.left = 1
	}
}

// reserve pays for an allocation about to be made, or aborts.
func (vm *VM) reserve(bytes int) {
	vm.reserveMemory(bytes)
	vm.charge(bytes / bytesPerUnit)
}

func (vm *VM) reserveMemory(bytes int) {
	if vm.budget.allocated += bytes; vm.budget.allocated > vm.budget.memory {
		vm.exhausted()
	}
}

func (vm *VM) checkStringLength(length int) {
	if length > vm.limits.StringLength {
		vm.running.abort("string too long (the limit is %d bytes)", vm.limits.StringLength)
	}
}

func (vm *VM) reserveString(length int) {
	vm.checkStringLength(length)
	vm.reserve(stringBytes + length)
}

// interrupt comes between two instructions, to take a profile's sample or to abort. Memory is the fault
// of the one before. Otherwise it blames the one after, since after a jump the preceding code lies
// outside the loop.
func (th *thread) interrupt() {
	vm, f := th.vm, th.frame()
	if vm.left > 1 {
		vm.profiler.sample(f)
		return
	}
	if vm.budget.allocated <= vm.budget.memory {
		f.at = f.at.next()
	}
	vm.exhausted()
}

// exhausted aborts the running call, naming the budget that it has spent.
func (vm *VM) exhausted() {
	th, b := vm.running, &vm.budget
	vm.left = 1
	switch {
	case b.allocated <= b.memory:
		th.abort("instruction budget exceeded (the limit is %d): look for an endless loop, or spread the work out", b.instructions)
	case b.memory > 0:
		th.abort("memory budget exceeded (the limit is %d bytes allocated in one call)", b.memory)
	default:
		th.abort("retained memory budget exceeded (scripts keep more than %d bytes, much of it from %s): drop what is no longer needed",
			vm.limits.MemoryRetained, vm.scriptNames[b.script])
	}
}

// Bill charges the running call, if there is one, for work that the host has done on its account.
func (vm *VM) Bill(instructions int) { vm.spend(instructions) }
