package items

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/fixture"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/carry"
	"moonstone/systems/clients"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/window"
)

func packets(w *feature.World, t *clients.Table) {
	carrying, reaching, windows := feature.Get[*carry.System](w), feature.Get[*reach.Rules](w), feature.Get[*window.System](w)
	clients.Handle(t, func(c *clients.Client, p uo.Lift) { carrying.Lift(c.Player(), c.Find(p.Serial), p.Amount) })
	clients.Handle(t, func(c *clients.Client, p uo.Drop) {
		if p.Onto == uo.Ground {
			carrying.DropAt(c.Player(), c.Find(p.Serial), p.At)
		} else {
			carrying.DropOnto(c.Player(), c.Find(p.Serial), c.Find(p.Onto), p.At)
		}
	})
	clients.Handle(t, func(c *clients.Client, p uo.Equip) { carrying.Equip(c.Player(), c.Find(p.Serial), c.Find(p.Wearer)) })

	clients.Deliver(t, func(c *clients.Client, r report.HandEmptied) {
		clients.Send(c, uo.LiftRefused{Reason: uo.LiftRefusal(r.Why)})
	})
	clients.Deliver(t, func(c *clients.Client, _ report.Belongings) { windows.Update(c.Player(), viewer{c}) })

	t.OnShow.Listen(func(p clients.Pair) bool { return reaching.OnShow(p.Viewer, p.Seen) })
	t.Leaving.Listen(func(player ecs.Entity) {
		carrying.Return(player)
		reaching.ShutBank(player)
		windows.Leave(player)
	})
}

// viewer is a client as a window.Viewer.
type viewer struct{ *clients.Client }

func (v viewer) ShowContainer(container ecs.Entity, items []ecs.Entity) {
	clients.Send(v.Client, uo.OpenContainer{Serial: v.SerialOf(container), Gump: gumpOf(v.Client, container)})
	contents := uo.ContainerContents{Items: make([]uo.ContainedItem, len(items))}
	for i, item := range items {
		contents.Items[i] = v.ContainedItem(item)
	}
	clients.Send(v.Client, contents)
	for _, item := range items {
		v.AnnounceTooltip(item)
	}
}

// gumpOf is a container's window: its template's, or else its graphic's. One template serves refilling
// containers of every shape, so for those the graphic goes first.
func gumpOf(c *clients.Client, container ecs.Entity) uint16 {
	if style := c.Kinds.WindowOf(container); style != nil {
		return uint16(style.Gump)
	}
	t := c.Kinds.Item(container)
	if gump, known := fixture.GumpOf(c.Store.Item.Get(container).Graphic); known && (!t.ContainerGump.Set || t.ID == template.DecorationFillableID) {
		return gump
	}
	return uint16(t.ContainerGump.Or(fixture.BackpackGump))
}
