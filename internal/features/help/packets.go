package help

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/dialog"
)

func packets(w *feature.World, t *clients.Table) {
	s, desk := feature.Get[*System](w), feature.Get[*dialog.Desk](w)
	openOwn := contentsMenu(w)
	clients.Handle(t, clients.Queued(desk, func(c *clients.Client, _ uo.HelpRequest) {
		if !openOwn(c.Player()) {
			s.Open(c.Player())
		}
	}))
	t.Entered.Listen(s.Entered)
	t.Leaving.Listen(s.Leave)
}
