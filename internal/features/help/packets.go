package help

import (
	"moonstone/lua/script"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
)

func packets(w *feature.World, t *clients.Table) {
	s, desk := feature.Get[*System](w), feature.Get[*dialog.Desk](w)
	scripts := feature.Get[*script.Host](w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, _ uo.HelpRequest) {
		if h := script.Shared[host](scripts); h == nil || !h.openMenu(c.Player()) {
			s.Open(c.Player())
		}
	}))
	t.Entered.Listen(s.Entered)
	t.Leaving.Listen(s.Leave)
}
