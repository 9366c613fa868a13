package vm

// Interject is Call for Go code that may itself be running for a host function. There fn gets a whole budget
// of its own, and what it has used is then taken from the call that it interrupted. The caller must bound
// how deep such calls nest.
func (vm *VM) Interject(fn Value, args ...Value) Result {
	outer := vm.running
	if outer == vm.idle {
		return vm.Call(fn, args...)
	}
	if vm.profiler != nil {
		vm.profiler.endCall()
	}
	account, left, watch, began := vm.budget, vm.left, vm.stopwatch, vm.spent
	vm.interrupted = append(vm.interrupted, outer)
	vm.running, vm.budget, vm.stopwatch.weight = vm.idle, budget{}, 0
	defer func() {
		vm.interrupted = vm.interrupted[:len(vm.interrupted)-1]
		vm.running, vm.budget, vm.left, vm.stopwatch = outer, account, left, watch
		vm.spend(int(vm.spent - began))
		vm.budget.lent += left - vm.left
		if vm.profiler != nil {
			vm.profiler.beginCall()
		}
	}()
	return vm.Call(fn, args...)
}
