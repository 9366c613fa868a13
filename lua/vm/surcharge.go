package vm

// Surcharge adds to Spent, and so to what any turn has used, without taking from the running call's
// own budget. It is for work that a script causes and the host does later.
func (vm *VM) Surcharge(instructions int) { vm.spent += uint64(instructions) }
