package kind

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Replace has every entity follow its template in another catalog. One whose template is gone keeps
// the old one, of which no more can be made. It lists what is in the world and now looks or obstructs
// differently, and gives the way back.
func (r *Registry) Replace(catalog *template.Catalog) (restyled []ecs.Entity, restore func()) {
	old := *r
	r.kinds = slices.Clone(r.kinds)
	r.enter(catalog)
	changed := map[components.Symbol]bool{}
	for symbol, was := range old.kinds {
		if !r.looksAlike(was, r.kinds[symbol]) {
			changed[components.Symbol(symbol)] = true
		}
	}
	redrawn := map[uint16]bool{}
	for _, item := range slices.Concat(old.catalog.Items, catalog.Items) {
		if graphic := uint16(item.Graphic); *old.Graphic(graphic) != *r.Graphic(graphic) {
			redrawn[graphic] = true
		}
	}
	if len(changed)+len(redrawn) > 0 {
		restyled = slices.DeleteFunc(r.store.World.Query(r.store.Position).Entities(), func(e ecs.Entity) bool {
			mobile, item := r.store.Mobile.Get(e), r.store.Item.Get(e)
			return (mobile == nil || !changed[mobile.Template]) && (item == nil || !changed[item.Template] && !redrawn[item.Graphic])
		})
	}
	return restyled, func() { *r = old }
}

func (r *Registry) looksAlike(was, is templates) bool {
	if a, b := was.mobile, is.mobile; a != nil && (a.Name != b.Name || a.Title != b.Title || a.Visibility != b.Visibility) {
		return false
	}
	a, b := was.item, is.item
	return a == nil || a.Name == b.Name && a.Visibility == b.Visibility && a.Shape == b.Shape && r.TraitsOf(a) == r.TraitsOf(b)
}
