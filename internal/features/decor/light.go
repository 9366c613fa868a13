package decor

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/fixture"
)

const igniteSound, douseSound = 0x47, 0x3BE

// toggle lights a lamp or puts it out, and reports false if its graphic is not one that can be.
func (s *System) toggle(player, lamp ecs.Entity) bool {
	graphic := s.Store.Item.Get(lamp).Graphic
	light, known := fixture.LightOf(graphic)
	if !known || light.Unlit == 0 {
		return false
	}
	if s.flag(lamp, "protected") && !s.Reach.IsStaff(player) {
		s.Speech.Tell(player, "That light is not yours to tend.")
		return true
	}
	next, sound := light.Unlit, uint16(douseSound)
	if graphic == light.Unlit {
		next, sound = light.Lit, igniteSound
	}
	s.Store.Item.Edit(lamp).Graphic = next
	if !s.Store.Glow.Has(lamp) {
		s.Store.Glow.Set(lamp, components.Glow(light.Glow))
	}
	s.Inventory.Restyle(lamp)
	s.Speech.PlaySound(s.Store.Position.Get(s.Inventory.Holder(lamp)).Place(), sound)
	return true
}

// isHandLight reports whether an item is a torch or the like, which a client makes shine in the hand.
func (s *System) isHandLight(item ecs.Entity) bool {
	traits := s.Kinds.Traits(item)
	return traits.Movable && !traits.Stackable && traits.Layer != template.LayerNone && isLight(int(s.Store.Item.Get(item).Graphic))
}

func isLight(graphic int) bool {
	_, known := fixture.LightOf(uint16(graphic))
	return known
}
