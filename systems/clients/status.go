package clients

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
)

func gauge(pool components.Pool) uo.Gauge {
	return uo.Gauge{Current: int(pool.Now), Max: int(pool.Max)}
}

// Vitals sends a status bar: the player's own numbers in full, and of anyone else only a percentage of hits.
func (c *Client) Vitals(e ecs.Entity) {
	stats, mobile, status := c.Store.Stats.Get(e), c.Store.Mobile.Get(e), &c.status
	*status = uo.Status{Serial: c.SerialOf(e), Name: c.Kinds.Name(e), Hits: gauge(stats.Hits)}
	if e == c.player {
		status.Full, status.Female, status.Race = true, mobile.Is(components.Female), uo.Human+uo.Race(mobile.Race)
		status.Strength, status.Dexterity, status.Intelligence = int(stats.Strength), int(stats.Dexterity), int(stats.Intelligence)
		status.Mana, status.Stamina = gauge(stats.Mana), gauge(stats.Stamina)
		status.Gold, status.Weight, status.MaxWeight = c.Inventory.Gold(e), c.Inventory.Stones(e), c.Inventory.StonesMax(e)
	} else {
		status.Hits = uo.Gauge{Current: status.Hits.Current * 100 / max(1, status.Hits.Max), Max: 100}
	}
	c.table.Status.Emit(Draft[uo.Status]{c, e, status})
	Send(c, *status)
}
