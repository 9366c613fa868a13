package compat

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/death"
	"moonstone/systems/props"
)

// orderProp is where Moongate's scripts keep a pet's order.
const orderProp = "pet.order"

// markCorpse gives a corpse the props by which Moongate's scripts know whose it is.
func (s *system) markCorpse(k death.Killing) {
	if !s.Store.Corpse.Has(k.Corpse) {
		return
	}
	remains := *s.Store.Corpse.Get(k.Corpse)
	set := func(key string, value any) { s.Props.Set(k.Corpse, "corpse."+key, value) }
	set("body", float64(remains.Body))
	set("direction", float64(remains.Facing))
	if id := s.Store.Symbols.ID(remains.Template); id != "" {
		set("template", id)
	} else {
		set("owner", float64(remains.Of))
	}
	if s.Store.Mobile.Has(k.Killer) {
		set("killer", float64(remains.Killer))
		set("killer_name", remains.KillerName)
	}
}

// followOrder tells the engine of an order that a script has given, so that a pet told to stay does not travel along.
func (s *system) followOrder(c props.Change) {
	if c.Key != orderProp || !s.Store.Pet.Has(c.Entity) {
		return
	}
	name, given := s.Props.Get(c.Entity, orderProp).(string)
	if !given {
		name = "follow"
	}
	if order := slices.Index(components.OrderNames, name); order >= 0 {
		s.Pets.SetOrder(c.Entity, components.Order(order), ecs.Entity{})
	}
}
