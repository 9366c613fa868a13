package script

// handles numbers a load's timers, or its event handlers. A reload counts on, so that a handle which a
// script has stored in a prop cannot come to name something else.
type handles struct {
	last int
	dead int // the last of the loads before this one
}

func (n *handles) next() int {
	n.last++
	return n.last
}

// handlesSpare is how many are left for a load that runs on while the next is made.
const handlesSpare = 1 << 24

func (n *handles) forNextLoad() handles {
	return handles{last: n.last + handlesSpare, dead: n.last + handlesSpare}
}

// arg is the first argument, unless that is a handle of an earlier load.
func (n *handles) arg(c Call) int {
	if c.Int(0) >= 1 && c.Int(0) <= n.dead {
		c.RaiseArg(1, "handle: %d ended with the last reload; keep handles in variables, not in props", c.Int(0))
	}
	return c.Int(0)
}
