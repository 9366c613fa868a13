package mobiles

import (
	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/condition"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	states := feature.Get[*condition.System](w)
	clients.Handle(t, func(c *clients.Client, p uo.WarMode) {
		states.Mark(c.Player(), components.WarMode, p.War)
		clients.Send(c, p)
	})
	clients.Deliver(t, func(c *clients.Client, r report.WarMode) { clients.Send(c, uo.WarMode{War: r.On}) })
	clients.Deliver(t, func(c *clients.Client, r report.Pathfind) { clients.Send(c, uo.Pathfind{To: r.To}) })
}
