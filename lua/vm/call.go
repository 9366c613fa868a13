package vm

import "fmt"

// Function is a host function. A Go panic inside it ends the script with an error that it cannot
// catch: see Options.Panicked.
type Function func(*Call)

type hostFunction struct {
	object
	name string
	run  Function
	held [2]packed // what run has captured, for the census
	// ofHost is false for the VM's own libraries, which change nothing outside it.
	ofHost bool
}

// NewFunction makes a Lua function of run. Argument errors call it name.
func (vm *VM) NewFunction(name string, run Function) Value {
	vm.allocate(closureBytes)
	return (&hostFunction{object: vm.newObject(), name: name, run: run, ofHost: true}).pack().unpack()
}

func (vm *VM) newBuiltIn(name string, run Function) packed {
	return vm.newHolder(name, packedNil, packedNil, run)
}

func (vm *VM) newHolder(name string, first, second packed, run Function) packed {
	vm.allocate(closureBytes)
	return (&hostFunction{object: vm.newObject(), name: name, run: run, held: [2]packed{first, second}}).pack()
}

// Call is a host function's view of the call in progress; it is valid until the function returns.
// Arguments are numbered from 1. Methods that raise an error do not return.
type Call struct {
	th       *thread
	function *hostFunction
	slot     int // of the function; the arguments follow it
	count    int
	wanted   int32
	depth    int32 // of the frames under it
	fromLua  bool  // called by a call instruction, not by another host function
	pause    pause // what the function has asked for, once it has returned
	resumed  bool  // it is being run again, after a pause in what it called
}

// VM is the VM that is calling.
func (c *Call) VM() *VM { return c.th.vm }

// NumArgs is the number of arguments.
func (c *Call) NumArgs() int { return c.count }

// Arg is argument n, or Nil if there are fewer. Neither it nor Value's As methods allocate.
func (c *Call) Arg(n int) Value { return c.arg(n).unpack() }

func (c *Call) arg(n int) packed {
	if uint(n-1) < uint(c.count) {
		return c.th.stack[c.slot+n]
	}
	return packed{}
}

// argsFrom is the arguments from n on, valid until the stack next grows or is written.
func (c *Call) argsFrom(n int) []packed {
	end := c.slot + c.count + 1
	return c.th.stack[min(c.slot+n, end):end]
}

// Return adds results. It does not leave the function, and may be called more than once.
func (c *Call) Return(values ...Value) { c.th.pushValues(values) }

func (c *Call) give(values ...packed) { c.th.push(values...) }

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
func (c *Call) ToString(v Value) string { return c.toString(v.pack()) }

func (c *Call) toString(v packed) string {
	s, ok := c.th.toString(v).AsString()
	if !ok {
		c.Raise("'__tostring' must return a string")
	}
	return s
}
