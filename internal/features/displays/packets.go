package displays

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/hud"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	huds := feature.Get[*hud.System](w)
	clients.Handle(t, clients.FromBrowser(func(c *clients.Client, p uo.HUDRequest) { huds.Watch(c.Player(), p.Scores, p.Ping) }))
	clients.Deliver(t, func(c *clients.Client, r report.HUD) { clients.Send(c, uo.HUDChanges{JSON: string(r.Changes)}) })
	t.Leaving.Listen(huds.Leave)
}
