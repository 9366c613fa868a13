package vm

import "strings"

func (vm *VM) openBase() {
	vm.register(vm.globals, library{
		{"assert", baseAssert}, {"error", baseError}, {"pcall", basePcall}, {"xpcall", baseXpcall},
		{"next", baseNext}, {"pairs", basePairs}, {"ipairs", baseIpairs}, {"select", baseSelect},
		{"getmetatable", baseGetMetatable}, {"setmetatable", baseSetMetatable},
		{"rawlen", baseRawLen}, {"rawset", baseRawSet},
		{"rawget", func(c *Call) { c.Return(c.tableArg(1).Get(c.anyArg(2))) }},
		{"rawequal", func(c *Call) { c.Return(Bool(vm.rawEqual(c.anyArg(1), c.anyArg(2)))) }},
		{"type", func(c *Call) { c.Return(kindNames[c.anyArg(1).Kind()]) }},
		{"tostring", func(c *Call) { c.Return(c.th.toString(c.anyArg(1))) }},
		{"tonumber", baseToNumber}, {"print", basePrint}, {"collectgarbage", baseCollectGarbage},
	})
	vm.next, vm.ipairsStep = vm.globals.Field("next"), vm.newBuiltIn("ipairs", ipairsStep)
	vm.globals.SetField("_G", vm.globals.Value())
	vm.globals.SetField("_VERSION", String("Lua 5.2"))
	vm.loaded.SetField("_G", vm.globals.Value())
}

var kindNames = func() (names [KindThread + 1]Value) {
	for kind := range names {
		names[kind] = String(Kind(kind).String())
	}
	return names
}()

func baseAssert(c *Call) {
	if !c.Arg(1).Truthy() {
		c.Raise("%s", c.stringArgOr(2, "assertion failed!"))
	}
	c.Return(c.argsFrom(1)...)
}

func baseError(c *Call) {
	if message, ok := c.Arg(1).text(); ok {
		if file, line := c.callerAt(c.intArgOr(2, 1)); line > 0 {
			c.th.vm.reserveString(len(message))
			panic(errorAt(file, line, message))
		}
	}
	c.th.throw(c.Arg(1))
}

// callerAt is the position that error's level names. Host functions have no frames, but count as
// levels, and have no position.
func (c *Call) callerAt(level int) (file string, line int) {
	if !c.fromLua {
		level--
	}
	ci := c.th.callInfo
	for ; level > 1 && ci.depth > 1; level-- {
		c.Charge(1)
		calledByHost := ci.callStatus&statusReentry == 0
		ci = ci.previous
		if op := ci.code[ci.pc()].op(); calledByHost && (op == opCall || op == opTailCall) {
			level--
		}
	}
	if level != 1 {
		return "", 0
	}
	return c.th.position(ci)
}

// protected calls the first argument with those from firstArg on, and returns true and its results.
func (c *Call) protected(firstArg int) *Error {
	th, slot := c.th, c.th.top
	c.Charge(2 + c.count/slotsPerUnit)
	return th.catch(slot, func() {
		th.push(Bool(true), c.Arg(1))
		th.push(c.argsFrom(firstArg)...)
		th.call(slot+1, allResults)
	})
}

func basePcall(c *Call) {
	c.anyArg(1)
	if failure := c.protected(2); failure != nil {
		c.Return(Bool(false), failure.value)
	}
}

func baseXpcall(c *Call) {
	onError := c.anyArg(2)
	failure := c.protected(3)
	if failure == nil {
		return
	}
	handled := String("error in error handling")
	_ = c.th.catch(c.th.top, func() { handled = c.th.apply(onError, failure.value) })
	c.Return(Bool(false), handled)
}

func baseNext(c *Call) {
	if key, value := c.th.nextPair(c.tableArg(1), c.Arg(2)); key.IsNil() {
		c.Return(Nil)
	} else {
		c.Return(key, value)
	}
}

func basePairs(c *Call)  { startLoop(c, "__pairs", c.th.vm.next, Nil) }
func baseIpairs(c *Call) { startLoop(c, "__ipairs", c.th.vm.ipairsStep, Int(0)) }

func startLoop(c *Call, event string, step, start Value) {
	method := c.th.vm.metamethod(c.Arg(1), event)
	if method.IsNil() {
		c.Return(step, c.tableArg(1).Value(), start)
		return
	}
	slot := c.th.top
	c.th.push(method, c.Arg(1))
	c.th.ensure(3)
	c.th.call(slot, 3)
}

func ipairsStep(c *Call) {
	i := c.intArg(2) + 1
	if value := c.tableArg(1).Index(i); value.IsNil() {
		c.Return(Nil)
	} else {
		c.Return(Int(i), value)
	}
}

func baseSelect(c *Call) {
	if s, _ := c.Arg(1).AsString(); strings.HasPrefix(s, "#") {
		c.Return(Int(c.count - 1))
		return
	}
	n := c.intArg(1)
	if n < 0 {
		n += c.count
	}
	if n < 1 {
		c.RaiseArg(1, "index out of range")
	}
	c.Charge(c.count / slotsPerUnit)
	c.Return(c.argsFrom(n + 1)...)
}

func baseGetMetatable(c *Call) {
	switch meta := c.th.vm.metatable(c.anyArg(1)); {
	case meta == nil:
		c.Return(Nil)
	case meta.Field("__metatable").IsNil():
		c.Return(meta.Value())
	default:
		c.Return(meta.Field("__metatable"))
	}
}

func baseSetMetatable(c *Call) {
	t := c.tableArg(1)
	meta, ok := c.Arg(2).AsTable()
	if !ok && (c.count < 2 || !c.Arg(2).IsNil()) {
		c.RaiseArg(2, "nil or table expected")
	}
	t.checkWritable()
	if !c.th.vm.metamethod(c.Arg(1), "__metatable").IsNil() {
		c.Raise("cannot change a protected metatable")
	}
	t.meta = meta
	c.Return(c.Arg(1))
}

func baseRawLen(c *Call) {
	switch v := c.Arg(1).v.(type) {
	case *Table:
		c.Return(Int(v.Len()))
	case string:
		c.Return(Int(len(v)))
	default:
		c.RaiseArg(1, "table or string expected")
	}
}

func baseRawSet(c *Call) {
	t := c.tableArg(1)
	t.checkWritable()
	t.Set(c.anyArg(2), c.anyArg(3))
	c.Return(c.Arg(1))
}

func baseToNumber(c *Call) {
	var f float64
	var ok bool
	if c.Arg(2).IsNil() {
		f, ok = c.th.vm.toNumber(c.anyArg(1))
	} else {
		digits, base := c.stringArg(1), c.intArg(2)
		if base < 2 || base > 36 {
			c.RaiseArg(2, "base out of range")
		}
		c.Charge(len(digits) / 2)
		f, ok = parseInBase(digits, base)
	}
	if ok {
		c.Return(Number(f))
	} else {
		c.Return(Nil)
	}
}

func parseInBase(s string, base int) (f float64, ok bool) {
	digits, negative := strings.CutPrefix(strings.Trim(s, spaces), "-")
	if !negative {
		digits = strings.TrimPrefix(digits, "+")
	}
	for _, char := range []byte(digits) {
		digit := strings.IndexByte("0123456789abcdefghijklmnopqrstuvwxyz"[:base], toLower(char))
		if digit < 0 {
			return 0, false
		}
		f = float64(f*float64(base)) + float64(digit)
	}
	if negative {
		f = -f
	}
	return f, digits != ""
}

func basePrint(c *Call) {
	const outputCost = 100
	line := textBuffer{vm: c.th.vm}
	for n := 1; n <= c.count; n++ {
		if n > 1 {
			line.add("\t")
		}
		line.add(c.ToString(c.Arg(n)))
	}
	c.Charge(outputCost + len(line.String())/charsPerUnit)
	if output := c.th.vm.options.Print; output != nil {
		output(line.String())
	}
}

// baseCollectGarbage accepts every option and starts no collection, which is Go's business.
func baseCollectGarbage(c *Call) {
	switch option := c.stringArgOr(1, "collect"); option {
	case "count":
		vm := c.th.vm
		bytes := vm.census.retained + vm.census.unpaid + vm.budget.allocated
		c.Return(Number(float64(bytes)/1024), Int(bytes%1024))
	case "step", "isrunning":
		c.Return(Bool(true))
	case "collect", "stop", "restart", "setpause", "setstepmul", "setmajorinc", "generational", "incremental":
		c.Return(Int(0))
	default:
		c.RaiseArg(1, "invalid option '%s'", option)
	}
}
