package template

import "slices"

// FoodTag is the item tag whose value, such as "meat", says what kind of food the item is.
const FoodTag = "food"

// Taming is what it takes to tame and keep a creature.
type Taming struct {
	MinSkill    float64       // Animal Taming, in points
	Slots       int           // how many followers it counts as
	Foods       []string      // item template ids, or values of the FoodTag
	MountItemID Optional[int] // the graphic worn when it is ridden; unset: not rideable
}

// Eats reports whether the item is among the creature's foods.
func (t *Taming) Eats(item *Item) bool {
	return slices.Contains(t.Foods, item.ID) || slices.Contains(t.Foods, item.Tags[FoodTag])
}
