package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct{}

func (c *client) handleTrade(uo.ClientPacket) {}

func (c *client) deliverTrade(report.Report) {}

func (c *client) leaveTrade() {}
