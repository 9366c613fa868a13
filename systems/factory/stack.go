package factory

import (
	"maps"

	"moonstone/engine/ecs"
)

// Split leaves an item with so many of its stack, and makes a like item of the rest, which is nowhere yet.
func (f *Factory) Split(item ecs.Entity, kept int) (rest ecs.Entity) {
	store := f.store
	rest = store.CreateItem()
	look := *store.Item.Get(item)
	look.Amount -= uint16(kept)
	store.Item.Set(rest, look)
	f.inventory.SetAmount(item, kept)
	share(store.Name, item, rest)
	share(store.Glow, item, rest)
	share(store.Spawned, item, rest)
	if props := store.Props.Get(item); props != nil {
		store.Props.Set(rest, maps.Clone(*props))
	}
	f.OnSplit.Emit(rest)
	return rest
}

func share[T any](component *ecs.Map[T], from, to ecs.Entity) {
	if value := component.Get(from); value != nil {
		component.Set(to, *value)
	}
}

// Merge adds an item to a stack that it stacks with, and ends the item.
func (f *Factory) Merge(item, stack ecs.Entity) {
	f.inventory.SetAmount(stack, f.inventory.Amount(stack)+f.inventory.Amount(item))
	f.Delete(item)
}

// Consume takes so many, at most all, from a stack, and ends it when none are left.
func (f *Factory) Consume(item ecs.Entity, amount int) {
	if left := f.inventory.Amount(item) - amount; left > 0 {
		f.inventory.SetAmount(item, left)
	} else {
		f.Delete(item)
	}
}
