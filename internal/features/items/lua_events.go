package items

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
)

func (h *host) exposeEvents() {
	fields := script.Params(script.Integer("holder"), script.Integer("amount"))
	view := script.View[inventory.Passing]{
		Subject: func(p inventory.Passing) ecs.Entity { return p.Item },
		Fields: func(p inventory.Passing) hook.Fields {
			return hook.Fields{"holder": h.Store.SerialOf(p.Mobile), "amount": p.Amount}
		},
	}
	script.Expose(h.Host, &h.Inventory.OnGain, script.Event{
		Name: "item_gained", Templates: script.ItemTemplates, Fields: fields,
		Help: "A mobile has amount more of an item, among what it wears, carries and banks.",
	}, view)
	script.Expose(h.Host, &h.Inventory.OnLoss, script.Event{
		Name: "item_lost", Templates: script.ItemTemplates, Fields: fields,
		Help: "A mobile has amount fewer of an item, which may be gone by now.",
	}, view)
}
