package vm

import (
	"strconv"
	"strings"
	"testing"
)

func TestRequire(t *testing.T) {
	vm, _ := newVM(t, Options{PathPrefix: "scripts", Files: files(map[string]string{
		"common/shop.lua": "loads = (loads or 0) + 1 return { name = ... }",
		"windows.lua":     "\xef\xbb\xbf#!/usr/bin/lua\r\nlocal s = [[\r\na\r\nb]]\r\nerror(#s)",
		"broken.lua":      "\nx = = 1",
		"a.lua":           "require 'b'",
		"b.lua":           "require 'a'",
	})})
	wantValues(t, vm.Call(hook(t, vm, "return require 'common.shop' == require 'common.shop', require 'common.shop'.name, loads")), "true common.shop 1")
	for name, want := range map[string]string{
		"windows":   "scripts/windows.lua:5: 3",
		"broken":    "scripts/broken.lua:2: unexpected symbol near '='",
		"a":         "scripts/b.lua:1: modules require each other: scripts/a.lua -> scripts/b.lua -> scripts/a.lua",
		"no.such":   "hook.lua:1: module 'no.such' not found: scripts/no/such.lua",
		"../secret": "invalid module name", "/secret": "invalid module name", `a\b`: "invalid module name", "": "invalid module name",
	} {
		for range 2 { // a failure is not cached
			wantError(t, vm.Call(hook(t, vm, "require(...)"), String(name)).Err, want)
		}
	}
	_, err := vm.RunFile("absent.lua")
	wantError(t, scriptError(t, err), "scripts/absent.lua: file does not exist")
}

func TestSandboxHasNoFilesProcessesOrBytecode(t *testing.T) {
	vm, _ := newVM(t, Options{})
	for name := range strings.FieldsSeq("io os debug bit32 utf8 dofile loadfile loadstring unpack string.dump package.path package.cpath package.loadlib package.searchpath") {
		wantValues(t, vm.Call(hook(t, vm, "return "+name)), "nil")
	}
	wantError(t, vm.Call(hook(t, vm, `assert(load("\27Lua", "x", "bt"))`)).Err, "binary chunk")
	wantError(t, vm.Call(hook(t, vm, `require "os"`)).Err, "not found")
}

func TestSourceBeyondTheCompilersLimitsIsRefused(t *testing.T) {
	vm, _ := newVM(t, Options{})
	for source, want := range map[string]string{
		"return " + strings.Repeat("(", 100_000):              "too many syntax levels",
		"return " + strings.Repeat("- ", 100_000) + "1":       "too many",
		"print(" + strings.Repeat("1, ", 300) + "1)":          "too complex",
		"return " + strings.Repeat("a or ", 100_000) + "a":    "instruction budget",
		"if a then " + strings.Repeat("elseif a then ", 5000): "instruction budget",
		strings.Repeat(" ", 1<<24+1):                          "too long",
	} {
		_, err := vm.RunString("big.lua", source)
		wantError(t, scriptError(t, err), want)
		wantError(t, scriptError(t, err), "big.lua")
	}
}

func TestLargeDataFilesLoad(t *testing.T) {
	vm, _ := newVM(t, Options{})
	values := mustRun(t, vm, "data.lua", "return #{"+strings.Repeat("{ name = 'a', x = 1 or 2 },\n", 30_000)+"}")
	wantValues(t, Result{Values: values}, "30000")
}

func TestAFunctionMayHaveMoreConstantsThanOneInstructionCanName(t *testing.T) {
	vm, _ := newVM(t, Options{})
	source := []byte("return ({")
	for n := range 1<<18 + 10 {
		source = append(strconv.AppendInt(source, int64(n), 10), ',')
	}
	wantValues(t, Result{Values: mustRun(t, vm, "data.lua", string(source)+"})[2^18 + 10]")}, "262153")
}

func TestRunsRepeatExactly(t *testing.T) {
	run := func(seed uint64) string {
		vm, lines := newVM(t, Options{Seed: seed})
		mustRun(t, vm, "x.lua", `
			local t = {}
			for i = 1, 50 do t[{}], t[function() end], t["k" .. math.random(1000)] = i, i, i end
			for k in pairs(t) do print(k) end
			for k in pairs(_G) do print(k) end`)
		return strings.Join(*lines, " ")
	}
	if first := run(1); first != run(1) || first == run(2) {
		t.Error("the seed alone should decide the output")
	}
}

// fuzz runs body on two strings. Whatever they are, it must end, and not by a Go panic.
func fuzz(f *testing.F, body string, seeds ...[2]string) {
	for _, seed := range seeds {
		f.Add(seed[0], seed[1])
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		vm, _ := newVM(t, Options{})
		result := vm.Call(hook(t, vm, "local a, b = ... "+body), String(a), String(b))
		if result.Err != nil && (strings.HasPrefix(result.Err.Message, "internal error") || result.Err.Message == "wrong answer") {
			t.Fatal(result.Err)
		}
	})
}

func FuzzPattern(f *testing.F) {
	fuzz(f, `
		assert(a:find(a, 1, true) == 1 and a:gsub(b, "%0") == a, "wrong answer")
		a:find(b, -3) a:match(b) a:gsub(b, b) for _ in a:gmatch(b) do end`,
		[2]string{"f(a(b)) x=12", "%b()%s*(%w-)=()(%d+)$"}, [2]string{"aa bb", "%f[%a]([^ %]a-c]?)%1"}, [2]string{"", "^[%"})
}

func FuzzFormat(f *testing.F) {
	fuzz(f, `assert(load("return " .. ("%q"):format(b))() == b, "wrong answer") a:format(b, -1.5, 1e300, 0/0, 7)`,
		[2]string{"%-5.2s %+08.3f %#g %a %#x", "\x001\r\xff"}, [2]string{"%q %c %e %d", "12"})
}

func FuzzLoad(f *testing.F) {
	fuzz(f, "local chunk = load(a, b) if chunk then chunk(b) end",
		[2]string{"local t = {..., [2] = 0x1p4} for k, v in pairs(t) do t[k] = v .. [==[x]==] goto e ::e:: end", "=x"},
		[2]string{"local function f(a, ...) return a and f(...) or #'\\z \\x41\\65' % 1e999 end return f(1, 2) --[[", "@"},
		[2]string{"repeat local c = coroutine.wrap(table.unpack) until c{1 < 2, -1 ^ 2}", ""})
}
