package packetio

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/net/server"
	"moonstone/net/uo"
	"moonstone/systems/report"
	"moonstone/systems/speech"
	"moonstone/systems/visibility"
)

// client is one session and the character that it plays.
type client struct {
	*System
	session  *server.Session
	inbox    []uo.ClientPacket
	replaced bool
	browser  *browser // nil for a UO client

	player  ecs.Entity // zero on the character screens
	view    *visibility.View
	reports *report.Queue
	facet   geo.Facet // the one the client has loaded
	weather weather

	// walked ends the client's turn. With one tile a tick, the server sees every place from which
	// the client drops distant objects, and a burst of steps is spread over a few ticks.
	walked bool
	// restarted means that steps count from 0 again, and that any others were sent before the client knew.
	restarted bool

	// asked means that a login, or a packet other than a step, was handled in this tick. Its answer must not wait.
	asked bool
	held  int // the ticks for which what was sent has waited

	worn []uo.Worn // scratch
}

func send[P uo.ServerPacket](c *client, packet P) { server.Send(c.session, packet) }

func (c *client) find(serial uint32) ecs.Entity { return c.Store.Find(components.Serial(serial)) }

func (c *client) serialOf(e ecs.Entity) uint32 { return uint32(c.Store.SerialOf(e)) }

func (c *client) handle(packet uo.ClientPacket) {
	switch p := packet.(type) {
	case uo.Ping:
		send(c, p)
	case uo.BrowserHello:
		if c.browser == nil {
			c.browser = &browser{sent: map[geo.Point]bool{}, asked: map[uint16]bool{}, catalog: c.Kinds.Catalog()}
		}
	case uo.Logout:
		send(c, uo.Logout{Allowed: true})
	default:
		if c.player.IsZero() {
			c.handleInLobby(packet)
		} else if !c.refuseLacking(packet) {
			c.handleInWorld(packet)
		}
	}
}

func (c *client) handleInWorld(packet uo.ClientPacket) {
	switch p := packet.(type) {
	case uo.Step:
		c.step(p)
	case uo.Resync:
		c.Place()
		c.Show(c.player)
		c.view.Reset()
	case uo.ViewRange:
		send(c, uo.ViewRange{Tiles: c.view.SetRange(max(p.Tiles, uo.MinViewRange))})
	case uo.Speech:
		if !c.command(p) {
			c.speak(p)
		}
	case uo.WarMode:
		c.Condition.Mark(c.player, components.WarMode, p.War)
		send(c, p)
	case uo.Click:
		c.label(c.find(p.Serial))
	case uo.Use:
		if p.Paperdoll {
			c.Use.Paperdoll(c.player, c.find(p.Serial))
		} else {
			c.Use.DoubleClick(c.player, c.find(p.Serial))
		}
	case uo.Query:
		c.answer(p)
	case uo.SetSkillLock:
		c.Condition.LockSkill(c.player, p.Skill, uint8(p.Lock))
	case uo.TooltipRequest:
		for _, serial := range p.Serials[:min(len(p.Serials), tooltipsPerRequestMax)] {
			c.tooltip(c.find(serial))
		}
	default:
		c.handleItems(packet)
		c.handleDialogs(packet)
		c.handleCombat(packet)
		c.handleTrade(packet)
		c.handleButtons(packet)
		c.handleHUD(packet)
		c.handleBrowser(packet)
	}
}

func (c *client) step(p uo.Step) {
	before := c.Store.Position.Get(c.player).Point()
	if (!c.restarted || p.Sequence == 0) && c.Movement.Walk(c.player, p.Direction, p.Running) {
		c.restarted, c.walked = false, c.Store.Position.Get(c.player).Point() != before
		send(c, uo.StepAccepted{Sequence: p.Sequence, Notoriety: uo.Notoriety(c.Store.Mobile.Get(c.player).Notoriety)})
		if c.browser != nil {
			send(c, uo.Stepped{To: c.Store.Position.Get(c.player).Point()})
		}
		if c.walked {
			c.stepped()
		}
		return
	}
	c.restarted = true
	c.weather.lose()
	send(c, uo.StepRejected{Sequence: p.Sequence, At: before, Facing: c.Store.Position.Get(c.player).Facing})
}

func (c *client) speak(p uo.Speech) {
	said := speech.Utterance{Text: p.Text, Language: p.Language, Tone: report.Tone(p.Type), Hue: p.Hue}
	for _, keyword := range p.Keywords {
		said.Keywords = append(said.Keywords, int(keyword))
	}
	c.Speech.Utter(c.player, said)
}
