package inventory

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
)

// Passing is so many of an item that a mobile in the world has gained or lost. What it wears, carries and
// banks is its own, and what it lifts from elsewhere becomes so on landing. Each item in a bag passes by itself.
type Passing struct {
	Mobile ecs.Entity
	// Item is the stack that has grown or shrunk, or the item itself. One that is being deleted still exists.
	Item   ecs.Entity
	Amount int
}

// Rearrange makes moves by which nobody gains or loses anything, such as the parting of a stack.
func (v *Inventory) Rearrange(moves func()) {
	was := v.rearranging
	v.rearranging = true
	moves()
	v.rearranging = was
}

// ownerOf is whose gain or loss an item would be. With no listener it is nobody's.
func (v *Inventory) ownerOf(item ecs.Entity) ecs.Entity {
	if v.rearranging || !v.OnGain.Heard() && !v.OnLoss.Heard() {
		return ecs.Entity{}
	}
	outermost := v.Outermost(item)
	if mobile := v.Parent(outermost); v.store.Position.Has(mobile) && (v.Layer(outermost) != template.LayerNone || !v.borrowed[mobile]) {
		return mobile
	}
	return ecs.Entity{}
}

// moved tells of an item that was somebody's, or nobody's, and may now be another's.
func (v *Inventory) moved(item, from ecs.Entity) {
	if to := v.ownerOf(item); to != from {
		v.tellAll(&v.OnLoss, from, item)
		v.tellAll(&v.OnGain, to, item)
	}
}

func (v *Inventory) tellAll(of *event.Signal[Passing], mobile, item ecs.Entity) {
	if mobile.IsZero() || !of.Heard() {
		return
	}
	v.tell(of, mobile, item, v.Amount(item))
	for inner := range v.Carried(item) {
		v.tell(of, mobile, inner, v.Amount(inner))
	}
}

// tell leaves out what has no template, such as hair.
func (v *Inventory) tell(of *event.Signal[Passing], mobile, item ecs.Entity, amount int) {
	if !mobile.IsZero() && amount > 0 && v.store.Item.Get(item).Template != 0 {
		of.Emit(Passing{mobile, item, amount})
	}
}

// Pour adds all of an item to a stack. The item is then nowhere, and the caller ends it.
func (v *Inventory) Pour(item, stack ecs.Entity) {
	from, to, amount := v.ownerOf(item), v.ownerOf(stack), v.Amount(item)
	v.detach(item)
	v.resize(stack, v.Amount(stack)+amount)
	if from != to {
		v.tell(&v.OnLoss, from, item, amount)
		v.tell(&v.OnGain, to, stack, amount)
	}
}
