package petname

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	clients.Handle(t, func(c *clients.Client, p uo.Rename) {
		named := c.Find(p.Serial)
		if renamed := s.Rename(c.Player(), named, p.Name); !renamed && s.Use.ReadsMobile(c.Player(), named) {
			c.Vitals(named) // the bar has the old name again
		}
	})
	t.Status.Listen(func(bar clients.Draft[uo.Status]) {
		c := bar.Client
		if owned := c.Store.Pet.Get(bar.Of); owned != nil {
			bar.Packet.Renamable = owned.Owner == c.Store.SerialOf(c.Player())
		}
	})
}
