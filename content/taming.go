package content

import (
	"math"
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

// tamingOver decodes [mobile.taming] over the inherited table, key by key. false drops it.
func (l *loader) tamingOver(inherited *template.Taming) document.Decoder[*template.Taming] {
	return func(v *document.Value) *template.Taming {
		if v.Kind == document.Boolean && v.Text == "false" {
			return nil
		}
		taming := template.Taming{Slots: 1}
		if inherited != nil {
			taming = *inherited
		}
		v.Decode(document.Fields{
			"comment":   document.Ignore,
			"min_skill": document.Into(&taming.MinSkill, document.Float(120)),
			"slots":     document.Into(&taming.Slots, document.Int(1, math.MaxUint8)),
			"foods":     document.Into(&taming.Foods, document.ListOf(l.food)),
			"mount_item_id": func(v *document.Value) {
				graphic := word(v)
				taming.MountItemID = template.Optional[int]{Value: graphic, Set: graphic != 0}
			},
		})
		return &taming
	}
}

func (l *loader) food(v *document.Value) string {
	name := identifier(v)
	if _, tagged := slices.BinarySearch(l.foods, name); !v.Failed && !tagged && l.items.byID[name] == nil && !l.Unparsed(name) {
		v.Warnf("no item template has the id or the %s tag %q%s", template.FoodTag, name, l.hint(name, l.foods))
	}
	return name
}

// foodKinds lists the values of the items' food tags, sorted.
func foodKinds(items []*template.Item) (kinds []string) {
	for _, item := range items {
		if kind := item.Tags[template.FoodTag]; kind != "" {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}
