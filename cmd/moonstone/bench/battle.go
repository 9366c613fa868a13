package bench

import (
	"moonstone/content/template"
	"moonstone/internal/features/magic"
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/kind"
)

// drawUp scatters as many casters as fighters, and counts their spells and their deaths.
func (c *crowd) drawUp() error {
	c.kinds = append(c.kinds, c.world.Kinds.Catalog().Mobile("caster"))
	feature.Get[*magic.System](c.world.World()).OnCast.Listen(func(magic.Cast) { c.counts.casts++ })
	c.world.Death.OnDeath.Listen(func(k death.Killing) {
		if t := c.world.Kinds.Mobile(k.Victim); t != nil {
			c.fallen = append(c.fallen, t)
			c.counts.deaths++
		}
	})
	return c.scatter()
}

// reinforce replaces the fallen, so that the battle keeps its size.
func (c *crowd) reinforce() {
	var waiting []*template.Mobile
	for _, t := range c.fallen {
		if spot, ok := c.freeSpot(kind.MoverOf(t)); ok {
			c.world.Factory.NPC(t, spot)
			c.counts.spawns++
		} else {
			waiting = append(waiting, t)
		}
	}
	c.fallen = waiting
	c.movePlayers()
}
