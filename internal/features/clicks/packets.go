package clicks

import (
	"cmp"

	"moonstone/components"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
	"moonstone/systems/report"
	"moonstone/systems/use"
)

// tooltipsPerRequestMax is how many tooltips one request gets. Clients ask for at most 15.
const tooltipsPerRequestMax = 64

func packets(w *feature.World, t *clients.Table) {
	using := feature.Get[*use.System](w)
	clients.Handle(t, func(c *clients.Client, p uo.Use) {
		if p.Paperdoll {
			using.Paperdoll(c.Player(), c.Find(p.Serial))
		} else {
			using.DoubleClick(c.Player(), c.Find(p.Serial))
		}
	})
	clients.HandleKind(t, uo.CommandOpenDoor, func(c *clients.Client, _ uo.TextCommand) { using.DoorAhead(c.Player()) })
	clients.Deliver(t, func(c *clients.Client, r report.Paperdoll) { showPaperdoll(t, c, r) })
	t.Stepped.Listen(using.Stepped)

	clients.Handle(t, func(c *clients.Client, p uo.Click) {
		if e := c.Find(p.Serial); using.Reads(c.Player(), e) {
			c.Label(e)
		}
	})
	clients.Handle(t, func(c *clients.Client, p uo.TooltipRequest) {
		for _, serial := range p.Serials[:min(len(p.Serials), tooltipsPerRequestMax)] {
			if e := c.Find(serial); using.Reads(c.Player(), e) {
				c.SendTooltip(e)
			}
		}
	})
	clients.Handle(t, func(c *clients.Client, p uo.NameRequest) {
		if e := c.Find(p.Serial); using.ReadsMobile(c.Player(), e) {
			clients.Send(c, uo.MobileName{Serial: p.Serial, Name: c.Kinds.Name(e)})
		}
	})
	clients.HandleKind(t, uo.QueryStatus, func(c *clients.Client, p uo.Query) {
		if e := c.Find(p.Serial); using.ReadsMobile(c.Player(), e) {
			c.Vitals(e)
		}
	})
	clients.Ignore[uo.Query](t)
}

func showPaperdoll(t *clients.Table, c *clients.Client, r report.Paperdoll) {
	if c.Knows(r.Of) {
		war := c.Store.Mobile.Get(r.Of).Is(components.WarMode)
		clients.Send(c, uo.Paperdoll{Serial: c.SerialOf(r.Of), Title: cmp.Or(t.Titling.Ask(r.Of), c.Kinds.FullName(r.Of)), War: war, CanLift: r.Of == c.Player()})
	}
}
