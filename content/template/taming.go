package template

import "slices"

// FoodTag is the item tag whose value, such as "meat", says what kind of food the item is.
const FoodTag = "food"

// MountItemTag is the tag that names the item template which shows a creature as ridden.
const MountItemTag = "mount_item"

// Taming is what it takes to tame and keep a creature.
type Taming struct {
	MinSkill    float64       // Animal Taming, in points
	Slots       int           // how many followers it counts as
	Foods       []string      // item template ids, or values of the FoodTag
	MountItemID Optional[int] // the graphic worn when it is ridden; unset: not rideable
	FoodItems   []*Item       // what it eats besides
}

// Eats reports whether the item is among the creature's foods.
func (t *Taming) Eats(item *Item) bool {
	return slices.Contains(t.Foods, item.ID) || slices.Contains(t.Foods, item.Tags[FoodTag]) || slices.Contains(t.FoodItems, item)
}

// Saddle is the graphic that is worn when a creature is ridden. It is unset for one that cannot be, and for a nil template.
func (m *Mobile) Saddle() (graphic Optional[int]) {
	switch {
	case m == nil:
	case m.MountItem != nil:
		return Some(m.MountItem.Graphic)
	case m.Taming != nil:
		return m.Taming.MountItemID
	}
	return graphic
}
