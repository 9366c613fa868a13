package inventory

import (
	"bytes"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// CopyScripted gives the rest of a split stack the components that scripts put on the whole.
func (v *Inventory) CopyScripted(from, to ecs.Entity) {
	var fields record.Fields
	for _, c := range v.store.Saved() {
		if isScripted(c) && c.Has(from) {
			c.Add(to)
			_ = fields.Read(valuesOf(c, from), func(f *record.Fields) { c.Fields(f, to) }) // the same fields wrote them
		}
	}
}

// sameScripted reports whether two items have the same scripts' components, with the same values.
func (v *Inventory) sameScripted(a, b ecs.Entity) bool {
	for _, c := range v.store.Saved() {
		if isScripted(c) && (c.Has(a) != c.Has(b) || c.Has(a) && !bytes.Equal(valuesOf(c, a), valuesOf(c, b))) {
			return false
		}
	}
	return true
}

func isScripted(c *components.Saved) bool {
	_, is := c.Component.(*ecs.Record)
	return is
}

func valuesOf(c *components.Saved, e ecs.Entity) []byte {
	var fields record.Fields
	return fields.Append(nil, func(f *record.Fields) { c.Fields(f, e) })
}
