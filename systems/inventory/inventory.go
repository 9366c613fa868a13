// Package inventory keeps track of which item is on which mobile or in which container.
package inventory

import (
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// Inventory is the only writer of the Contained, Contents and Held components. Its moves refuse
// nothing: see Room.
type Inventory struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	// OnGain and OnLoss come in the middle of a move, so their listeners must change no item.
	OnGain, OnLoss event.Signal[Passing]
	// OnChange tells of an item that comes, goes or changes, while it is in the place concerned.
	// The same holds for its listeners.
	OnChange event.Signal[ecs.Entity]

	store    *components.Store
	kinds    *kind.Registry
	space    *space.Space
	changed  map[ecs.Entity]bool
	policies []*Policy

	borrowed    map[ecs.Entity]bool // the players who have on the cursor what was not theirs
	rearranging bool
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space) *Inventory {
	v := &Inventory{Rules: settings.DefaultRules(), store: store, kinds: kinds, space: space, changed: map[ecs.Entity]bool{}, borrowed: map[ecs.Entity]bool{}}
	v.Govern(Policy{Governs: store.Locked.Has, Sealed: true, Steady: true})
	return v
}

// Contents lists what a container holds or a mobile wears. The caller must not change the slice.
func (v *Inventory) Contents(e ecs.Entity) []ecs.Entity {
	if contents := v.store.Contents.Get(e); contents != nil {
		return *contents
	}
	return nil
}

// Worn is the item on one layer of a mobile, or the zero Entity.
func (v *Inventory) Worn(mobile ecs.Entity, layer template.Layer) ecs.Entity {
	for _, item := range v.Contents(mobile) {
		if template.Layer(v.store.Contained.Get(item).Layer) == layer {
			return item
		}
	}
	return ecs.Entity{}
}

// Wear takes an item from wherever it is and puts it on a free layer of a mobile.
func (v *Inventory) Wear(item, mobile ecs.Entity, layer template.Layer) {
	v.Attach(item, mobile, components.Contained{Layer: uint8(layer)})
}

// Insert takes an item from wherever it is and puts it somewhere in a container.
func (v *Inventory) Insert(item, container ecs.Entity) {
	// This much of the window is inside the picture of every common container.
	area := geo.Rect{X1: 44, Y1: 65, X2: 120, Y2: 110}
	if style := v.kinds.WindowOf(container); style != nil {
		area = style.Bounds
	}
	stream := v.store.Random.Get(item)
	v.Attach(item, container, components.Contained{X: uint16(stream.Between(area.X1, area.X2)), Y: uint16(stream.Between(area.Y1, area.Y2))})
}

// Attach takes an item from wherever it is and puts it on the given layer or spot of a new parent.
func (v *Inventory) Attach(item, parent ecs.Entity, where components.Contained) {
	owner := v.ownerOf(item)
	v.attach(item, parent, where)
	v.moved(item, owner)
}

func (v *Inventory) attach(item, parent ecs.Entity, where components.Contained) {
	v.detach(item)
	where.Parent = v.store.SerialOf(parent)
	v.store.Contained.Set(item, where)
	v.store.Contents.Set(parent, append(v.Contents(parent), item))
	v.store.Spawned.Remove(item)
	v.Restyle(item)
}

// PutDown takes an item from wherever it is and lays it at a place in the world.
func (v *Inventory) PutDown(item ecs.Entity, place geo.Place) {
	owner := v.ownerOf(item)
	v.detach(item)
	v.space.Put(item, components.PositionAt(place, geo.North))
	v.moved(item, owner)
}

// Hold puts an item on a player's empty cursor.
func (v *Inventory) Hold(item, player ecs.Entity, origin components.Held) {
	owner, borrowed := v.ownerOf(item), v.Holder(item) != player
	v.attach(item, player, components.Contained{})
	v.store.Held.Set(item, origin)
	if borrowed {
		v.borrowed[player] = true
	}
	v.moved(item, owner)
}

// InHand is the item on a player's cursor, or the zero Entity.
func (v *Inventory) InHand(player ecs.Entity) ecs.Entity { return v.Worn(player, template.LayerNone) }

// Parent is the container or the mobile that an item is directly in or on, or the zero Entity.
func (v *Inventory) Parent(item ecs.Entity) ecs.Entity {
	if where := v.store.Contained.Get(item); where != nil {
		return v.store.Find(where.Parent)
	}
	return ecs.Entity{}
}

// Layer is where an item is worn, or LayerNone.
func (v *Inventory) Layer(item ecs.Entity) template.Layer {
	if where := v.store.Contained.Get(item); where != nil {
		return template.Layer(where.Layer)
	}
	return template.LayerNone
}

// Restyle has an item that looks different shown again, wherever it is.
func (v *Inventory) Restyle(item ecs.Entity) {
	switch layer := v.Layer(item); {
	case v.store.Position.Has(item):
		v.space.Restyle(item)
	case layer != template.LayerNone && layer <= template.LayerMount:
		v.space.Restyle(v.Parent(item))
	}
	if holder := v.Holder(item); v.store.Position.Has(holder) {
		v.changed[holder] = true
	}
	v.OnChange.Emit(item)
}

// SetAmount changes the size of a stack.
func (v *Inventory) SetAmount(item ecs.Entity, amount int) {
	owner, more := v.ownerOf(item), amount-v.Amount(item)
	v.resize(item, amount)
	v.tell(&v.OnGain, owner, item, more)
	v.tell(&v.OnLoss, owner, item, -more)
}

func (v *Inventory) resize(item ecs.Entity, amount int) {
	v.store.Item.Edit(item).Amount = uint16(amount)
	v.Restyle(item)
}

// Changed is the mobiles and ground items in which anything has changed since ClearChanged.
func (v *Inventory) Changed() map[ecs.Entity]bool { return v.changed }

// ClearChanged starts afresh, once everyone has been told.
func (v *Inventory) ClearChanged() { clear(v.changed) }

// Detach takes an item, or a mobile, from wherever it is. It is then nowhere.
func (v *Inventory) Detach(e ecs.Entity) {
	owner := v.ownerOf(e)
	v.detach(e)
	v.moved(e, owner)
}

func (v *Inventory) detach(e ecs.Entity) {
	v.space.Take(e)
	v.store.Decay.Remove(e)
	where := v.store.Contained.Get(e)
	if where == nil {
		return
	}
	parent := v.store.Find(where.Parent)
	v.Restyle(e)
	v.store.Contents.Set(parent, slices.DeleteFunc(v.Contents(parent), func(other ecs.Entity) bool { return other == e }))
	v.store.Contained.Remove(e)
	if v.store.Held.Has(e) {
		v.store.Held.Remove(e)
		delete(v.borrowed, parent)
	}
}
