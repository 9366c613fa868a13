package fighting

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/net/uo"
	"moonstone/systems/clients"
	"moonstone/systems/death"
	"moonstone/systems/report"
	"moonstone/systems/use"
)

// corpses shows clients the dead.
type corpses struct {
	death *death.System
	use   *use.System
}

func (s corpses) packets(t *clients.Table) {
	clients.Deliver(t, func(c *clients.Client, _ report.Died) {
		clients.Send(c, uo.DeathScreen{})
		t.SceneReset.Emit(c)
	})
	clients.Deliver(t, func(c *clients.Client, r report.Stripped) {
		if !s.knowsWhere(c, c.Store.Find(r.Item)) {
			c.Hide(r.Item)
		}
	})
	t.Hiding.Listen(func(v clients.Vanishing) {
		if corpse, fell := s.death.JustFell(v.Serial); fell {
			clients.Send(v.Client, uo.Death{Victim: uint32(v.Serial), Corpse: uint32(corpse)})
		}
	})
	t.ShowingItem.Listen(func(item clients.Draft[uo.GroundItem]) {
		if corpse := item.Client.Store.Corpse.Get(item.Of); corpse != nil {
			item.Packet.Amount, item.Packet.Light = int(corpse.Body), uint8(corpse.Facing)
		}
	})
	t.ShownItem.Listen(func(item clients.Sight) {
		if corpse := item.Client.Store.Corpse.Get(item.Of); corpse != nil {
			s.dress(item.Client, item.Of, corpse)
		}
	})
}

// knowsWhere reports whether the client is kept up to date on an item: by its view, or by a window.
func (s corpses) knowsWhere(c *clients.Client, item ecs.Entity) bool {
	return c.Knows(item) || c.Store.Contained.Has(item) && s.use.Reads(c.Player(), item)
}

// dress shows what a corpse wears. A client that has it open has the items already.
func (s corpses) dress(c *clients.Client, e ecs.Entity, corpse *components.Corpse) {
	var contents uo.ContainerContents
	dress := uo.CorpseDress{Corpse: c.SerialOf(e)}
	for _, garment := range corpse.Dress {
		item := c.Store.Find(garment.Item)
		if c.Inventory.Parent(item) == e && c.Kinds.Shows(c.Player(), item) && !s.use.Windows.Exposes(c.Player(), item) {
			contents.Items = append(contents.Items, c.ContainedItem(item))
			dress.Garments = append(dress.Garments, uo.Garment{Layer: uo.Layer(garment.Layer), Serial: uint32(garment.Item)})
		}
	}
	// A browser would list hair among the loot.
	if held := c.Inventory.Contents(e); !c.IsBrowser() && (len(held) == 0 || !s.use.Windows.Exposes(c.Player(), held[0])) {
		for _, hair := range components.ValueOf(c.Store.CorpseHair, e) {
			serial := uint32(hair.Serial)
			contents.Items = append(contents.Items, uo.ContainedItem{Serial: serial, Container: dress.Corpse, Graphic: hair.Graphic, Hue: hair.Hue, Amount: 1})
			dress.Garments = append(dress.Garments, uo.Garment{Layer: uo.Layer(hair.Layer), Serial: serial})
		}
	}
	if len(dress.Garments) > 0 {
		clients.Send(c, contents)
		clients.Send(c, dress)
	}
}
