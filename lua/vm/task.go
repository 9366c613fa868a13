package vm

// Result is how a call ended. At most one of its fields is set.
type Result struct {
	// Values are the results. The slice is valid until the next call into the VM.
	Values []Value
	// Err is the error that ended the call.
	Err *Error
	// Task is the call, if it is waiting.
	Task *Task
}

// Task is a hook that a host function has suspended. Resume or cancel it, once.
type Task struct {
	// Reason is the argument of Call.Suspend.
	Reason any

	th     *thread
	script scriptID
}

// batch is the work of a hook's thread.
type batch struct {
	next   func() (Value, []Value, bool)
	done   func(Result)
	reason any    // why the hook is waiting
	result Result // of a hook that has waited
}

const (
	maxSpareThreads = 64
	maxSpareStack   = 16 << 10 // bytes; a thread that has grown larger is not kept
)

// Call calls fn under a fresh per-resume budget. It cannot suspend, so the Result has no Task.
func (vm *VM) Call(fn Value, args ...Value) Result {
	return vm.runHere(fn, args, vm.resumeBudget(scriptOf(fn), false))
}

// Start calls fn under a fresh per-resume budget, and lets it suspend.
func (vm *VM) Start(fn Value, args ...Value) (result Result) {
	called := false
	vm.Batch(
		func() (Value, []Value, bool) { return fn, args, !called },
		func(r Result) { result, called = r, true },
	)
	return result
}

// Batch is Start for each call that next gives, until it gives false, and passes each result to
// done before it asks for the next. It is faster: the calls share one coroutine until one waits.
// Both functions may run on that coroutine's goroutine, while the caller's is blocked. They may
// call into the VM, and next may reuse its slice of arguments.
func (vm *VM) Batch(next func() (fn Value, args []Value, ok bool), done func(Result)) {
	for {
		if refusal := vm.refusal(); refusal != nil {
			for _, _, ok := next(); ok; _, _, ok = next() {
				done(Result{Err: refusal})
			}
			return
		}
		th := vm.takeThread()
		if th.proceed == nil {
			th.start(th.serveBatches)
		}
		th.batch = batch{next: next, done: done}
		if why, _ := th.proceed(); why == finished {
			vm.releaseThread(th)
			return
		}
		done(vm.leaveBehind(th))
	}
}

func (th *thread) serveBatches() {
	for {
		for th.batch.next != nil {
			fn, args, ok := th.batch.next()
			if !ok {
				break
			}
			result := th.run(fn, args, th.vm.resumeBudget(scriptOf(fn), true))
			if th.batch.done == nil { // it waited, and the batch went on without it
				th.batch.result = result
			} else {
				th.batch.done(result)
			}
		}
		th.handBack(finished)
	}
}

func (vm *VM) leaveBehind(th *thread) Result {
	task := &Task{Reason: th.batch.reason, th: th, script: vm.budget.script}
	th.batch, th.owner = batch{}, task.script
	vm.tasks++
	vm.endBudget()
	return Result{Task: task}
}

// Resume continues the hook under a fresh per-resume budget; Call.Suspend returns args. If the hook
// waits again, the Result has a new Task.
func (t *Task) Resume(args ...Value) Result {
	th := t.th
	if th == nil {
		return Result{Err: &Error{Message: "the task was already resumed or cancelled"}}
	}
	vm := th.vm
	if refusal := vm.refusal(); refusal != nil {
		return Result{Err: refusal}
	}
	t.th = nil
	vm.tasks--
	th.transfer = append(th.transfer[:0], args...)
	vm.beginBudget(th, vm.resumeBudget(t.script, true))
	if why, _ := th.proceed(); why == waiting {
		return vm.leaveBehind(th)
	}
	result := th.batch.result
	vm.releaseThread(th)
	return result
}

// Cancel ends the hook without running any more of it. It does nothing to a spent Task.
func (t *Task) Cancel() {
	if th := t.th; th != nil {
		t.th = nil
		th.vm.tasks--
		th.stop()
	}
}

func (vm *VM) refusal() *Error {
	switch {
	case vm.closed:
		return &Error{Message: "the Lua state is closed"}
	case vm.running != vm.idle:
		return &Error{Message: "a host function may not call back into Lua: post the call instead"}
	}
	return nil
}

// runHere runs a call that cannot wait on the caller's goroutine.
func (vm *VM) runHere(fn Value, args []Value, b allowance) Result {
	if refusal := vm.refusal(); refusal != nil {
		return Result{Err: refusal}
	}
	th := vm.takeThread()
	result := th.run(fn, args, b)
	vm.releaseThread(th)
	return result
}

func (th *thread) run(fn Value, args []Value, b allowance) Result {
	th.vm.beginBudget(th, b)
	failure := th.callFromBase(fn, args)
	th.vm.endBudget()
	if failure == nil {
		return Result{Values: th.transfer}
	}
	if panicked := th.vm.options.Panicked; failure.hostStack != "" && panicked != nil {
		panicked(failure, failure.hostStack)
	}
	return Result{Err: failure}
}

// callFromBase calls fn on the thread's empty stack, and leaves its results in transfer.
func (th *thread) callFromBase(fn Value, args []Value) *Error {
	const slot = 1
	return th.try(slot, true, func() {
		th.push(fn)
		th.push(args...)
		th.call(slot, allResults)
		th.transfer = append(th.transfer[:0], th.stack[slot:th.top]...)
		th.top = slot
	})
}

func (vm *VM) takeThread() *thread {
	last := len(vm.spare) - 1
	if last < 0 {
		th := vm.newThread()
		th.status = active
		return th
	}
	th := vm.spare[last]
	vm.spare = vm.spare[:last]
	return th
}

func (vm *VM) releaseThread(th *thread) {
	th.batch = batch{}
	if len(vm.spare) == maxSpareThreads || th.stackBytes() > maxSpareStack {
		th.stop()
		return
	}
	clear(th.stack)
	vm.spare = append(vm.spare, th)
}
