package vm

import (
	"math"
	"strings"
	"testing"

	"moonstone/lua/internal/bytecode"
)

func TestArithmeticFieldsAndCallsAllocateNothing(t *testing.T) {
	vm, _ := newVM(t, Options{})
	fn := mustRun(t, vm, "sums.lua", `
		local state, bySerial = { sum = 0.5 }, { [0x40000001] = 0.25 }
		local function half(n) return n / 2 end
		return function(serial)
			for i = 1, 100 do
				state.sum = half(state.sum) + i * 1.5 % 7 - 2 ^ -i + math.floor(i / 3)
				bySerial[serial] = bySerial[serial] + 0.1
			end
			return state.sum
		end`)[0]
	if allocations := testing.AllocsPerRun(10, func() {
		if result := vm.Call(fn, Int(0x40000001)); result.Err != nil {
			t.Fatal(result.Err)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestGoComparesValuesAsRawequalDoes(t *testing.T) {
	vm, _ := newVM(t, Options{})
	long := strings.Repeat("x", 2*longString)
	got := mustRun(t, vm, "values.lua", `local long = ("x"):rep(256) return "", "a" .. "b", long, next({ [long] = 1 }), -(1 - 1), false, _G`)
	want := []Value{String(""), String("ab"), String(long), String(long), Int(0), Bool(false), vm.Globals().Value()}
	// These numbers have the bits of other values.
	others := []Value{Nil, Bool(true), Number(math.NaN())}
	for bits := uint64(1); bits <= tagHost; bits++ {
		others = append(others, Number(math.Float64frombits(bits)))
	}
	for i, v := range got {
		for j, w := range append(want, others...) {
			if (v == w) != (i == j || v.String() == long && w.String() == long) {
				t.Errorf("%.9s == %.9s is %v", v, w, v == w)
			}
		}
	}
	for _, number := range others[2:] {
		wantValues(t, vm.Call(hook(t, vm, "local n = ... return type(n), n == true, n == '', (pcall(n)), (pcall(function() return n.x end))"), number),
			"number false false false false")
	}
}

func TestOneInstructionServesTablesOfEveryLayout(t *testing.T) {
	vm, _ := newVM(t, Options{})
	wantValues(t, vm.Call(hook(t, vm, `
		local function name(self) return self.x end
		local class = { name = name, x = "class" }
		local meta = { __index = class }
		local object, seen = setmetatable({}, meta), {}
		local function look(t) seen[#seen + 1] = tostring(t:name()) end
		for _, t in ipairs { { x = 1, name = name }, { name = name, x = 2 }, { ["na" .. "me"] = name }, object } do look(t) end
		object.name = function() return "own" end look(object)
		object.name = nil look(object)
		meta.__index = { name = function() return "other" end } look(object)
		return table.concat(seen, " ")`)), "1 2 nil class own class other")
}

func TestCodeThatReachesOutsideItsFunctionIsRefused(t *testing.T) {
	const a, c, b = 1 << 6, 1 << 14, 1 << 23
	end := bytecode.Instruction(bytecode.Return) + b
	for name, i := range map[string]bytecode.Instruction{
		"a register":          bytecode.Instruction(bytecode.Move) + 300*b,
		"a range":             bytecode.Instruction(bytecode.Call) + 200*a + b + 100*c,
		"a constant":          bytecode.Instruction(bytecode.Add) + bytecode.ConstantBit*c,
		"an upvalue":          bytecode.Instruction(bytecode.GetUpValue),
		"a jump":              bytecode.Instruction(bytecode.Jump),
		"a test with no jump": bytecode.Instruction(bytecode.Test),
		"an unknown opcode":   63,
	} {
		if verify(&bytecode.Function{Code: []bytecode.Instruction{i, end}}) == nil {
			t.Errorf("%s passed", name)
		}
	}
	if verify(&bytecode.Function{Code: []bytecode.Instruction{end}}) != nil {
		t.Error("an empty function was refused")
	}
}
