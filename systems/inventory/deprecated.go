package inventory

import "moonstone/engine/ecs"

// CopyScripted gives the rest of a split stack the components that scripts put on the whole.
//
// Deprecated: the factory's Split does it.
func (v *Inventory) CopyScripted(from, to ecs.Entity) {
	for _, c := range v.store.Saved() {
		if _, scripted := c.Component.(*ecs.Record); scripted && c.Has(from) {
			c.Copy(from, to)
		}
	}
}
