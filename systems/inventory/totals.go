package inventory

import (
	"iter"

	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Holder is the mobile that carries an item, or the outermost container around it, or else e itself.
func (v *Inventory) Holder(e ecs.Entity) ecs.Entity {
	for where := v.store.Contained.Get(e); where != nil; where = v.store.Contained.Get(e) {
		e = v.store.Find(where.Parent)
	}
	return e
}

// Carried visits what a mobile or a container holds, at any depth. A bank box is not carried.
func (v *Inventory) Carried(e ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) { v.walk(e, yield) }
}

func (v *Inventory) walk(e ecs.Entity, yield func(ecs.Entity) bool) bool {
	for _, item := range v.Contents(e) {
		if template.Layer(v.store.Contained.Get(item).Layer) != template.LayerBank && (!yield(item) || !v.walk(item, yield)) {
			return false
		}
	}
	return true
}

// Gold counts the coins that a mobile or a container holds.
func (v *Inventory) Gold(e ecs.Entity) (coins int) {
	for item := range v.Carried(e) {
		if t := v.kinds.Item(item); t != nil && t.ID == template.GoldID {
			coins += int(v.store.Item.Get(item).Amount)
		}
	}
	return coins
}

// Stones is the weight of what a mobile or a container holds, rounded up.
func (v *Inventory) Stones(e ecs.Entity) int {
	hundredths := 0
	for item := range v.Carried(e) {
		hundredths += v.kinds.Traits(item).Weight * int(v.store.Item.Get(item).Amount)
	}
	return (hundredths + 99) / 100
}

// StonesMax is the weight that a mobile is fit to carry.
func (v *Inventory) StonesMax(mobile ecs.Entity) int {
	return 40 + int(v.store.Stats.Get(mobile).Strength)*7/2
}
