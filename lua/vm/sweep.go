package vm

// Sweep is Call of one function for each list of arguments that next gives, until it gives false. It
// tells done how each call ended, before it asks for the next. Results are dropped.
func (vm *VM) Sweep(fn Value, next func() (args []Value, ok bool), done func(failure *Error)) {
	if refusal := vm.refusal(); refusal != nil {
		for _, ok := next(); ok; _, ok = next() {
			done(refusal)
		}
		return
	}
	th, callee, budget := vm.takeThread(), fn.pack(), vm.resumeBudget(scriptOf(fn), false)
	// One protected call spans all the calls up to the next that fails.
	untilFailure := func() {
		for args, ok := next(); ok; args, ok = next() {
			vm.beginBudget(th, budget)
			th.start(callee, args, 0)
			vm.endBudget()
			done(nil)
		}
	}
	for {
		if th.failure = th.try(bottom, 0, true, untilFailure); th.failure == nil {
			break
		}
		done(th.conclude().Err)
	}
	vm.releaseThread(th)
}
