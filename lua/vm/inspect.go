package vm

import (
	"bytes"
	"slices"
	"strings"

	lua "github.com/Shopify/go-lua"
)

// Dump gives a file of Options.Files as standard Lua 5.2 bytecode, with its lines and names. The error
// is an *Error: that which would keep RunFile from starting the file.
func (vm *VM) Dump(name string) ([]byte, error) {
	file := vm.displayName(name)
	source, err := vm.readFile(name)
	if err != nil {
		return nil, errorAt(file, 0, err.Error())
	}
	if err := vm.CompileString(file, source); err != nil {
		return nil, err
	}
	var chunk bytes.Buffer
	dump := vm.newBuiltIn(file, func(c *Call) {
		l := lua.NewState()
		if l.Load(strings.NewReader(vm.screen(file, withoutPreamble(source))), "=", "text") != nil || l.Dump(&chunk) != nil {
			c.Raise("cannot be dumped")
		}
	})
	if failure := vm.runHere(dump, nil, vm.chunkBudget(0)).Err; failure != nil {
		return nil, failure
	}
	return chunk.Bytes(), nil
}

// Scripts lists the files that have been loaded, required or compiled, as errors name them.
func (vm *VM) Scripts() []string { return slices.Clone(vm.scriptNames[1:]) }

// Fallback is the __index of the table's metatable, or Nil.
func (t *Table) Fallback() Value { return t.vm.metamethod(t.Value(), "__index") }
