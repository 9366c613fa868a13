package vm

import "testing"

// moved runs a hook, which goes to a new VM at each wait. Each VM's generation is one more than the last's.
func moved(t *testing.T, body string, own ...string) Result {
	t.Helper()
	generation := 0
	next := func() *VM {
		generation++
		vm, _ := newVM(t, Options{Files: files(map[string]string{
			"counter.lua": `local n = 0 return { next = function() n = n + 1 return n end, pause = function() wait() return host.generation() end }`,
			"lazy.lua":    `lazy_ran = true`,
		})})
		host, born := vm.NewTable(0, 2), Int(generation)
		host.SetField("generation", vm.NewFunction("generation", func(c *Call) { c.Return(born) }))
		host.SetField("can_move", vm.NewFunction("can_move", func(c *Call) { c.Return(Bool(c.CanMove())) }))
		host.SetField("handle", vm.NewFunction("handle", func(c *Call) { c.Return(vm.NewFunction("method", func(*Call) {})) }))
		host.Freeze("host", nil)
		vm.Globals().SetField("host", host.Value())
		mustRun(t, vm, "script.lua", `script = { hook = function() return "script" end } mood = "calm"`)
		return vm
	}
	vm := next()
	result := vm.Start(hook(t, vm, body))
	for result.Task != nil {
		result.Task.Detach()
		vm.Close()
		vm = next()
		if err := vm.Adopt(result.Task, own); err != nil {
			t.Fatal(err)
		}
		vm.sweepCoroutines()
		result = result.Task.Resume()
	}
	if vm.tasks != 0 {
		t.Errorf("%d tasks are still counted", vm.tasks)
	}
	return result
}

func TestAnAdoptedTaskGoesOnInTheNewVM(t *testing.T) {
	for name, c := range map[string]struct{ body, want string }{
		"locals and upvalues": {`local t, n = { 1, [{}] = 2 }, 5 local function bump() n = n + 1 end
			wait() bump() for i = 2, 100 do t[i] = i end return n, #t, t[next(t, 100)]`, "6 100 2"},
		"globals are the new ones":  {`stray = 1 script.mark = 1 wait() return host.generation(), stray, script.mark`, "2 nil nil"},
		"held by a local":           {`local h, g, s = host, host.generation, { script } wait() wait() return h.generation(), g(), s[1] == script`, "3 3 true"},
		"a module starts afresh":    {`local c = require("counter") c.next() wait() return c.next(), c == require("counter")`, "1 true"},
		"a module that is not held": {`require("lazy") wait() return lazy_ran`, "nil"},
		"from inside a module":      {`return require("counter").pause()`, "2"},
		"its own globals":           {`kept, mood = { 7 }, "wild" wait() return kept[1], mood`, "7 calm"},
		"its own patch":             {`local function mine() return "mine" end script.hook = mine wait() return mine(), script.hook()`, "mine script"},
		"in pcall and loops": {`local sum = 0 for _, n in ipairs { 1, 2 } do for _, m in pairs { a = 10, b = 20 } do
			for _ in ("x"):gmatch(".") do pcall(wait) sum = sum + n * m end end end return sum, host.generation()`, "90 5"},
		"coroutines": {`local begun, fresh = coroutine.create(coroutine.yield), coroutine.wrap(function() return host.generation() end)
			coroutine.resume(begun) wait() return coroutine.status(begun), fresh()`, "dead 2"},
		"a nameless host function": {`local method = host.handle() wait() return pcall(method)`, "false hook.lua:1: 'method' belongs to scripts that have since been replaced"},
		"where it cannot move": {`return host.can_move(), select(2, pcall(host.can_move)), coroutine.wrap(host.can_move)(),
			setmetatable({}, { __index = host.can_move }).x`, "true true false false"},
	} {
		t.Run(name, func(t *testing.T) { wantValues(t, moved(t, c.body, "kept", "mood"), c.want) })
	}
}

func TestAnAdoptedTaskIsHeldToTheNewBudget(t *testing.T) {
	wantError(t, moved(t, `local t = {} wait() for i = 1, 1e9 do t[i] = i end`).Err, "hook.lua:1: instruction budget exceeded")
}
