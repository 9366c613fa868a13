package packetio

import (
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// StaffSystems is the systems behind commands and the ambience.
type StaffSystems struct{}

// command reports whether the speech was a command, which nobody hears.
func (c *client) command(uo.Speech) bool { return false }

func (c *client) showSeason() { send(c, uo.Season{Season: 1}) }

func (c *client) showLight() { send(c, uo.Light{}) }

func (c *client) deliverAmbience(report.Report) {}
