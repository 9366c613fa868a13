package vm

import (
	"strings"

	"moonstone/lua/internal/bytecode"
)

func (vm *VM) openBase() {
	vm.register(vm.globals, library{
		{"assert", baseAssert}, {"error", baseError}, {"pcall", basePcall}, {"xpcall", baseXpcall},
		{"next", baseNext}, {"pairs", basePairs}, {"ipairs", baseIpairs}, {"select", baseSelect},
		{"getmetatable", baseGetMetatable}, {"setmetatable", baseSetMetatable},
		{"rawlen", baseRawLen}, {"rawset", baseRawSet},
		{"rawget", func(c *Call) { c.give(c.tableArg(1).get(c.anyArg(2))) }},
		{"rawequal", func(c *Call) { c.give(packBool(vm.rawEqual(c.anyArg(1), c.anyArg(2)))) }},
		{"type", func(c *Call) { c.give(kindNames[c.anyArg(1).Kind()].packed) }},
		{"tostring", func(c *Call) { c.give(c.th.toString(c.anyArg(1))) }},
		{"tonumber", baseToNumber}, {"print", basePrint}, {"collectgarbage", baseCollectGarbage},
	})
	vm.next, vm.ipairsStep = vm.globals.field("next"), vm.newBuiltIn("ipairs", ipairsStep)
	vm.globals.setField("_G", vm.globals.pack())
	vm.globals.setField("_VERSION", packString("Lua 5.2"))
	vm.loaded.setField("_G", vm.globals.pack())
}

var kindNames = func() (names [KindThread + 1]name) {
	for kind := range names {
		names[kind] = intern(Kind(kind).String())
	}
	return names
}()

func baseAssert(c *Call) {
	if !c.arg(1).Truthy() {
		c.Raise("%s", c.stringArgOr(2, "assertion failed!"))
	}
	c.give(c.argsFrom(1)...)
}

func baseError(c *Call) {
	if message, ok := c.arg(1).text(); ok {
		if file, line := c.callerAt(c.intArgOr(2, 1)); line > 0 {
			c.th.vm.reserveString(len(message))
			panic(errorAt(file, line, message))
		}
	}
	c.th.throw(c.arg(1))
}

// callerAt is the position that error's level names. Host functions have no frames, but count as
// levels, and have no position.
func (c *Call) callerAt(level int) (file string, line int) {
	if !c.fromLua {
		level--
	}
	frames, depth := c.th.frames, c.th.depth
	for ; level > 1 && depth > 1; level, depth = level-1, depth-1 {
		c.Charge(1)
		if op := frames[depth-1].at.source.Op(); frames[depth].entry&byGo != 0 && (op == bytecode.Call || op == bytecode.TailCall) {
			level--
		}
	}
	if level != 1 {
		return "", 0
	}
	return c.th.position(depth)
}

// protected calls the first argument with those from firstArg on, and returns true and its results.
func (c *Call) protected(firstArg int) *Error {
	th, slot := c.th, c.th.top
	if c.resumed {
		return c.catch(th.reenter)
	}
	c.Charge(2 + c.count/slotsPerUnit)
	return c.catch(func() {
		th.push(packBool(true), c.arg(1))
		th.push(c.argsFrom(firstArg)...)
		th.enter(slot+1, allResults)
	})
}

func basePcall(c *Call) {
	c.anyArg(1)
	if failure := c.protected(2); failure != nil {
		c.give(packBool(false), failure.value)
	}
}

func baseXpcall(c *Call) {
	onError := c.anyArg(2)
	failure := c.protected(3)
	if failure == nil {
		return
	}
	handled := packString("error in error handling")
	_ = c.catch(func() { handled = c.th.apply(onError, failure.value) })
	c.give(packBool(false), handled)
}

func baseNext(c *Call) {
	if key, value := c.th.nextPair(c.tableArg(1), c.arg(2), new(int32)); key.IsNil() {
		c.give(packedNil)
	} else {
		c.give(key, value)
	}
}

func basePairs(c *Call)  { startLoop(c, &eventPairs, c.th.vm.next, packedNil) }
func baseIpairs(c *Call) { startLoop(c, &eventIpairs, c.th.vm.ipairsStep, packInt(0)) }

func startLoop(c *Call, event *name, step, start packed) {
	method := c.th.vm.metamethod(c.arg(1), event)
	if method.IsNil() {
		c.give(step, c.tableArg(1).pack(), start)
		return
	}
	slot := c.th.top
	c.th.push(method, c.arg(1))
	c.th.ensure(3)
	c.th.call(slot, 3)
}

func ipairsStep(c *Call) {
	i := c.intArg(2) + 1
	if value := c.tableArg(1).item(i); value.IsNil() {
		c.give(packedNil)
	} else {
		c.give(packInt(i), value)
	}
}

func baseSelect(c *Call) {
	if s, _ := c.arg(1).AsString(); strings.HasPrefix(s, "#") {
		c.give(packInt(c.count - 1))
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
	c.give(c.argsFrom(n + 1)...)
}

func baseGetMetatable(c *Call) {
	switch meta := c.th.vm.metatable(c.anyArg(1)); {
	case meta == nil:
		c.give(packedNil)
	case meta.get(eventMetatable.packed).IsNil():
		c.give(meta.pack())
	default:
		c.give(meta.get(eventMetatable.packed))
	}
}

func baseSetMetatable(c *Call) {
	t := c.tableArg(1)
	meta := c.arg(2).table()
	if meta == nil && (c.count < 2 || !c.arg(2).IsNil()) {
		c.RaiseArg(2, "nil or table expected")
	}
	t.checkWritable()
	if !c.th.vm.metamethod(c.arg(1), &eventMetatable).IsNil() {
		c.Raise("cannot change a protected metatable")
	}
	t.meta = meta
	c.give(c.arg(1))
}

func baseRawLen(c *Call) {
	switch v := c.arg(1); v.Kind() {
	case KindTable:
		c.give(packInt(v.table().Len()))
	case KindString:
		c.give(packInt(v.length()))
	default:
		c.RaiseArg(1, "table or string expected")
	}
}

func baseRawSet(c *Call) {
	t := c.tableArg(1)
	t.checkWritable()
	t.set(c.anyArg(2), c.anyArg(3))
	c.give(c.arg(1))
}

func baseToNumber(c *Call) {
	var f float64
	var ok bool
	if c.arg(2).IsNil() {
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
		c.give(packNumber(f))
	} else {
		c.give(packedNil)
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
		line.add(c.toString(c.arg(n)))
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
		c.give(packNumber(float64(bytes)/1024), packInt(bytes%1024))
	case "step", "isrunning":
		c.give(packBool(true))
	case "collect", "stop", "restart", "setpause", "setstepmul", "setmajorinc", "generational", "incremental":
		c.give(packInt(0))
	default:
		c.RaiseArg(1, "invalid option '%s'", option)
	}
}
