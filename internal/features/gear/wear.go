package gear

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

// durability is on an item that is no longer as its template makes it.
type durability struct{ Hits, Max uint16 }

// breakage is the end of a player's item.
type breakage struct {
	wearer         ecs.Entity
	name, template string
}

// durabilityOf has a Max of 0 for an item that never wears. Workers may ask.
func (s *System) durabilityOf(item ecs.Entity) durability {
	if own := s.condition.Get(item); own != nil {
		return *own
	}
	if t := s.Kinds.Item(item); t != nil && t.Durability > 0 && !s.Kinds.Traits(item).Stackable {
		return durability{uint16(t.Durability), uint16(t.Durability)}
	}
	return durability{}
}

func (s *System) setDurability(item ecs.Entity, d durability) {
	s.condition.Set(item, d)
	s.Inventory.Restyle(item)
}

func (s *System) wearArmour(player ecs.Entity) {
	pieces := make([]ecs.Entity, 0, template.LayerMount)
	for _, item := range s.Inventory.Contents(player) {
		if s.Inventory.Layer(item) != template.LayerNone && s.Combat.OwnArmour(item) > 0 {
			pieces = append(pieces, item)
		}
	}
	if len(pieces) > 0 {
		s.wear(random.Pick(s.Store.Random.Get(player), pieces), s.Rules.Wear.ArmorPercent)
	}
}

// wear may take a point from an item that is worn.
func (s *System) wear(item ecs.Entity, percent float64) {
	d, wearer := s.durabilityOf(item), s.Inventory.Parent(item)
	if d.Max == 0 || !s.rolls(wearer, percent) {
		return
	}
	name := s.Kinds.Name(item)
	if d.Hits <= 1 {
		s.shatter(item, wearer, name)
		return
	}
	d.Hits--
	if s.setDurability(item, d); int(d.Hits) <= s.Rules.Wear.WarnAt {
		s.Speech.Tell(wearer, "Your "+name+" will break soon without repair.")
	}
}

func (s *System) shatter(item, wearer ecs.Entity, name string) {
	const crack = 0x38E
	s.Speech.Tell(wearer, "Your "+name+" fell to pieces.")
	s.Speech.PlaySound(s.Store.Position.Get(wearer).Place(), crack)
	s.onBreak.Emit(breakage{wearer, name, s.Store.Symbols.ID(s.Store.Item.Get(item).Template)})
	s.Carry.Destroy(item)
}
