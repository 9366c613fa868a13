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
// done before it asks for the next. It is faster: the calls share one switch of goroutine.
// Both functions may run on that other goroutine, while the caller's is blocked. They may
// call into the VM, and next may reuse its slice of arguments.
func (vm *VM) Batch(next func() (fn Value, args []Value, ok bool), done func(Result)) {
	for {
		if refusal := vm.refusal(); refusal != nil {
			for _, _, ok := next(); ok; _, _, ok = next() {
				done(Result{Err: refusal})
			}
			return
		}
		w := vm.takeWorker()
		w.next, w.done = next, done
		if parked, _ := w.resume(); !parked {
			vm.releaseWorker(w)
			return
		}
		w.next, w.done = nil, nil // the batch goes on without that worker
		done(w.thread.conclude())
	}
}

func (vm *VM) serveBatch(w *worker) {
	th := vm.takeThread()
	for fn, args, ok := w.next(); ok; fn, args, ok = w.next() {
		w.thread, th.worker = th, w
		vm.beginBudget(th, vm.resumeBudget(scriptOf(fn), true))
		if th.begin(fn, args); w.next == nil { // it parked, and now runs for Task.Resume
			return
		}
		th.worker = nil
		result := th.conclude()
		if result.Task != nil {
			th = vm.takeThread()
		}
		w.done(result)
	}
	vm.releaseThread(th)
}

// conclude ends the budget of a hook that has returned, failed or begun to wait.
func (th *thread) conclude() Result {
	vm := th.vm
	if th.paused == waiting {
		task := &Task{Reason: vm.budget.reason, th: th, script: vm.budget.script}
		th.owner, th.hasWaited = task.script, true
		th.enlist()
		th.dropLoans()
		vm.tasks++
		vm.endBudget()
		return Result{Task: task}
	}
	vm.endBudget()
	failure := th.failure
	if failure == nil {
		th.values = appendUnpacked(th.values[:0], th.results())
		return Result{Values: th.values}
	}
	if th.failure = nil; failure.hostStack != "" && vm.options.Panicked != nil {
		vm.options.Panicked(failure, failure.hostStack)
	}
	return Result{Err: failure}
}

// Resume continues the hook under a fresh per-resume budget; its wait gives args. If the hook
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
	th.delist()
	th.values = append(th.values[:0], args...)
	vm.beginBudget(th, vm.resumeBudget(t.script, true))
	th.proceed()
	result := th.conclude()
	if result.Task == nil {
		vm.releaseThread(th)
	}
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
	vm.beginBudget(th, b)
	th.begin(fn, args)
	result := th.conclude()
	vm.releaseThread(th)
	return result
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
	th.hasWaited = false
	if len(vm.spare) == maxSpareThreads || th.stackBytes() > maxSpareStack {
		th.stop()
		return
	}
	clear(th.stack)
	clear(th.frames)
	vm.spare = append(vm.spare, th)
}
