package packetio

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/net/uo"
)

// Place implements visibility.Viewer.
func (c *client) Place() {
	if facet := c.Store.Position.Get(c.player).Facet; facet != c.facet {
		c.loadFacet(facet)
		c.Show(c.player)
	} else {
		c.placePlayer()
	}
}

func (c *client) loadFacet(facet geo.Facet) {
	c.facet = facet
	send(c, uo.SetFacet{Facet: facet})
	c.showSeason()
	c.placePlayer()
	c.showLight()
}

func (c *client) placePlayer() {
	m := c.mobile(c.player)
	send(c, uo.PlacePlayer{Serial: m.Serial, Body: m.Body, Hue: m.Hue, Flags: m.Flags, At: m.At, Facing: m.Facing})
	c.restarted = true
	c.weather.lose()
}

// Show implements visibility.Viewer.
func (c *client) Show(e ecs.Entity) {
	if item := c.Store.Item.Get(e); item != nil {
		c.showGroundItem(e, item)
	} else {
		c.showMobile(e)
	}
	c.announceTooltip(e)
}

func (c *client) showGroundItem(e ecs.Entity, item *components.Item) {
	packet := uo.GroundItem{
		Serial: c.serialOf(e), Graphic: item.Graphic, Hue: item.Hue, Amount: int(item.Amount), At: c.Store.Position.Get(e).Point(),
	}
	if glow := c.Store.Glow.Get(e); glow != nil {
		packet.Light = uint8(*glow)
	}
	corpse := c.Store.Corpse.Get(e)
	if corpse != nil {
		packet.Amount, packet.Light = int(corpse.Body), uint8(corpse.Facing)
	}
	if c.Kinds.Traits(e).Movable {
		packet.Flags |= uo.ItemMovable
	}
	if !c.Kinds.ShowsAll(e) {
		packet.Flags |= uo.ItemHidden
	}
	send(c, packet)
	if corpse != nil {
		c.dress(e, corpse)
	}
}

func (c *client) showMobile(e ecs.Entity) {
	c.worn = c.worn[:0]
	for _, worn := range c.Inventory.Contents(e) {
		if c.Reach.OnShow(c.player, worn) {
			c.worn = append(c.worn, c.wornItem(worn))
		}
	}
	send(c, uo.ShowMobile{Mobile: c.mobile(e), Equipment: c.worn})
	if c.Store.Poison.Has(e) {
		c.colourBar(e)
	}
}

// Move implements visibility.Viewer.
func (c *client) Move(e ecs.Entity) { send(c, uo.MoveMobile{Mobile: c.mobile(e)}) }

// Vitals implements visibility.Viewer.
func (c *client) Vitals(e ecs.Entity) { c.status(e) }

// Hide implements visibility.Viewer.
func (c *client) Hide(serial components.Serial) {
	if corpse, fell := c.Death.JustFell(serial); fell {
		send(c, uo.Death{Victim: uint32(serial), Corpse: uint32(corpse)})
	}
	send(c, uo.Remove{Serial: uint32(serial)})
}

var wireFlags = []struct {
	state components.MobileFlags
	flag  uo.MobileFlags
}{
	{components.Frozen, uo.MobileFrozen}, {components.Female, uo.MobileFemale},
	{components.WarMode, uo.MobileWar}, {components.Hidden, uo.MobileHidden},
}

func (c *client) mobile(e ecs.Entity) uo.Mobile { return c.mobileSeenBy(c.player, e) }

func (s *System) mobileSeenBy(viewer, e ecs.Entity) uo.Mobile {
	mobile, at := s.Store.Mobile.Get(e), s.Store.Position.Get(e)
	m := uo.Mobile{
		Serial: uint32(s.Store.SerialOf(e)), Body: mobile.Body, Hue: mobile.Hue, Notoriety: uo.Notoriety(s.Law.SeenBy(viewer, e)),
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
