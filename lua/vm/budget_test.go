package vm

import (
	"strings"
	"testing"
)

const (
	outOfInstructions = "instruction budget exceeded"
	stackOverflow     = "stack overflow"
)

var runaways = []struct{ name, body, want string }{
	{"bare loop", "while true do end", outOfInstructions},
	{"goto loop", "::a:: goto a", outOfInstructions},
	{"tail calls", "local function f() return f() end f()", outOfInstructions},
	{"loop round pcall", "while true do pcall(function() while true do end end) end", outOfInstructions},
	{"loop round errors", "while true do pcall(error) end", outOfInstructions},
	{"loop in xpcall", "xpcall(function() while true do end end, print)", outOfInstructions},
	{"loop in a handler", "xpcall(error, function() while true do end end)", outOfInstructions},
	{"loop in a coroutine", "coroutine.resume(coroutine.create(function() while true do end end))", outOfInstructions},
	{"loop in __tostring", "pcall(tostring, setmetatable({}, { __tostring = function() while true do end end }))", outOfInstructions},
	{"endless reader", "load(function() return ' ' end)", outOfInstructions},
	{"recursion", "local function f() f() end f()", stackOverflow},
	{"recursion in __index", "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) return t.x", stackOverflow},
	{"recursion in pcall", "local function f() error(select(2, pcall(f)), 0) end f()", stackOverflow},
	{"recursion in gsub", "local function f() ('x'):gsub('x', f) end f()", stackOverflow},
	{"recursion in tostring", "tostring(setmetatable({}, { __tostring = tostring }))", stackOverflow},
	{"recursion in coroutines", "local function f() coroutine.wrap(f)() end f()", stackOverflow},
	{"huge rep", "pcall(string.rep, 'x', 2^40)", "string too long"},
	{"huge separator", "pcall(string.rep, '', 2^62, 'xx')", "string too long"},
	{"doubling string", "local s = 'x' while true do s = s .. s end", "memory budget exceeded"},
	{"long concatenation", "pcall(function() return big .. big .. big end)", "string too long"},
	{"slow gsub", "pcall(string.gsub, ('a'):rep(40), ('a*'):rep(20) .. 'b', '')", outOfInstructions},
	{"slow find", "pcall(string.find, big, '.-y')", outOfInstructions},
	{"slow balance", "pcall(string.find, big, '%bxy')", outOfInstructions},
	{"long set", "pcall(string.find, ('z'):rep(9999), '[' .. big:sub(1, 99999) .. ']')", outOfInstructions},
	{"plain find", "while true do big:find('xxy', 1, true) end", outOfInstructions},
	{"growing gsub", "pcall(string.gsub, 'xxxx', '.', big)", "string too long"},
	{"growing format", "pcall(string.format, '%s%s%s', big, big, big)", "string too long"},
	{"slow format", "while true do ('%.99f'):format(1e308) end", outOfInstructions},
	{"growing table.concat", "pcall(table.concat, { big, big, big })", "string too long"},
	{"upper", "while true do big:upper() end", outOfInstructions},
	{"tonumber", "while true do tonumber(big) end", outOfInstructions},
	{"comparing", "while big == twin do end", outOfInstructions},
	{"ordering", "while big <= twin do end", outOfInstructions},
	{"hashing", "local t = {} while true do t[big] = t[twin] end", outOfInstructions},
	{"error messages", "while true do pcall(assert, false, big) end", outOfInstructions},
	{"sort", "pcall(table.sort, list)", outOfInstructions},
	{"sort of a false length", "pcall(table.sort, setmetatable({}, { __len = function() return 2^40 end }))", outOfInstructions},
	{"insert", "while true do table.insert(list, 1, 0) end", outOfInstructions},
	{"unpack", "pcall(table.unpack, {}, 1, 900000)", outOfInstructions},
	{"growing arguments", "local function f(...) return f(1, ...) end f()", outOfInstructions},
	{"many results", "local function f(n) if n == 0 then return table.unpack(list, 1, 50000) end return 1, f(n - 1) end f(9000)", outOfInstructions},
	{"load", "pcall(load, big)", outOfInstructions},
	{"table growth", "local t = {} for i = 1, math.huge do t[-i] = {} end", outOfInstructions},
	{"coroutine flood", "local t = {} while true do t[#t + 1] = coroutine.wrap(coroutine.yield) t[#t]() end", outOfInstructions},
}

const bigValues = "big, twin, list = ('x'):rep(6e6), ('x'):rep(6e6), {} for i = 1, 100000 do list[i] = -i end"

func TestRunawayScriptsAreStoppedAndNamed(t *testing.T) {
	vm, _ := newVM(t, Options{})
	mustRun(t, vm, "setup.lua", bigValues)
	for _, runaway := range runaways {
		t.Run(runaway.name, func(t *testing.T) {
			failure := vm.Start(hook(t, vm, "\n"+runaway.body)).Err
			wantError(t, failure, runaway.want)
			if failure.File != "hook.lua" || failure.Line != 2 || failure.Budget != (runaway.want != stackOverflow) {
				t.Errorf("got %#v", failure)
			}
			wantValues(t, vm.Start(hook(t, vm, "return 1 + ..."), Int(1)), "2")
		})
	}
}

// A budget that is counted but not charged for by size still ends the loop, only minutes later.
func TestWorkOnLargeValuesIsChargedBySize(t *testing.T) {
	vm, _ := newVM(t, Options{})
	mustRun(t, vm, "setup.lua", bigValues+" holes = { table.unpack(list) } for i = 2, #holes - 1 do holes[i] = nil end")
	for _, work := range []string{
		"big == twin", "big < twin", "rawequal(big, twin)", "list[big]", "big .. 'x'", "big:sub(2)", "big:find('y', 1, true)",
		"big:match('x*')", "big:rep(1)", "big:byte(1, 50000)", "big:reverse()", "('%q'):format(big)", "tonumber(big)", "tonumber(big, 36)",
		"table.unpack(list)", "table.insert(list, 2, 0)", "table.remove(list, 2)", "next(holes, 1)", "print(big)", "pcall(require, big)",
	} {
		vm.Call(hook(t, vm, "rounds = 0 while true do local _ = "+work+" rounds = rounds + 1 end"))
		if rounds, _ := vm.Globals().Field("rounds").AsInt(); rounds > 30 {
			t.Errorf("%s ran %d times", work, rounds)
		}
	}
}

func TestBudgetsEndAtTheSamePointEveryTime(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{InstructionsPerResume: 4000}})
	counts := hook(t, vm, "n = 0 while true do n = n + 1 end") // four instructions a round
	for range 3 {
		vm.Start(counts)
		if n := vm.Globals().Field("n"); n != Int(999) {
			t.Errorf("stopped after %v rounds", n)
		}
	}
}

func TestMemoryOfOneCallIsLimited(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{MemoryPerResume: 100_000}})
	for _, body := range []string{
		"local s = 'x' while true do s = s .. s end",
		"local t = {} for i = 1, 1e9 do t[i] = i end",
		"local t while true do t = { t } end",
		"local f while true do local g = f f = function() return g end end",
		"local function f() f() end f()",
	} {
		wantError(t, vm.Call(hook(t, vm, "pcall(function() "+body+" end)")).Err, "hook.lua:1: memory budget exceeded")
	}
}

func TestHoardingScriptIsStoppedAndOthersGoOn(t *testing.T) {
	for name, hoard := range map[string]string{
		"strings":  "kept[#kept + 1] = ('x'):rep(2^16)",
		"keys":     "local t, key = {}, ('x'):rep(2^16) t[key] = 1 t[key] = nil kept[#kept + 1] = t",
		"tables":   "for _ = 1, 500 do kept = { kept } end",
		"closures": "local before, s = kept, ('x'):rep(2^16) kept = function() return before, s end",
	} {
		t.Run(name, func(t *testing.T) {
			const limit = 4 << 20
			var held []Value
			vm, _ := newVM(t, Options{Limits: Limits{MemoryRetained: limit}, Held: func(visit func(Value)) {
				for _, v := range held {
					visit(v)
				}
			}})
			held = mustRun(t, vm, "hoarder.lua", "local kept = {} return function() "+hoard+" end, function() kept = nil end, function() return {} end")
			innocent := hook(t, vm, "last = ('y'):rep(2^14) return #last")
			var failure *Error
			for calls := 0; failure == nil && calls < 3*limit>>16; calls++ {
				failure = vm.Call(held[0]).Err
				wantValues(t, vm.Call(innocent), "16384")
			}
			wantError(t, failure, "hoarder.lua:1: retained memory budget exceeded")

			vm.Call(held[1])
			for range 200 {
				wantValues(t, vm.Call(innocent), "16384")
			}
			if err := vm.Call(held[2]).Err; err != nil {
				t.Errorf("after letting go: %v", err)
			}
		})
	}
}

func TestSharedStringsAreCountedOnce(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{MemoryRetained: 1 << 20}})
	mustRun(t, vm, "setup.lua", "text, kept = ('x'):rep(2^16), {}")
	share := hook(t, vm, "kept[#kept + 1] = text local _ = text .. 'garbage'")
	for range 500 {
		wantValues(t, vm.Call(share), "")
	}
}

func TestAbandonedCoroutinesAreEndedAndKeptOnesLimited(t *testing.T) {
	vm, _ := newVM(t, Options{Limits: Limits{Coroutines: 20}})
	mustRun(t, vm, "setup.lua", "kept = { coroutine.wrap(function() coroutine.yield() return 'alive' end) } kept[1]()")
	abandon := hook(t, vm, "coroutine.wrap(coroutine.yield)()")
	for range 200 {
		wantValues(t, vm.Call(abandon), "")
	}
	if len(vm.started) > 20 {
		t.Errorf("%d coroutines are kept", len(vm.started))
	}
	wantValues(t, vm.Call(hook(t, vm, "return kept[1]()")), "alive")
	flood := hook(t, vm, "for i = 1, 21 do kept[i] = coroutine.wrap(coroutine.yield) pcall(kept[i]) end")
	wantError(t, vm.Call(flood).Err, "hook.lua:1: too many live coroutines")
}

// BenchmarkRunaway shows how long each kind of runaway holds up the tick.
func BenchmarkRunaway(b *testing.B) {
	vm, _ := newVM(b, Options{})
	mustRun(b, vm, "setup.lua", bigValues)
	for _, runaway := range runaways {
		b.Run(strings.ReplaceAll(runaway.name, " ", "-"), func(b *testing.B) {
			fn := hook(b, vm, runaway.body)
			for b.Loop() {
				wantError(b, vm.Start(fn).Err, runaway.want)
			}
		})
	}
}

func TestWorkThatOneInstructionHidesIsCharged(t *testing.T) {
	vm, _ := newVM(t, Options{})
	mustRun(t, vm, "setup.lua", `
		holes = load("return {" .. ("nil,"):rep(5000) .. "}")
		local function nest(n) while n == 0 do coroutine.yield() end pcall(nest, n - 1) end
		nested = coroutine.wrap(nest)
		nested(90)`)
	for work, most := range map[string]int{"holes()": 5, "nested()": 300} {
		vm.Call(hook(t, vm, "rounds = 0 while true do "+work+" rounds = rounds + 1 end"))
		if rounds, _ := vm.Globals().Field("rounds").AsInt(); rounds == 0 || rounds > most {
			t.Errorf("%s ran %d times", work, rounds)
		}
	}
}
