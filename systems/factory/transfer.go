package factory

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/inventory"
)

// Outcome is how a transfer ends.
type Outcome uint8

// The outcomes. After any but Done, nothing has changed.
const (
	Done        Outcome = iota
	Missing             // an item or a container is gone, or a stack is too small
	Busy                // a player is moving it
	Indivisible         // a part of a stack that does not split, or the end of a container with something in it
	TooMany
	TooHeavy
	TooDeep // or a container would be inside itself
)

var outcomeOf = map[inventory.Lack]Outcome{inventory.TooMany: TooMany, inventory.TooHeavy: TooHeavy, inventory.TooDeep: TooDeep}

// Transfer is several changes to items that happen all together or not at all. Each step sees the
// steps before it, but the containers' limits are held only against the end, so two full backpacks can swap.
//
// Nothing else may change an item between the first step and Commit. Who may ask for a step is the
// caller's to judge: a transfer consults no policy but for its Limits.
type Transfer struct {
	f       *Factory
	outcome Outcome
	steps   []func()
	drafts  []ecs.Entity // made ahead, to see which pile they join

	// The world as the steps would leave it.
	fates    map[ecs.Entity]*fate
	touched  []ecs.Entity // the keys of fates, in order
	forced   bool
	granting bool
}

// Parcel is what a step hands over. Commit fills it in.
type Parcel struct {
	// Items are the items that were made or moved, or else the pile that they joined.
	Items []ecs.Entity
	// Joined is the serial that a gift had until it joined a pile, and otherwise 0.
	Joined components.Serial
}

// Transfer begins one.
func (f *Factory) Transfer() *Transfer { return &Transfer{f: f, fates: map[ecs.Entity]*fate{}} }

// Refuse has the transfer fail, unless it does already. Done changes nothing.
func (t *Transfer) Refuse(why Outcome) {
	if t.outcome == Done {
		t.outcome = why
	}
}

// Then adds a step of the caller's own, which cannot fail.
func (t *Transfer) Then(step func()) { t.steps = append(t.steps, step) }

// Len is how many steps there are so far.
func (t *Transfer) Len() int { return len(t.steps) }

// Commit takes every step, or none. It must be called, once.
func (t *Transfer) Commit() Outcome {
	if t.Refuse(t.overload()); t.outcome != Done {
		for _, item := range t.drafts {
			t.f.Delete(item)
		}
		return t.outcome
	}
	for _, step := range t.steps {
		step()
	}
	return Done
}

// Left is how many of an item the steps so far leave under its serial.
func (t *Transfer) Left(item ecs.Entity) int {
	switch fate := t.fates[item]; {
	case fate != nil:
		return fate.amount
	case t.f.store.Item.Has(item):
		return t.f.inventory.Amount(item)
	}
	return 0
}

// has reports whether the transfer can go on with so many of an item.
func (t *Transfer) has(item ecs.Entity, amount int) bool {
	switch {
	case amount < 1 || amount > t.Left(item):
		t.Refuse(Missing)
	case t.f.IsBusy.Ask(item):
		t.Refuse(Busy)
	}
	return t.outcome == Done
}

func (t *Transfer) hasContainer(container ecs.Entity) bool {
	if t.Left(container) == 0 || !t.f.kinds.Traits(container).Container && !t.isFixture(container) {
		t.Refuse(Missing)
	}
	return t.outcome == Done
}

// isFixture lets a backpack or a bank box take things whatever its template says.
func (t *Transfer) isFixture(item ecs.Entity) bool {
	layer := t.f.inventory.Layer(item)
	return layer == template.LayerBackpack || layer == template.LayerBank
}

// Consume takes so many from a stack, and ends it when none are left.
func (t *Transfer) Consume(item ecs.Entity, amount int) {
	if !t.has(item, amount) {
		return
	}
	if t.contents(item).Items > 0 {
		t.Refuse(Indivisible)
		return
	}
	t.resize(item, -amount)
	t.Then(func() { t.f.Consume(item, amount) })
}

// Mint adds so many new ones to a stack.
func (t *Transfer) Mint(stack ecs.Entity, amount int) {
	switch {
	case amount < 1 || t.Left(stack) == 0:
		t.Refuse(Missing)
	case t.Left(stack)+amount > template.MaxAmount || !t.f.kinds.Traits(stack).Stackable:
		t.Refuse(TooMany)
	default:
		t.resize(stack, amount)
		t.Then(func() { t.f.inventory.SetAmount(stack, t.f.inventory.Amount(stack)+amount) })
	}
}

// Move puts so many of an item into a container, where they join no pile. Part of a stack becomes a
// new item, and the stack that stays keeps its serial.
func (t *Transfer) Move(item ecs.Entity, amount int, container ecs.Entity) *Parcel {
	parcel := &Parcel{}
	switch f := t.f; {
	case !t.has(item, amount) || !t.hasContainer(container):
	case amount == t.Left(item):
		t.reparent(item, container)
		t.Then(func() {
			f.inventory.Insert(item, container)
			parcel.Items = []ecs.Entity{item}
		})
	case !f.store.MaySplit(item):
		t.Refuse(Indivisible)
	default:
		t.resize(item, -amount)
		t.Count(container, inventory.Load{Items: 1, Weight: amount * f.kinds.Traits(item).Weight})
		t.Then(func() {
			part := f.SplitInPlace(item, f.inventory.Amount(item)-amount)
			f.inventory.Insert(part, container)
			parcel.Items = []ecs.Entity{part}
		})
	}
	return parcel
}

// Create makes a pile in a container: full stacks and the rest, or separate items if they do not stack.
func (t *Transfer) Create(pile template.Pile, container ecs.Entity) *Parcel {
	parcel, traits, each := &Parcel{}, t.f.kinds.TraitsOf(pile.Item), 1
	if !t.hasContainer(container) {
		return parcel
	}
	if traits.Stackable {
		each = template.MaxAmount
	}
	pile.Amount = max(pile.Amount, 1)
	load := inventory.Load{Items: (pile.Amount + each - 1) / each, Weight: pile.Amount * traits.Weight}
	if traits.Container {
		load.Depth = 1
	}
	t.Count(container, load)
	t.Then(func() {
		for ; pile.Amount > 0; pile.Amount -= each {
			item := t.f.Item(pile)
			t.f.inventory.Insert(item, container)
			parcel.Items = append(parcel.Items, item)
		}
	})
	return parcel
}

// Give is Create, except that a stack joins the first pile directly in the container that has room for all of it.
func (t *Transfer) Give(pile template.Pile, container ecs.Entity) *Parcel {
	f, traits := t.f, t.f.kinds.TraitsOf(pile.Item)
	if !traits.Stackable || pile.Amount > template.MaxAmount || !t.hasContainer(container) {
		return t.Create(pile, container)
	}
	item := f.Item(pile)
	amount, serial, parcel := f.inventory.Amount(item), f.store.SerialOf(item), &Parcel{}
	for _, stack := range slices.Concat(f.inventory.Contents(container), t.drafts) {
		if f.inventory.Stacks(item, stack) && t.parent(stack) == container && t.Left(stack) > 0 &&
			t.Left(stack)+amount <= template.MaxAmount && !f.IsBusy.Ask(stack) {
			t.drafts = append(t.drafts, item)
			t.resize(stack, amount)
			t.Then(func() {
				f.Merge(item, stack)
				parcel.Items, parcel.Joined = []ecs.Entity{stack}, serial
			})
			return parcel
		}
	}
	t.drafts = append(t.drafts, item)
	t.reparent(item, container)
	t.Then(func() {
		f.inventory.Insert(item, container)
		parcel.Items = []ecs.Entity{item}
	})
	return parcel
}
