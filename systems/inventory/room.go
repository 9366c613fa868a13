package inventory

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

const (
	// NestingMax is how many containers may lie one within another.
	NestingMax = 12
	// ItemsMax is the most that any container holds, at all depths, whatever its template says.
	// A client can be sent no more than 3,276 at once.
	ItemsMax = 2000
)

// Load is something to be added to a container.
type Load struct {
	Items  int // may be negative, when the same act takes others out
	Weight int // in hundredths of a stone
	Depth  int // of containers
	// Of is the item itself, if it exists. The containers that it is in already gain nothing by it.
	Of ecs.Entity
}

// Granted is the load as something that the shard hands out, which a container takes however heavy
// it is, unless the container is at its weight limit already.
func (l Load) Granted() Load {
	l.Weight = min(l.Weight, 1)
	return l
}

// Lack is what keeps a load out of a container.
type Lack uint8

// The lacks.
const (
	Fits Lack = iota
	TooMany
	TooHeavy
	TooDeep // or the container is within the load
)

// LoadOf is an item with all that it holds.
func (v *Inventory) LoadOf(item ecs.Entity) Load {
	load, traits := v.LoadIn(item), v.kinds.Traits(item)
	load.Items++
	load.Weight += traits.Weight * v.Amount(item)
	if traits.Container {
		load.Depth++
	}
	load.Of = item
	return load
}

// LoadIn is all that a container or a mobile holds.
func (v *Inventory) LoadIn(e ecs.Entity) (total Load) {
	for _, item := range v.Contents(e) {
		if v.isCarried(item) {
			load := v.LoadOf(item)
			total.Items, total.Weight, total.Depth = total.Items+load.Items, total.Weight+load.Weight, max(total.Depth, load.Depth)
		}
	}
	return total
}

// Room says whether a container, and each one around it, can take a load.
func (v *Inventory) Room(container ecs.Entity, load Load) Lack {
	depth := load.Depth
	for outer := range v.Outward(container) {
		if depth++; outer == load.Of || depth > NestingMax {
			return TooDeep
		}
		if v.Within(load.Of, outer) {
			continue
		}
		if lack := v.Takes(outer, load); lack != Fits {
			return lack
		}
	}
	return Fits
}

// Takes is Room for the limits of one container alone.
func (v *Inventory) Takes(container ecs.Entity, load Load) Lack {
	if load.Items <= 0 && load.Weight <= 0 {
		return Fits
	}
	switch has, limits := v.LoadIn(container), v.LimitsOf(container); {
	case load.Items > 0 && has.Items+load.Items > limits.Items:
		return TooMany
	case load.Weight > 0 && limits.Stones > 0 && has.Weight+load.Weight > limits.Stones*100:
		return TooHeavy
	}
	return Fits
}

// Stacks reports whether two items can become one: nothing but their amounts would be lost by it,
// and the sum is no more than a stack holds.
func (v *Inventory) Stacks(a, b ecs.Entity) bool {
	first, second := v.store.Item.Get(a), v.store.Item.Get(b)
	if a == b || first == nil || second == nil || v.Amount(a)+v.Amount(b) > template.MaxAmount {
		return false
	}
	return first.Template == second.Template && v.kinds.Traits(a).Stackable && v.store.MayMerge(a, b) && v.kinds.Name(a) == v.kinds.Name(b)
}
