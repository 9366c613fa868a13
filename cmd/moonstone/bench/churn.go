package bench

import (
	"fmt"

	"moonstone/engine/ecs"
	"moonstone/systems/death"
)

// npcsPerRegion is the population of one of the churn's spawn regions.
const npcsPerRegion = 100

// openRegions covers the area with spawn regions that keep up the population, and counts the comings and goings.
func (c *crowd) openRegions() error {
	a := c.area
	source := fmt.Sprintf("churn.open_regions(%d, %d, { x1 = %d, y1 = %d, x2 = %d, y2 = %d })", c.npcs, npcsPerRegion, a.X1, a.Y1, a.X2, a.Y2)
	if _, err := c.world.Scripts.Eval("churn", source); err != nil {
		return err
	}
	c.world.Store.World.Observe(c.world.Store.Spawned, func(_ ecs.Entity, added bool) {
		if added {
			c.counts.spawns++
		}
	})
	c.world.Death.OnDeath.Listen(func(death.Killing) { c.counts.deaths++ })
	// A tick spawns only so many, which a large population would outlast the warm-up by.
	c.world.Spawns.Fill(c.world.Spawns.Regions())
	for spawned := uint64(1); spawned > 0; {
		before := c.counts.spawns
		c.world.Spawns.Tick()
		spawned = c.counts.spawns - before
	}
	return c.scatterPlayers()
}
