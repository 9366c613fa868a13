package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// CombatSystems is the systems behind fights, death and skills.
type CombatSystems struct{}

func (c *client) handleCombat(uo.ClientPacket) {}

func (c *client) deliverCombat(report.Report) {}

func (c *client) leaveCombat() {}
