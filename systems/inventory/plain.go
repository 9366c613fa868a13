package inventory

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// IsAsMade reports whether an item has nothing but its amount to tell it from one that its template
// might make now. Of the scripts' components, it may have those that the template lists.
func (v *Inventory) IsAsMade(item ecs.Entity) bool {
	t, look := v.kinds.Item(item), v.store.Item.Get(item)
	if t == nil || int(look.Graphic) != t.Graphic || int(look.Hue) < t.Hue.Min || int(look.Hue) > t.Hue.Max ||
		!slices.Contains(t.Rarities, template.Rarity(look.Rarity)) || v.store.Name.Has(item) {
		return false
	}
	return !slices.ContainsFunc(v.store.Distinctions(item), func(c ecs.Component) bool {
		return !slices.ContainsFunc(t.Components, func(listed template.Component) bool { return v.store.Custom(listed.Name).Is(c) })
	})
}
