package luakit

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// InWorld reports whether a mobile or an item is in the world, or with someone or something that is.
func (h *Kit) InWorld(e ecs.Entity) bool { return h.Store.Position.Has(h.Inventory.Holder(e)) }

// OfItem is OfMobile for items.
func (h *Kit) OfItem(unknown vm.Value, run func(c script.Call, item ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Entity(c, 0); h.Store.Item.Has(e) && h.InWorld(e) {
			return run(c, e)
		}
		return unknown
	}
}

// ChargeForContents pays for a look through all that e holds.
func (h *Kit) ChargeForContents(c script.Call, e ecs.Entity) {
	count := 0
	for range h.Inventory.Carried(e) {
		count++
	}
	c.Charge(2 * count)
}

// IsCrowded reports whether the world is too full for scripts to create anything.
func (h *Kit) IsCrowded() bool { return h.Store.World.Len() >= h.Options.EntitiesMax }
