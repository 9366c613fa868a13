// Package inventory keeps track of which item is on which mobile or in which container.
package inventory

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// Inventory is the only writer of the Contained and Contents components. It applies no game rule.
type Inventory struct {
	store *components.Store
	kinds *kind.Registry
	space *space.Space
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space) *Inventory {
	return &Inventory{store, kinds, space}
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
	v.attach(item, mobile, components.Contained{Layer: uint8(layer)})
	v.space.Restyle(mobile)
}

// Insert takes an item from wherever it is and puts it somewhere in a container.
func (v *Inventory) Insert(item, container ecs.Entity) {
	// This much of the window is inside the picture of every common container.
	stream := v.store.Random.Get(item)
	v.attach(item, container, components.Contained{X: uint16(stream.Between(44, 120)), Y: uint16(stream.Between(65, 110))})
}

func (v *Inventory) attach(item, parent ecs.Entity, where components.Contained) {
	v.Detach(item)
	where.Parent = v.store.SerialOf(parent)
	v.store.Contained.Set(item, where)
	v.store.Contents.Set(parent, append(v.Contents(parent), item))
}

// Detach takes an item, or a mobile, from wherever it is. It is then nowhere.
func (v *Inventory) Detach(e ecs.Entity) {
	v.space.Take(e)
	where := v.store.Contained.Get(e)
	if where == nil {
		return
	}
	parent := v.store.Find(where.Parent)
	if where.Layer != 0 {
		v.space.Restyle(parent)
	}
	v.store.Contents.Set(parent, slices.DeleteFunc(v.Contents(parent), func(other ecs.Entity) bool { return other == e }))
	v.store.Contained.Remove(e)
}
