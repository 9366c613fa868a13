package packetio

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/net/uo"
	"moonstone/systems/ambience"
	"moonstone/systems/command"
	"moonstone/systems/report"
)

// StaffSystems is the systems behind commands and the ambience.
type StaffSystems struct {
	Commands *command.System
	Ambience *ambience.System
	Clock    *tick.Clock
}

// command reports whether the speech was a command, which nobody hears.
func (c *client) command(p uo.Speech) bool { return c.Commands.Hear(c.player, p.Text) }

func (c *client) showSeason() { c.deliverStaff(c.Ambience.Arrive(c.player).Season) }

func (c *client) showLight() {
	sky := c.Ambience.Arrive(c.player)
	c.deliverStaff(sky.Light)
	c.deliverStaff(sky.Weather)
}

func (c *client) deliverStaff(r report.Report) {
	switch r := r.(type) {
	case report.Light:
		send(c, uo.Light{Darkness: int(r.Darkness)})
	case report.Season:
		send(c, uo.Season{Season: r.Season})
	case report.Weather:
		c.weather.change(uo.Weather{Kind: r.Kind, Particles: r.Density, Temperature: uint8(r.Temperature)})
	case report.Effect:
		c.showEffect(r)
	case report.WarMode:
		send(c, uo.WarMode{War: r.On})
	case report.Skill:
		skill := uo.Skill{ID: int(r.ID), Value: int(r.Value), Base: int(r.Value), Cap: int(r.Cap), Lock: uo.Lock(r.Lock)}
		send(c, uo.SkillList{Skills: []uo.Skill{skill}, Update: true})
	case report.Pathfind:
		send(c, uo.Pathfind{To: r.To})
	}
}

// showEffect names only what the client knows, so that an effect gives away nobody who is hidden.
func (c *client) showEffect(r report.Effect) {
	known := func(e ecs.Entity) uint32 {
		if c.view.Knows(e) {
			return c.serialOf(e)
		}
		return 0
	}
	effect := uo.Effect{
		Kind: uo.EffectKind(r.Motion), Source: known(r.Source), Target: known(r.Target), Graphic: r.Graphic, From: r.From, To: r.To,
		Speed: int(r.Speed), Duration: int(r.Duration), FixedDirection: r.FixedDirection, Explodes: r.Explodes,
		Hue: uint32(r.Hue), Blend: uint32(r.Render),
	}
	if r.Motion != report.AtPoint && effect.Source == 0 && effect.Target == 0 {
		return
	}
	if r.Particle != 0 || r.ExplodeParticle != 0 || r.ExplodeSound != 0 {
		effect.Particles = uo.Particles{
			Effect: r.Particle, ExplodeEffect: r.ExplodeParticle, ExplodeSound: r.ExplodeSound, Serial: effect.Source, Layer: r.Layer,
		}
	}
	send(c, effect)
}
