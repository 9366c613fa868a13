package inventory

import "moonstone/engine/ecs"

// LockedAway reports whether an item lies in a locked container, at any depth.
func (v *Inventory) LockedAway(item ecs.Entity) bool {
	for outer := range v.Outward(v.Parent(item)) {
		if v.store.Locked.Has(outer) {
			return true
		}
	}
	return false
}
