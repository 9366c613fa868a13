package packetio

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/fixture"
	"moonstone/net/uo"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/window"
)

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct {
	Reach   *reach.Rules
	Windows *window.System
	Carry   *carry.System
	Bank    *bank.System
}

func (c *client) handleItems(packet uo.ClientPacket) {
	switch p := packet.(type) {
	case uo.Lift:
		c.Carry.Lift(c.player, c.find(p.Serial), p.Amount)
	case uo.Drop:
		if p.Onto == uo.Ground {
			c.Carry.DropAt(c.player, c.find(p.Serial), p.At)
		} else {
			c.Carry.DropOnto(c.player, c.find(p.Serial), c.find(p.Onto), p.At)
		}
	case uo.Equip:
		c.Carry.Equip(c.player, c.find(p.Serial), c.find(p.Wearer))
	}
}

func (c *client) deliverItems(r report.Report) {
	switch r := r.(type) {
	case report.HandEmptied:
		send(c, uo.LiftRefused{Reason: uo.LiftRefusal(r.Why)})
	case report.Belongings:
		c.Windows.Update(c.player, c)
	}
}

func (c *client) leaveItems() {
	c.Carry.Return(c.player)
	c.Reach.ShutBank(c.player)
	c.Windows.Leave(c.player)
}

// stepped follows the acknowledgement of a step that moved the player.
func (c *client) stepped() { c.Use.Stepped(c.player) }

// Knows implements window.Viewer.
func (c *client) Knows(e ecs.Entity) bool { return c.view.Knows(e) }

// ShowItem implements window.Viewer.
func (c *client) ShowItem(item ecs.Entity) {
	switch where := c.Store.Contained.Get(item); {
	case where == nil:
		c.showGroundItem(item, c.Store.Item.Get(item))
	case where.Layer != 0:
		send(c, uo.WornItem{Worn: c.wornItem(item), Wearer: uint32(where.Parent)})
	default:
		send(c, c.containedItem(item))
	}
	c.announceTooltip(item)
}

// gumpOf is a container's window: its template's, or else its graphic's. One template serves refilling
// containers of every shape, so for those the graphic goes first.
func (c *client) gumpOf(container ecs.Entity) uint16 {
	t := c.Kinds.Item(container)
	if gump, known := fixture.GumpOf(c.Store.Item.Get(container).Graphic); known && (!t.ContainerGump.Set || t.ID == template.DecorationFillableID) {
		return gump
	}
	return uint16(t.ContainerGump.Or(fixture.BackpackGump))
}

// ShowContainer implements window.Viewer.
func (c *client) ShowContainer(container ecs.Entity, items []ecs.Entity) {
	send(c, uo.OpenContainer{Serial: c.serialOf(container), Gump: c.gumpOf(container)})
	contents := uo.ContainerContents{Items: make([]uo.ContainedItem, len(items))}
	for i, item := range items {
		contents.Items[i] = c.containedItem(item)
	}
	send(c, contents)
	for _, item := range items {
		c.announceTooltip(item)
	}
}

func (c *client) wornItem(e ecs.Entity) uo.Worn {
	item := c.Store.Item.Get(e)
	return uo.Worn{Serial: c.serialOf(e), Graphic: item.Graphic, Hue: item.Hue, Layer: uo.Layer(c.Inventory.Layer(e))}
}

func (c *client) containedItem(e ecs.Entity) uo.ContainedItem {
	item, where := c.Store.Item.Get(e), c.Store.Contained.Get(e)
	return uo.ContainedItem{
		Serial: c.serialOf(e), Container: uint32(where.Parent), Graphic: item.Graphic, Hue: item.Hue,
		Amount: int(item.Amount), X: int(where.X), Y: int(where.Y),
	}
}
