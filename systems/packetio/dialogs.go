package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// DialogSystems is the systems behind menus, gumps, cursors and prompts.
type DialogSystems struct{}

func (c *client) handleDialogs(uo.ClientPacket) {}

func (c *client) deliverDialogs(report.Report) {}

func (c *client) leaveDialogs() {}
