package ecs

import (
	"math/bits"
	"slices"
)

// Observer hears that an entity has just gained a component, or is about to lose it, which includes
// being created and destroyed. It may read the world, and must not change it.
type Observer func(e Entity, added bool)

// Observe calls observer for a component until stop is called. Observers run in the order given.
func (w *World) Observe(c Component, observer Observer) (stop func()) {
	id := c.core().id
	if w.observers == nil {
		w.observers = make([][]*Observer, ComponentsMax)
	}
	w.observers[id], w.observed = append(w.observers[id], &observer), w.observed.toggled(id, true)
	return func() {
		w.observers[id] = slices.DeleteFunc(w.observers[id], func(o *Observer) bool { return o == &observer })
		w.observed = w.observed.toggled(id, len(w.observers[id]) > 0)
	}
}

// announce tells the observers of the components that are in one table and not in another.
func (w *World) announce(e Entity, in, notIn *Table, added bool) {
	if w.observers == nil {
		return
	}
	for word, observed := range &w.observed {
		for set := observed & in.mask[word] &^ notIn.mask[word]; set != 0; set &= set - 1 {
			for _, observer := range w.observers[word*64+bits.TrailingZeros64(set)] {
				(*observer)(e, added)
			}
		}
	}
}
