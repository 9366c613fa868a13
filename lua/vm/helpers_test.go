package vm

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"
)

// newVM has the functions wait and suspend, and print collects into the returned lines.
func newVM(tb testing.TB, options Options) (*VM, *[]string) {
	tb.Helper()
	lines := new([]string)
	options.Print = func(line string) { *lines = append(*lines, line) }
	vm := New(options)
	tb.Cleanup(vm.Close)
	vm.Globals().SetField("wait", vm.NewFunction("wait", func(c *Call) { c.Wait(c.Arg(1)) }))
	vm.Globals().SetField("suspend", vm.NewFunction("suspend", func(c *Call) { c.Return(c.Suspend(c.Arg(1))...) }))
	return vm, lines
}

func mustRun(tb testing.TB, vm *VM, name, source string) []Value {
	tb.Helper()
	values, err := vm.RunString(name, source)
	if err != nil {
		tb.Fatal(err)
	}
	return values
}

// hook compiles a function whose body starts on line 1 of hook.lua.
func hook(tb testing.TB, vm *VM, body string) Value {
	tb.Helper()
	return mustRun(tb, vm, "hook.lua", "return function(...) "+body+" end")[0]
}

func files(sources map[string]string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, source := range sources {
		fsys[name] = &fstest.MapFile{Data: []byte(source)}
	}
	return fsys
}

func scriptError(tb testing.TB, err error) *Error {
	tb.Helper()
	failure, ok := errors.AsType[*Error](err)
	if !ok {
		tb.Fatalf("got %v, want an *Error", err)
	}
	return failure
}

func wantError(tb testing.TB, failure *Error, text string) {
	tb.Helper()
	if failure == nil || !strings.Contains(failure.Error(), text) {
		tb.Fatalf("got error %v, want one with %q", failure, text)
	}
}

func wantValues(tb testing.TB, result Result, want string) {
	tb.Helper()
	var got []string
	for _, v := range result.Values {
		got = append(got, v.String())
	}
	if result.Err != nil || result.Task != nil || strings.Join(got, " ") != want {
		tb.Fatalf("got %q, error %v, task %v; want %q", got, result.Err, result.Task, want)
	}
}
