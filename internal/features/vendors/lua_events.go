package vendors

import (
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/systems/hook"
	"moonstone/systems/shop"
)

func (h *host) exposeEvents() {
	fields := script.Params(script.Player, script.Integer("vendor"), script.Integer("amount"), script.Integer("price"))
	view := script.View[shop.Deal]{
		Subject: func(d shop.Deal) ecs.Entity { return d.Item },
		Fields: func(d shop.Deal) hook.Fields {
			return hook.Fields{"player": h.Store.SerialOf(d.Player), "vendor": h.Store.SerialOf(d.Vendor), "amount": d.Amount, "price": d.Price}
		},
	}
	script.Expose(h.Host, &h.Shops.OnBuy, script.Event{
		Name: "item_bought", Templates: script.ItemTemplates, Fields: fields, Help: "A player has bought amount of an item, for price in all.",
	}, view)
	script.Expose(h.Host, &h.Shops.OnSell, script.Event{
		Name: "item_sold", Templates: script.ItemTemplates, Fields: fields, Help: "A player has sold amount of an item, for price in all. It may be gone by now.",
	}, view)
}
