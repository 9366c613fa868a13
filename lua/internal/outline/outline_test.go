package outline_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/lua/internal/bytecode"
	"moonstone/lua/internal/outline"
	"moonstone/lua/vm"
)

// outlineOf is nil for a source that does not compile.
func outlineOf(t *testing.T, source string) *outline.Outline {
	t.Helper()
	state := vm.New(vm.Options{Files: fstest.MapFS{"f.lua": {Data: []byte(source)}}})
	defer state.Close()
	chunk, err := state.Dump("f.lua")
	if err != nil {
		return nil
	}
	main, err := bytecode.Read(chunk)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := bytecode.Read(chunk[:len(chunk)-1]); err == nil {
		t.Error("a chunk that was cut short was read")
	}
	return outline.Of(main)
}

// manyConstants pushes later ones out of the reach of an operand.
var manyConstants = func() string {
	var source strings.Builder
	for i := range 300 {
		fmt.Fprintf(&source, "_ = %d.5 ", i)
	}
	return source.String()
}()

var calls = map[string]string{
	`a.b.c("", 2, x, true)`:                              "1 a.b.c[ 2 <nil> <nil>]",
	"\ufeff#!shebang\r\n\r\nf(1e999)":                    "3 f[+Inf]",
	`local m = require("m") return function() m.f() end`: `1 require[m]; 1 require("m").f[]`,
	`f(1, g())`:                                      "1 g[]; 1 f[1]...",
	`f(x and "a" or "b", "c", 1 < 2)`:                "1 f[<nil> c <nil>]",
	`(a or b)()`:                                     "",
	`local f = a if x then f = b end f()`:            "",
	`local f = a while x do f() f = b end`:           "",
	`do local f = a end local g g() local h = b h()`: "1 b[]",
	`local function f() f() end`:                     "",
	`for _, f in pairs(t) do f() end`:                "1 pairs[<nil>]",
	`local function f() _ENV = {} end g()`:           "",
	manyConstants + `late.f("x")`:                    "1 late.f[x]",
}

func TestCallsAreFollowedOnlyThroughWhatCannotChange(t *testing.T) {
	for source, want := range calls {
		var got []string
		for _, c := range outlineOf(t, source).Calls {
			shown := fmt.Sprintf("%d %s%v", c.Line, c.Name, c.Args)
			if c.Incomplete {
				shown += "..."
			}
			got = append(got, shown)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%.80s: got %q, want %q", source, got, want)
		}
	}
}

func FuzzAnyScriptThatCompilesHasAnOutline(f *testing.F) {
	for source := range calls {
		f.Add(source)
	}
	f.Add(`local t = { 1, 2, on_x = function(self, ...) for i = 1, 2 do goto a ::a:: end return ... end } repeat local z = t:on_x() until z`)
	f.Fuzz(func(t *testing.T, source string) { outlineOf(t, source) })
}

func FuzzAnyBytesAreReadOrRefused(f *testing.F) {
	f.Add([]byte("\x1bLua\x52\x00\x01\x04\x08\x04\x08\x00\x19\x93\r\n\x1a\n" + strings.Repeat("\x00", 47)))
	f.Fuzz(func(t *testing.T, chunk []byte) {
		if main, err := bytecode.Read(chunk); (main == nil) == (err == nil) {
			t.Errorf("got %v and %v", main, err)
		}
	})
}
