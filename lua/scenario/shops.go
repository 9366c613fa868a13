package scenario

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/report"
	"moonstone/systems/shop"
)

func (s *session) shopActions() []script.Function {
	order := params(who, script.Text("name"), script.Integer("amount").Or(vm.Int(1)))
	return []script.Function{
		function("shop", params(who), "integer?", "The vendor whose window the player's last action opened.", func(c script.Call) vm.Value {
			if vendor, _, goods := s.player(c).shopWindow(); goods != nil {
				return s.serialValue(vendor)
			}
			return vm.Nil
		}),
		action("buy", order, "Orders goods by name from the buy window that the player's last action opened.", func(c script.Call) { s.order(c, shop.Buy) }),
		action("sell", order, "The same for a sell window.", func(c script.Call) { s.order(c, shop.Sell) }),
	}
}

func (p *player) shopWindow() (vendor ecs.Entity, side shop.Side, goods []report.Goods) {
	for _, r := range sent[report.Report](p) {
		switch r := r.(type) {
		case report.BuyWindow:
			vendor, side, goods = r.Vendor, shop.Buy, r.Goods
		case report.SellWindow:
			vendor, side, goods = r.Vendor, shop.Sell, r.Goods
		}
	}
	return vendor, side, goods
}

func (s *session) order(c script.Call, side shop.Side) {
	p := s.player(c)
	vendor, shown, goods := p.shopWindow()
	i := slices.IndexFunc(goods, func(g report.Goods) bool { return g.Name == c.Text(1) })
	if shown != side || i < 0 {
		c.Raise("%s has no such shop window that lists %.64q; heard %s", p.name(), c.Text(1), quoted(p.heard()))
	}
	lines := []shop.Line{{Serial: goods[i].Serial, Amount: c.Int(2)}}
	s.act(c, p, func() { s.Shops.Order(p.entity, s.Store.SerialOf(vendor), side, lines) })
}
