package vm

// Script is the file that the call is put down to: the one that is loading, or the one that defines
// the function which the host called.
func (c *Call) Script() string { return c.th.vm.scriptNames[c.th.vm.budget.script] }

// Requiring lists the files that require is running now, outermost first. It is valid during the call.
func (c *Call) Requiring() []string { return c.th.vm.requiring }
