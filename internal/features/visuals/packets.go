package visuals

import (
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
)

func packets(_ *feature.World, t *clients.Table) {
	clients.Deliver(t, showEffect)
	clients.Deliver(t, func(c *clients.Client, r report.Animation) {
		if c.Knows(r.Of) {
			clients.Send(c, uo.Animation{Serial: c.SerialOf(r.Of), Action: r.Action, Frames: r.Frames, Repeats: r.Repeats})
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.Sound) { clients.Send(c, uo.Sound{Sound: r.ID, At: r.At}) })
	clients.Deliver(t, func(c *clients.Client, r report.Music) { clients.Send(c, uo.Music{Track: r.Track}) })
}

// showEffect names only what the client knows, so that an effect gives away nobody who is hidden.
func showEffect(c *clients.Client, r report.Effect) {
	known := func(e ecs.Entity) uint32 {
		if c.Knows(e) {
			return c.SerialOf(e)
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
	clients.Send(c, effect)
}
