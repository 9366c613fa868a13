package content

import (
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const tamingFile, petFoodFile = "data/taming.toml", "data/pet_food.toml"

// petFoods are the kinds of food that those two files know.
var petFoods = []string{"meat", "fruit", "grain", "fish", "eggs"}

// readTaming gives the built mobile templates what tamingFile says of them. Their heirs have none of it.
func (l *loader) readTaming() {
	kind := func(v *document.Value) string { return petFoods[document.Enum[uint8](petFoods)(v)] }
	itemsOf := map[string][]*template.Item{}
	l.eachTable(petFoodFile, "food", func(v *document.Value) {
		var name string
		var items []*template.Item
		v.Decode(document.Fields{"kind": document.Into(&name, kind), "items": document.Into(&items, document.ListOf(l.realItem)), "comment": document.Ignore})
		requireAll(v, "kind", "items")
		itemsOf[name] = append(itemsOf[name], items...)
	})
	listed := firstUses[*template.Mobile]{}
	l.eachTable(tamingFile, "creature", func(v *document.Value) {
		var creature *template.Mobile
		taming := &template.Taming{Slots: 1, Foods: petFoods[:1:1]}
		v.Decode(document.Fields{
			"template":  document.Into(&creature, l.realMobile),
			"min_skill": document.Into(&taming.MinSkill, document.Between(-50, 120)),
			"slots":     document.Into(&taming.Slots, document.Int(1, 10)),
			"food":      document.Into(&taming.Foods, document.ListOf(kind)),
			"comment":   document.Ignore,
		})
		if requireAll(v, "template", "min_skill"); creature == nil || !listed.claim(creature, v.Get("template")) {
			return
		}
		for _, food := range taming.Foods {
			taming.FoodItems = slices.Concat(taming.FoodItems, itemsOf[food])
		}
		if creature.Taming != nil {
			taming.MountItemID = creature.Taming.MountItemID
		}
		creature.Taming = taming
	})
}

// saddle follows a template's own tag mount_item. One that it inherits has come with the rest of its base.
func (l *loader) saddle(m *template.Mobile, tag *document.Value) {
	if !tag.Sound() {
		return
	}
	m.MountItem = nil
	switch e := l.items.byID[tag.Text]; {
	case tag.Text == "":
	case e == nil && !l.moongate: // it used to have no effect, and must not stop a start now
		tag.Warnf("no item template has the id %.64q, so this creature cannot be ridden", tag.Text)
	default:
		m.MountItem = l.realItem(tag)
	}
}
