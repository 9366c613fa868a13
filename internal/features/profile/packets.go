package profile

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.Handle(t, func(c *clients.Client, p uo.ProfileRequest) {
		if p.Write {
			s.Write(c.Player(), c.Find(p.Serial), p.Text)
		} else {
			s.Read(c.Player(), c.Find(p.Serial))
		}
	})
	clients.Deliver(t, func(c *clients.Client, r report.Profile) {
		clients.Send(c, uo.Profile{Serial: uint32(r.Of), Title: r.Title, Text: r.Text})
	})
}
