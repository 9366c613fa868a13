package clients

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
