package vm

import "testing"

// resultVM has at(n), which gives { x = n }, and list(n), which gives { n }.
func resultVM(t *testing.T) *VM {
	t.Helper()
	vm, _ := newVM(t, Options{})
	shape := ShapeOf("x")
	vm.Globals().SetField("at", vm.NewFunction("at", func(c *Call) { c.Return(c.NewResultRecord(shape, c.Arg(1)).Value()) }))
	vm.Globals().SetField("list", vm.NewFunction("list", func(c *Call) {
		list := c.NewResult(1, 0)
		list.Append(c.Arg(1))
		c.Return(list.Value())
	}))
	return vm
}

func TestAResultThatIsOnlyReadIsNotAllocated(t *testing.T) {
	vm := resultVM(t)
	fn := hook(t, vm, `local first, sum = list(...)[1], 0
		for i = 1, 3 do
			local p = at(i)
			if p and p ~= nil then sum = sum + math.abs(p.x) + #list(i) end
		end
		return first + sum`)
	wantValues(t, vm.Call(fn, Int(100)), "109")
	if allocations := testing.AllocsPerRun(10, func() { vm.Call(fn, Int(1)) }); allocations > 0 {
		t.Errorf("a call allocates %v times", allocations)
	}
}

func TestAResultThatAScriptKeepsIsNeverUsedAgain(t *testing.T) {
	vm := resultVM(t)
	mustRun(t, vm, "keep.lua", `function keep(p) kept = p end
		function catch(_, p) kept = p end
		trap = setmetatable({}, { __index = catch, __newindex = catch, __add = catch, __concat = catch, __lt = catch, __call = catch })`)
	other, read := hook(t, vm, "for i = 1, 9 do local _ = at(-1).x end"), hook(t, vm, "local p = kept kept = nil return (type(p) == 'function' and p() or p).x")
	for _, body := range []string{
		"kept = p", "keep(p)", "return keep(p)", "local q = p keep(q)", "keep(p or 1)", "keep(not p and 1 or p)",
		"kept = ({ p })[1]", "kept = ({ q = p }).q", "kept = next({ [p] = 1 })", "kept = function() return p end",
		"local q (function() q = at(7) end)() kept = q", "kept = (function() local q = at(7) return q end)()",
		"kept = (function() return at(7) end)()", "kept = select(2, pcall(at, 7))", "keep(at(7), 1)", "keep(at(7), ...)", "kept = ({ at(7), ... })[1]",
		"local _ = trap[p]", "trap[p] = 1", "local _ = trap + p", "local _ = trap .. p", "local _ = trap < p", "trap(p)", "p.m = keep p:m()",
		"for _ in keep, at(7) do end", "for i = 1, 2 do if i == 2 then keep(p) end end", "if p.x == 0 then p = nil end keep(p)",
		"local n = 0 ::again:: if n == 1 then keep(p) return end p, n = nil, 1 p = at(7) goto again",
		"kept = coroutine.wrap(function() local q = at(7) coroutine.yield(coroutine.running()) return q.x end) kept() local rest = kept kept = function() return { x = rest() } end",
	} {
		if result := vm.Start(hook(t, vm, "local p = at(7) "+body)); result.Err != nil {
			t.Fatalf("%s: %v", body, result.Err)
		}
		vm.Start(other)
		if result := vm.Call(read); result.Err != nil || result.Values[0] != Int(7) {
			t.Errorf("%s: what it kept has become %v, %v", body, result.Values, result.Err)
		}
	}
}

func TestAResultOutlastsAWaitAndManyOthers(t *testing.T) {
	vm := resultVM(t)
	fn := hook(t, vm, "local p = at(...) for i = 1, 20 do local _ = at(0).x end wait() local q = at(1) wait() return p.x + q.x")
	first, second := vm.Start(fn, Int(10)).Task, vm.Start(fn, Int(20)).Task
	first, second = first.Resume().Task, second.Resume().Task
	wantValues(t, first.Resume(), "11")
	wantValues(t, second.Resume(), "21")
}
