package vm

// These methods check the standard library's arguments, with Lua's coercions.

func (c *Call) raiseExpected(n int, what string) {
	got := "no value"
	if n <= c.count {
		got = c.arg(n).Kind().String()
	}
	c.RaiseArg(n, "%s expected, got %s", what, got)
}

func (c *Call) anyArg(n int) packed {
	if n > c.count {
		c.RaiseArg(n, "value expected")
	}
	return c.arg(n)
}

func (c *Call) kindArg(n int, kind Kind) packed {
	if c.arg(n).Kind() != kind {
		c.raiseExpected(n, kind.String())
	}
	return c.arg(n)
}

func (c *Call) tableArg(n int) *Table {
	t := c.arg(n).table()
	if t == nil {
		c.raiseExpected(n, "table")
	}
	return t
}

func (c *Call) numberArg(n int) float64 {
	v := c.arg(n)
	if v.isNumber() {
		return v.number()
	}
	f, ok := c.th.vm.toNumber(v)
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
	if c.arg(n).IsNil() {
		return absent
	}
	return c.intArg(n)
}

func (c *Call) stringArg(n int) string {
	s, ok := c.th.vm.toText(c.arg(n))
	if !ok {
		c.raiseExpected(n, "string")
	}
	return s
}

func (c *Call) stringArgOr(n int, absent string) string {
	if c.arg(n).IsNil() {
		return absent
	}
	return c.stringArg(n)
}
