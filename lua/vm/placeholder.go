package vm

// NewPlaceholder makes an empty table that calls missing, with itself and the key, whenever a script
// reads from it. A script's first assignment to it makes it an ordinary table.
func (vm *VM) NewPlaceholder(name string, missing Function) *Table {
	t := vm.NewTable(0, 0)
	t.meta = vm.NewTable(0, 2)
	t.meta.SetField("__index", vm.NewFunction(name, missing))
	t.meta.SetField("__newindex", vm.NewFunction(name, func(c *Call) {
		t.meta = nil
		t.Set(c.Arg(2), c.Arg(3))
	}))
	return t
}
