package clients

import (
	"cmp"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// Knows reports whether the client has been shown a mobile or a ground item.
func (c *Client) Knows(e ecs.Entity) bool { return c.view.Knows(e) }

// Place implements visibility.Viewer.
func (c *Client) Place() {
	if facet := c.Store.Position.Get(c.player).Facet; facet != c.facet {
		c.loadFacet(facet)
		c.Show(c.player)
	} else {
		c.placePlayer()
	}
}

func (c *Client) loadFacet(facet geo.Facet) {
	c.facet = facet
	Send(c, uo.SetFacet{Facet: facet})
	c.table.LoadingFacet.Emit(c)
	c.placePlayer()
	c.table.LoadedFacet.Emit(c)
}

func (c *Client) placePlayer() {
	m := c.mobile(c.player)
	Send(c, uo.PlacePlayer{Serial: m.Serial, Body: m.Body, Hue: m.Hue, Flags: m.Flags, At: m.At, Facing: m.Facing})
	c.restarted = true
	c.table.SceneReset.Emit(c)
}

// Show implements visibility.Viewer.
func (c *Client) Show(e ecs.Entity) {
	if item := c.Store.Item.Get(e); item != nil {
		c.showGroundItem(e, item)
	} else {
		c.showMobile(e)
	}
	c.AnnounceTooltip(e)
}

func (c *Client) showGroundItem(e ecs.Entity, item *components.Item) {
	packet := &c.ground
	*packet = uo.GroundItem{
		Serial: c.SerialOf(e), Graphic: item.Graphic, Hue: item.Hue, Amount: int(item.Amount), At: c.Store.Position.Get(e).Point(),
	}
	if glow := c.Store.Glow.Get(e); glow != nil {
		packet.Light = uint8(*glow)
	}
	if c.Kinds.Traits(e).Movable {
		packet.Flags |= uo.ItemMovable
	}
	if !c.Kinds.ShowsAll(e) {
		packet.Flags |= uo.ItemHidden
	}
	c.table.ShowingItem.Emit(Draft[uo.GroundItem]{c, e, packet})
	Send(c, *packet)
	c.table.ShownItem.Emit(Sight{c, e})
}

// ShowItem describes an item where it is: on the ground, worn or in a container.
func (c *Client) ShowItem(item ecs.Entity) {
	switch where := c.Store.Contained.Get(item); {
	case where == nil:
		c.showGroundItem(item, c.Store.Item.Get(item))
	case where.Layer != 0:
		Send(c, uo.WornItem{Worn: c.wornItem(item), Wearer: uint32(where.Parent)})
	default:
		Send(c, c.ContainedItem(item))
	}
	c.AnnounceTooltip(item)
}

func (c *Client) wornItem(e ecs.Entity) uo.Worn {
	item := c.Store.Item.Get(e)
	return uo.Worn{Serial: c.SerialOf(e), Graphic: item.Graphic, Hue: item.Hue, Layer: uo.Layer(c.Inventory.Layer(e))}
}

// ContainedItem describes an item that lies in a container.
func (c *Client) ContainedItem(e ecs.Entity) uo.ContainedItem {
	item, where := c.Store.Item.Get(e), c.Store.Contained.Get(e)
	return uo.ContainedItem{
		Serial: c.SerialOf(e), Container: uint32(where.Parent), Graphic: item.Graphic, Hue: item.Hue,
		Amount: int(item.Amount), X: int(where.X), Y: int(where.Y),
	}
}

func (c *Client) showMobile(e ecs.Entity) {
	c.worn = c.worn[:0]
	for _, worn := range c.Inventory.Contents(e) {
		if c.table.OnShow.Ask(Pair{c.player, worn}) {
			c.worn = append(c.worn, c.wornItem(worn))
		}
	}
	Send(c, uo.ShowMobile{Mobile: c.mobile(e), Equipment: c.worn})
	c.table.ShownMobile.Emit(Sight{c, e})
}

// Move implements visibility.Viewer.
func (c *Client) Move(e ecs.Entity) { Send(c, uo.MoveMobile{Mobile: c.mobile(e)}) }

// Hide implements visibility.Viewer.
func (c *Client) Hide(serial components.Serial) {
	c.table.Hiding.Emit(Vanishing{c, serial})
	Send(c, uo.Remove{Serial: uint32(serial)})
}

var wireFlags = []struct {
	state components.MobileFlags
	flag  uo.MobileFlags
}{
	{components.Frozen, uo.MobileFrozen}, {components.Female, uo.MobileFemale},
	{components.WarMode, uo.MobileWar}, {components.Hidden, uo.MobileHidden},
}

func (c *Client) mobile(e ecs.Entity) uo.Mobile { return c.system.mobileSeenBy(c.player, e) }

func (s *System) mobileSeenBy(viewer, e ecs.Entity) uo.Mobile {
	mobile, at := s.Store.Mobile.Get(e), s.Store.Position.Get(e)
	m := uo.Mobile{
		Serial: uint32(s.Store.SerialOf(e)), Body: mobile.Body, Hue: mobile.Hue, Notoriety: uo.Notoriety(s.notoriety(viewer, e, mobile)),
		At: at.Point(), Facing: at.Facing, Running: at.Running,
	}
	for _, wire := range wireFlags {
		if mobile.Is(wire.state) {
			m.Flags |= wire.flag
		}
	}
	if mobile.IsPlayer() {
		m.Flags |= uo.MobilePassesMobiles // or a tired client would refuse steps that the server allows
	}
	return m
}

func (s *System) notoriety(viewer, e ecs.Entity, mobile *components.Mobile) template.Notoriety {
	return cmp.Or(s.Table.Notoriety.Ask(Pair{viewer, e}), template.Notoriety(mobile.Notoriety))
}
