package factory

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
)

// NPC makes an NPC, with its gear and loot, at a place in the world, and posts its on_spawn. It
// starts with the zero value of any further components, which the caller then sets.
func (f *Factory) NPC(t *template.Mobile, place geo.Place, with ...ecs.Component) ecs.Entity {
	store := f.store
	npc := store.CreateMobile(append(with, store.Mind)...)
	stream := *store.Random.Get(npc)
	rolled := t.Roll(&stream)

	mobile := components.Mobile{
		Template: store.Symbols.Of(t.ID), Body: uint16(rolled.Body), Hue: uint16(rolled.Hue),
		Notoriety: uint8(t.Notoriety), Race: uint8(t.Race.Or(template.Human)),
	}
	mobile.Mark(components.Female, rolled.Gender == template.Female)
	store.Mobile.Set(npc, mobile)
	store.Stats.Set(npc, components.Stats{
		Strength: int32(rolled.Strength), Dexterity: int32(rolled.Dexterity), Intelligence: int32(rolled.Intelligence),
		Hits: components.FullPool(rolled.Hits), Mana: components.FullPool(rolled.Mana), Stamina: components.FullPool(rolled.Stamina),
		Fame: int32(rolled.Fame), Karma: int32(rolled.Karma),
	})
	if rolled.Name != f.kinds.Name(npc) {
		store.Name.Set(npc, components.Name(rolled.Name))
	}
	if len(t.Skills) > 0 {
		points, skills := t.RollSkills(&stream), make(components.Skills, len(t.Skills))
		for i, skill := range t.Skills {
			value := uint16(points[skill.Skill] * 10)
			skills[i] = components.Skill{ID: uint8(skill.Skill), Value: value, Cap: max(value, components.SkillCap)}
		}
		store.Skills.Set(npc, skills)
	}

	f.addHair(npc, template.LayerHair, rolled.Hair, rolled.HairHue)
	f.addHair(npc, template.LayerFacialHair, rolled.Beard, rolled.BeardHue)
	f.give(npc, t.RollEquipment(&stream, rolled.Gender, nil), true)
	f.give(npc, f.withGold(t.RollLoot(&stream, nil), rolled.Gold), false)

	f.space.Put(npc, components.PositionAt(place, geo.Direction(stream.IntN(geo.Directions))))
	store.Random.Set(npc, stream)
	f.attach(npc, t.Components)
	f.announce(npc)
	if f.scripts.Has(npc, hook.Spawn) {
		store.Mind.Edit(npc).Newborn = true
		f.scripts.Post(npc, hook.Spawn)
	}
	return npc
}
