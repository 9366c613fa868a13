package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{}

func (c *client) handleHUD(uo.ClientPacket) {}

func (c *client) deliverHUD(report.Report) {}

func (c *client) leaveHUD() {}
