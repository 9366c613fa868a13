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

// Outward visits an item and then each container around it. It stops short of a mobile.
func (v *Inventory) Outward(item ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		for e := item; v.store.Item.Has(e) && yield(e); {
			e = v.Parent(e)
		}
	}
}

// Within reports whether e is the given item or lies in it, at any depth.
func (v *Inventory) Within(e, item ecs.Entity) bool {
	for outer := range v.Outward(e) {
		if outer == item {
			return true
		}
	}
	return false
}

// Outermost is the item, on the ground or directly on a mobile, that is or holds the given one.
func (v *Inventory) Outermost(item ecs.Entity) ecs.Entity {
	for outer := range v.Outward(item) {
		item = outer
	}
	return item
}

// Carried visits what a mobile or a container holds, at any depth. A bank box is not carried.
func (v *Inventory) Carried(e ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) { v.walk(e, yield) }
}

func (v *Inventory) isCarried(item ecs.Entity) bool { return v.Layer(item) != template.LayerBank }

func (v *Inventory) walk(e ecs.Entity, yield func(ecs.Entity) bool) bool {
	for _, item := range v.Contents(e) {
		if v.isCarried(item) && (!yield(item) || !v.walk(item, yield)) {
			return false
		}
	}
	return true
}

// Gold counts the coins that a mobile or a container holds.
func (v *Inventory) Gold(e ecs.Entity) (coins int) {
	for item := range v.Carried(e) {
		if v.kinds.Is(item, template.GoldID) {
			coins += v.Amount(item)
		}
	}
	return coins
}

// Stones is the weight of what a mobile or a container holds, rounded up.
func (v *Inventory) Stones(e ecs.Entity) int {
	return (v.LoadIn(e).Weight + 99) / 100
}

// Amount is the size of an item's stack.
func (v *Inventory) Amount(item ecs.Entity) int { return int(v.store.Item.Get(item).Amount) }

// StonesMax is the weight that a mobile is fit to carry.
func (v *Inventory) StonesMax(mobile ecs.Entity) int {
	return v.Rules.Weight.StonesBase + int(float64(v.store.Stats.Get(mobile).Strength)*v.Rules.Weight.StonesPerStrength)
}
