package factory

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/random"
)

// NewbieProp is true on an item of a regular template that stays with a player who dies, as a newbied one does.
const NewbieProp = "newbie"

// Issue is an item of data/starting_items.toml that a new character has been given.
type Issue struct {
	Character, Item ecs.Entity
	Entry           *template.OutfitItem
}

// LootType says what becomes of an item when its holder dies.
func (f *Factory) LootType(item ecs.Entity) (loot template.LootType) {
	if t := f.kinds.Item(item); t != nil {
		loot = t.LootType
	}
	if loot == template.Regular && components.ValueOf(f.store.Props, item)[NewbieProp] == true {
		return template.Newbied
	}
	return loot
}

// outfit gives a new character its sets of data/starting_items.toml.
func (f *Factory) outfit(e ecs.Entity, c Character) {
	for _, set := range f.kinds.Catalog().Newcomers.OutfitsFor(c.Best, c.Race, c.Gender) {
		for i := range set.Items {
			entry, stream := &set.Items[i], f.store.Random.Get(e)
			pile := random.Pick(stream, entry.Choices).Roll(stream)
			if pile.Amount = entry.Amount.Roll(stream); entry.Hue.Set {
				pile.Hue = entry.Hue.Value.Roll(stream)
			}
			layer := f.kinds.TraitsOf(pile.Item).Layer
			fits := c.Race != template.Gargoyle || set.Race.Set || !isClothing(layer)
			for _, item := range f.Items(pile) {
				if entry.Newbie {
					f.store.Props.Set(item, components.Props{NewbieProp: true})
				}
				if entry.Equip && fits && f.isFreeFor(e, pile.Item) {
					f.inventory.Wear(item, e, layer)
				} else {
					f.inventory.Insert(item, f.Backpack(e))
				}
				f.OnIssue.Emit(Issue{e, item, entry})
			}
		}
	}
}

// isFreeFor reports whether a mobile has room to wear an item of a template. A two-handed weapon takes both hands.
func (f *Factory) isFreeFor(e ecs.Entity, t *template.Item) bool {
	layer := f.kinds.TraitsOf(t).Layer
	if layer == template.LayerNone || !f.inventory.Worn(e, layer).IsZero() {
		return false
	}
	for _, hand := range [...]template.Layer{template.LayerOneHanded, template.LayerTwoHanded} {
		held := f.kinds.Item(f.inventory.Worn(e, hand))
		if held != nil && (layer == template.LayerOneHanded || layer == template.LayerTwoHanded) && (held.TwoHandedWeapon || t.TwoHandedWeapon) {
			return false
		}
	}
	return true
}

// isClothing reports whether what is worn on a layer is drawn to fit a human shape.
func isClothing(layer template.Layer) bool {
	switch layer {
	case template.LayerNone, template.LayerOneHanded, template.LayerTwoHanded,
		template.LayerRing, template.LayerBracelet, template.LayerEarrings, template.LayerTalisman:
		return false
	}
	return true
}
