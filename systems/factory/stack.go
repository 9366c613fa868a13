package factory

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// Parts is a stack, and the new item that has the rest of it.
type Parts struct{ Stack, Rest ecs.Entity }

// Split leaves an item with so many of its stack, and makes a like item of the rest, which is nowhere yet.
// The caller has asked the store's MaySplit.
func (f *Factory) Split(item ecs.Entity, kept int) (rest ecs.Entity) {
	return f.split(item, kept, f.store.CreateItem())
}

func (f *Factory) split(item ecs.Entity, kept int, rest ecs.Entity) ecs.Entity {
	left := f.inventory.Amount(item) - kept
	f.store.SplitComponents(item, rest, kept, left)
	f.store.Item.Edit(rest).Amount = uint16(left)
	f.inventory.SetAmount(item, kept)
	f.OnSplit.Emit(Parts{item, rest})
	return rest
}

// SplitInPlace is Split, and leaves the rest where the item is, without asking for room. The caller
// moves one of the two away.
func (f *Factory) SplitInPlace(item ecs.Entity, kept int) (rest ecs.Entity) {
	rest = f.store.CreateItem()
	f.inventory.Rearrange(func() {
		f.split(item, kept, rest)
		if where := f.store.Contained.Get(item); where != nil {
			f.inventory.Attach(rest, f.inventory.Parent(item), *where)
		} else if at := f.store.Position.Get(item); at != nil {
			f.inventory.PutDown(rest, at.Place())
		}
	})
	return rest
}

// Unmerge undoes a Merge into a stack in a container: so many of it become an item again, under the
// serial that the merge retired.
func (f *Factory) Unmerge(stack ecs.Entity, amount int, serial components.Serial) (item ecs.Entity) {
	item = f.store.Recreate(serial, nil)
	f.inventory.Rearrange(func() {
		f.inventory.Insert(f.split(stack, f.inventory.Amount(stack)-amount, item), f.inventory.Parent(stack))
	})
	return item
}

// Merge adds an item to a stack that it stacks with, and ends the item.
func (f *Factory) Merge(item, stack ecs.Entity) {
	f.store.MergeComponents(stack, item, f.inventory.Amount(stack), f.inventory.Amount(item))
	f.inventory.Pour(item, stack)
	f.destroy(item)
}

// Consume takes so many, at most all, from a stack, and ends it when none are left.
func (f *Factory) Consume(item ecs.Entity, amount int) {
	if left := f.inventory.Amount(item) - amount; left > 0 {
		f.inventory.SetAmount(item, left)
	} else {
		f.Delete(item)
	}
}
