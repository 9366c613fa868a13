package script

import "moonstone/content/template"

func templates[T any](kind string, find func(*template.Catalog, string) *T, list func(*template.Catalog) []*T, id func(*T) string) *Namespace {
	return &Namespace{
		Kind: kind, OfTemplates: true,
		Has: func(h *Host, name string) bool { return find(h.Kinds.Catalog(), name) != nil },
		All: func(h *Host) (ids []string) {
			for _, t := range list(h.Kinds.Catalog()) {
				ids = append(ids, id(t))
			}
			return ids
		},
	}
}

func unless(all *Namespace, unfit func(h *Host, name string) string) *Namespace {
	n := *all
	n.Unfit = unfit
	return &n
}

// The ids of templates, for Param.Naming and Event.Templates.
var (
	AnyItemTemplates = templates("item template", (*template.Catalog).Item,
		func(c *template.Catalog) []*template.Item { return c.Items }, func(t *template.Item) string { return t.ID })
	anyMobileTemplates = templates("mobile template", (*template.Catalog).Mobile,
		func(c *template.Catalog) []*template.Mobile { return c.Mobiles }, func(t *template.Mobile) string { return t.ID })
	LootTables = templates("loot table", (*template.Catalog).Loot,
		func(c *template.Catalog) []*template.Loot { return c.Loots }, func(t *template.Loot) string { return t.ID })

	// ItemTemplates and MobileTemplates are those that can be made.
	ItemTemplates = unless(AnyItemTemplates, func(h *Host, id string) string {
		if h.Kinds.Catalog().Item(id).Graphic == 0 {
			return "has no item_id, so it can only be a base"
		}
		return ""
	})
	MobileTemplates = unless(anyMobileTemplates, func(h *Host, id string) string {
		if h.Kinds.Catalog().Mobile(id).Abstract() {
			return "has no body or race, so it can only be a base"
		}
		return ""
	})
	AllTemplates = &Namespace{
		Kind: "template", OfTemplates: true,
		Has: func(h *Host, id string) bool {
			return AnyItemTemplates.Has(h, id) || anyMobileTemplates.Has(h, id)
		},
		All: func(h *Host) []string { return append(AnyItemTemplates.All(h), anyMobileTemplates.All(h)...) },
	}
)
