package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct{}

func (c *client) handleItems(uo.ClientPacket) {}

func (c *client) deliverItems(report.Report) {}

func (c *client) leaveItems() {}

// stepped follows the acknowledgement of a step that moved the player.
func (c *client) stepped() {}
