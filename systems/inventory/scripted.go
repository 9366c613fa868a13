package inventory

import (
	"bytes"

	"moonstone/components"
	"moonstone/engine/ecs"
)

// CopyScripted gives the rest of a split stack the components that scripts put on the whole.
func (v *Inventory) CopyScripted(from, to ecs.Entity) {
	for _, c := range v.store.Saved() {
		if isScripted(c) && c.Has(from) {
			c.Copy(from, to)
		}
	}
}

// sameScripted reports whether two items have the same scripts' components, with the same values.
func (v *Inventory) sameScripted(a, b ecs.Entity) bool {
	for _, c := range v.store.Saved() {
		if isScripted(c) && (c.Has(a) != c.Has(b) || c.Has(a) && !bytes.Equal(c.Encode(a), c.Encode(b))) {
			return false
		}
	}
	return true
}

func isScripted(c *components.Saved) bool {
	_, is := c.Component.(*ecs.Record)
	return is
}
