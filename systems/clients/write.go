package clients

import "moonstone/engine/prefetch"

// writeAll is write for a few clients. Most have nothing to be told, so their cost is the wait for memory.
func writeAll(clients []*Client) {
	for _, c := range clients {
		prefetch.At(c.reports)
		c.Warm()
		if len(c.states) > 0 {
			prefetch.At(&c.states[0])
		}
	}
	for _, c := range clients {
		c.write()
	}
}

// Warm implements visibility.Warmer.
func (c *Client) Warm() { c.session.Warm() }

// write runs on a worker: it reads the world, and changes only the client.
func (c *Client) write() {
	if c.reports != nil {
		c.reports.Drain(c.Deliver)
		c.table.Writing.Emit(c)
		if c.browser != nil {
			c.writeBrowser()
		}
	}
	if !c.asked && c.held < c.system.holdTicks {
		c.held += min(1, c.session.Unflushed())
		return
	}
	c.asked = false
	c.flush()
}

func (c *Client) flush() {
	c.held = 0
	c.session.Flush()
}
