package factory

import (
	"iter"

	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// fate is an item as the steps of a transfer would leave it.
type fate struct {
	parent  ecs.Entity
	amount  int
	gain    inventory.Load // of its contents. Depth is that of the deepest thing added
	granted int            // the part of that weight which the shard hands out
}

func (t *Transfer) fateOf(item ecs.Entity) *fate {
	if t.fates[item] == nil {
		t.fates[item] = &fate{parent: t.f.inventory.Parent(item), amount: t.f.inventory.Amount(item)}
		t.touched = append(t.touched, item)
	}
	return t.fates[item]
}

func (t *Transfer) parent(item ecs.Entity) ecs.Entity {
	if fate := t.fates[item]; fate != nil {
		return fate.parent
	}
	return t.f.inventory.Parent(item)
}

func (t *Transfer) outward(item ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		for e := item; t.f.store.Item.Has(e) && yield(e); {
			e = t.parent(e)
		}
	}
}

// Within reports whether the steps so far leave e as the given item, or in it at any depth.
func (t *Transfer) Within(e, item ecs.Entity) bool {
	for outer := range t.outward(e) {
		if outer == item {
			return true
		}
	}
	return false
}

// contents is what a container would hold.
func (t *Transfer) contents(container ecs.Entity) inventory.Load {
	has, gain := t.f.inventory.LoadIn(container), t.fateOf(container).gain
	return inventory.Load{Items: has.Items + gain.Items, Weight: has.Weight + gain.Weight, Depth: max(has.Depth, gain.Depth)}
}

// Count adds a load, which may be negative, to what a container and each around it will hold. The
// steps count their own.
func (t *Transfer) Count(container ecs.Entity, load inventory.Load) {
	depth := load.Depth
	for outer := range t.outward(container) {
		fate := t.fateOf(outer)
		fate.gain = inventory.Load{Items: fate.gain.Items + load.Items, Weight: fate.gain.Weight + load.Weight, Depth: max(fate.gain.Depth, depth)}
		if t.granting {
			fate.granted += max(load.Weight, 0)
		}
		if depth++; depth > inventory.NestingMax && load.Items > 0 {
			t.Refuse(TooDeep)
		}
	}
}

func (t *Transfer) resize(item ecs.Entity, by int) {
	fate, load := t.fateOf(item), inventory.Load{Weight: by * t.f.kinds.Traits(item).Weight}
	if fate.amount += by; fate.amount == 0 {
		load.Items = -1
	}
	t.Count(fate.parent, load)
}

func (t *Transfer) reparent(item, container ecs.Entity) {
	if t.Within(container, item) {
		t.Refuse(TooDeep)
		return
	}
	fate, load, traits := t.fateOf(item), t.contents(item), t.f.kinds.Traits(item)
	load.Items, load.Weight = load.Items+1, load.Weight+fate.amount*traits.Weight
	if traits.Container {
		load.Depth++
	}
	t.Count(fate.parent, inventory.Load{Items: -load.Items, Weight: -load.Weight})
	fate.parent = container
	t.Count(container, load)
}

// Grant adds steps by which the shard hands something out. A container takes that however heavy it
// is, unless it is at its weight limit already.
func (t *Transfer) Grant(steps func()) {
	t.granting = true
	steps()
	t.granting = false
}

// Force has the transfer heed no container's own limits on items and weight, but only inventory.ItemsMax.
func (t *Transfer) Force() { t.forced = true }

// overload is the first limit that a container would pass by what it gains.
func (t *Transfer) overload() Outcome {
	for _, container := range t.touched {
		fate := t.fates[container]
		if t.forced {
			if fate.gain.Items > 0 && t.contents(container).Items > inventory.ItemsMax {
				return TooMany
			}
			continue
		}
		gain := fate.gain
		gain.Weight += inventory.Load{Weight: fate.granted}.Granted().Weight - fate.granted
		if lack := t.f.inventory.Takes(container, gain); lack != inventory.Fits {
			return outcomeOf[lack]
		}
	}
	return Done
}
