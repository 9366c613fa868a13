package packetio

import (
	"cmp"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/systems/report"
)

// write runs on a worker: it reads the world, and changes only the client.
func (c *client) write() {
	if c.reports != nil {
		c.reports.Drain(c.deliver)
		c.writeWeather()
		if c.browser != nil {
			c.writeBrowser()
		}
	}
	if !c.asked && c.held < c.holdTicks {
		c.held += min(1, c.session.Unflushed())
		return
	}
	c.asked = false
	c.flush()
}

func (c *client) flush() {
	c.held = 0
	c.session.Flush()
}

func (c *client) deliver(r report.Report) {
	switch r := r.(type) {
	case report.Text:
		send(c, uo.Message{Voice: wireVoice(r.Voice), Language: cmp.Or(r.Language, "ENU"), Text: r.Text})
	case report.Cliloc:
		// Scripts escape these arguments as a gump's, but no journal reads HTML.
		send(c, uo.Cliloc{Voice: wireVoice(r.Voice), Number: r.Number, Args: withoutEntities(r.Args, "<"), Affix: r.Affix})
	case report.Sound:
		send(c, uo.Sound{Sound: r.ID, At: r.At})
	case report.Animation:
		if c.view.Knows(r.Of) {
			send(c, uo.Animation{Serial: c.serialOf(r.Of), Action: r.Action, Frames: r.Frames, Repeats: r.Repeats})
		}
	case report.Died:
		send(c, uo.DeathScreen{})
		c.weather.lose()
	case report.Paperdoll:
		if c.view.Knows(r.Of) {
			war := c.Store.Mobile.Get(r.Of).Is(components.WarMode)
			send(c, uo.Paperdoll{Serial: c.serialOf(r.Of), Title: c.Kinds.FullName(r.Of), War: war, CanLift: r.Of == c.player})
		}
	case report.Music:
		send(c, uo.Music{Track: r.Track})
	default:
		c.deliverItems(r)
		c.deliverDialogs(r)
		c.deliverCombat(r)
		c.deliverTrade(r)
		c.deliverButtons(r)
		c.deliverHUD(r)
		c.deliverStaff(r)
	}
}

func wireVoice(v report.Voice) uo.Voice {
	const usualFont = 3
	if v.Serial == 0 {
		return uo.SystemVoice(v.Hue)
	}
	return uo.Voice{Serial: uint32(v.Serial), Body: v.Body, Type: uo.SpeechType(v.Tone), Hue: v.Hue, Font: usualFont, Name: v.Name}
}
