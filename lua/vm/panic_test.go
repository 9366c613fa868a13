package vm

import (
	"strings"
	"testing"
)

func TestNoScriptCatchesAGoPanicAndTheHostHearsOfItsOwn(t *testing.T) {
	var stacks []string
	vm, _ := newVM(t, Options{Panicked: func(_ *Error, goStack string) { stacks = append(stacks, goStack) }})
	vm.Globals().SetField("host", vm.NewFunction("host", func(*Call) { panic("half way") }))
	vm.Globals().SetField("show", vm.NewFunction("show", func(c *Call) { c.ToString(c.Arg(1)) }))
	vm.register(vm.Globals(), library{{"library", func(*Call) { panic("half way") }}})
	for body, heard := range map[string]int{
		"pcall(host)": 1,
		"coroutine.resume(coroutine.create(host))": 1,
		"pcall(library)": 0,
		"pcall(show, setmetatable({}, { __tostring = library }))": 0,
	} {
		stacks = nil
		wantError(t, vm.Start(hook(t, vm, body)).Err, "hook.lua:1: internal error: half way")
		if len(stacks) != heard || heard > 0 && !strings.Contains(stacks[0], "panic_test.go") {
			t.Errorf("%s: the host heard %q", body, stacks)
		}
	}
}
