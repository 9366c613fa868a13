package vm

import "fmt"

// Function is a host function. A Go panic inside it ends the script with an error that it cannot
// catch: see Options.Panicked.
type Function func(*Call)

type hostFunction struct {
	object
	name string
	run  Function
	held [2]Value // what run has captured, for the census
	// ofHost is false for the VM's own libraries, which change nothing outside it.
	ofHost bool
}

// NewFunction makes a Lua function of run. Argument errors call it name.
func (vm *VM) NewFunction(name string, run Function) Value {
	vm.allocate(closureBytes)
	return Value{&hostFunction{object: vm.newObject(), name: name, run: run, ofHost: true}}
}

func (vm *VM) newBuiltIn(name string, run Function) Value { return vm.newHolder(name, Nil, Nil, run) }

func (vm *VM) newHolder(name string, first, second Value, run Function) Value {
	vm.allocate(closureBytes)
	return Value{&hostFunction{object: vm.newObject(), name: name, run: run, held: [2]Value{first, second}}}
}

// Call is a host function's view of the call in progress; it is valid until the function returns.
// Arguments are numbered from 1. Methods that raise an error do not return.
type Call struct {
	th       *thread
	function *hostFunction
	slot     int // of the function; the arguments follow it
	count    int
	fromLua  bool // called by a call instruction, not by another host function
}

// VM is the VM that is calling.
func (c *Call) VM() *VM { return c.th.vm }

// NumArgs is the number of arguments.
func (c *Call) NumArgs() int { return c.count }

// Arg is argument n, or Nil if there are fewer. Neither it nor Value's As methods allocate.
func (c *Call) Arg(n int) Value {
	if uint(n-1) < uint(c.count) {
		return c.th.stack[c.slot+n]
	}
	return Nil
}

// argsFrom is the arguments from n on, valid until the stack next grows or is written.
func (c *Call) argsFrom(n int) []Value {
	end := c.slot + c.count + 1
	return c.th.stack[min(c.slot+n, end):end]
}

// Return adds results. It does not leave the function, and may be called more than once.
func (c *Call) Return(values ...Value) { c.th.push(values...) }

// Raise raises an error at the calling script's file and line. A script can catch it.
func (c *Call) Raise(format string, args ...any) { c.th.raise(format, args...) }

// RaiseArg raises "bad argument #n to 'name' (cause)".
func (c *Call) RaiseArg(n int, format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if c.isMethodCall() {
		if n--; n == 0 {
			c.Raise("calling '%s' on bad self", c.function.name)
		}
	}
	c.Raise("bad argument #%d to '%s' (%s)", n, c.function.name, cause)
}

// Abort raises an error that no script can catch, for a limit that the host enforces.
func (c *Call) Abort(format string, args ...any) { c.th.abort(format, args...) }

// Charge takes work from the budget, and aborts the script if that spends it. An instruction is
// about 10 ns of work.
func (c *Call) Charge(instructions int) { c.th.vm.charge(instructions) }

// Where is the file and line of the calling script, or "" and 0 if Go called the function itself.
func (c *Call) Where() (file string, line int) { return c.th.where() }

// ToString is Lua's tostring, which may run a __tostring metamethod.
func (c *Call) ToString(v Value) string {
	s, ok := c.th.toString(v).AsString()
	if !ok {
		c.Raise("'__tostring' must return a string")
	}
	return s
}

// CanSuspend reports whether the script runs under Start, Batch or Task.Resume.
func (c *Call) CanSuspend() bool { return c.th.vm.budget.mayWait }

// Suspend pauses the whole hook, however deep in pcall, metamethods or coroutines it is. The host
// receives a Task with the given Reason. Suspend returns the arguments of Task.Resume; after
// Task.Cancel it unwinds instead. It raises an error where CanSuspend is false.
func (c *Call) Suspend(reason any) []Value {
	vm := c.th.vm
	if !c.CanSuspend() {
		c.Raise("'%s' cannot be used here: only a hook, timer or event handler may wait", c.function.name)
	}
	if vm.tasks >= vm.limits.Tasks {
		c.Abort("too many waiting scripts (the limit is %d)", vm.limits.Tasks)
	}
	hook := c.th
	for hook.resumer != nil {
		hook = hook.resumer
	}
	hook.batch.reason = reason
	c.th.handBack(waiting)
	return hook.transfer
}

// The methods below check the standard library's arguments, with Lua's coercions.

func (c *Call) raiseExpected(n int, what string) {
	got := "no value"
	if n <= c.count {
		got = c.Arg(n).Kind().String()
	}
	c.RaiseArg(n, "%s expected, got %s", what, got)
}

func (c *Call) anyArg(n int) Value {
	if n > c.count {
		c.RaiseArg(n, "value expected")
	}
	return c.Arg(n)
}

func (c *Call) kindArg(n int, kind Kind) Value {
	if c.Arg(n).Kind() != kind {
		c.raiseExpected(n, kind.String())
	}
	return c.Arg(n)
}

func (c *Call) tableArg(n int) *Table {
	t, _ := c.kindArg(n, KindTable).AsTable()
	return t
}

func (c *Call) numberArg(n int) float64 {
	f, ok := c.th.vm.toNumber(c.Arg(n))
	if !ok {
		c.raiseExpected(n, "number")
	}
	return f
}

// intArg truncates, and clamps so that sums of arguments cannot overflow.
func (c *Call) intArg(n int) int {
	const largest = 1 << 53
	if f := c.numberArg(n); f > -largest {
		return int(min(f, largest))
	}
	return -largest
}

func (c *Call) intArgOr(n, absent int) int {
	if c.Arg(n).IsNil() {
		return absent
	}
	return c.intArg(n)
}

func (c *Call) stringArg(n int) string {
	s, ok := c.th.vm.toText(c.Arg(n))
	if !ok {
		c.raiseExpected(n, "string")
	}
	return s
}

func (c *Call) stringArgOr(n int, absent string) string {
	if c.Arg(n).IsNil() {
		return absent
	}
	return c.stringArg(n)
}
