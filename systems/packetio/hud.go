package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/hud"
	"moonstone/systems/report"
)

// HUDSystems is the systems behind the HUD.
type HUDSystems struct{ HUD *hud.System }

func (c *client) handleHUD(packet uo.ClientPacket) {
	if p, ok := packet.(uo.HUDRequest); ok && c.browser != nil {
		c.HUD.Watch(c.player, p.Scores, p.Ping)
	}
}

func (c *client) deliverHUD(r report.Report) {
	if r, ok := r.(report.HUD); ok {
		send(c, uo.HUDChanges{JSON: string(r.Changes)})
	}
}

func (c *client) leaveHUD() { c.HUD.Leave(c.player) }
