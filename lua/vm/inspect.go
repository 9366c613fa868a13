package vm

import "slices"

// Dump gives a file of Options.Files as standard Lua 5.2 bytecode, with its lines and names. The error
// is an *Error: that which would keep RunFile from starting the file.
func (vm *VM) Dump(name string) ([]byte, error) {
	file := vm.displayName(name)
	source, err := vm.readFile(name)
	if err != nil {
		return nil, errorAt(file, 0, err.Error())
	}
	return vm.DumpString(file, source)
}

// DumpString is Dump for source text.
func (vm *VM) DumpString(file, source string) (chunk []byte, err error) {
	if err := vm.CompileString(file, source); err != nil {
		return nil, err
	}
	dump := vm.newBuiltIn(file, func(c *Call) {
		if chunk, _, err = compileToChunk(vm.screen(file, withoutPreamble(source))); err != nil {
			c.Raise("cannot be dumped")
		}
	})
	if failure := vm.runHere(dump.unpack(), nil, vm.chunkBudget(0)).Err; failure != nil {
		return nil, failure
	}
	return chunk, nil
}

// Scripts lists the files that have been loaded, required or compiled, as errors name them.
func (vm *VM) Scripts() []string { return slices.Clone(vm.scriptNames[1:]) }

// Fallback is the __index of the table's metatable, or Nil.
func (t *Table) Fallback() Value { return t.vm.metamethod(t.pack(), &eventIndex).unpack() }
