package shop

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
	"moonstone/systems/report"
)

// linesMax is the most lines of a window. What does not fit is shown the next time.
const linesMax = 250

// sellables lists what a player has that a vendor buys.
func (s *System) sellables(w *window, player ecs.Entity) (goods []report.Goods) {
	prices := make(map[*template.Item]int, len(w.shop.Bids))
	for _, bid := range w.shop.Bids {
		prices[bid.Item] = bid.Price
	}
	for item := range s.Inventory.Carried(s.Factory.Backpack(player)) {
		if price := prices[s.Kinds.Item(item)]; price > 0 && len(goods) < linesMax && s.maySell(player, item) {
			look := s.Store.Item.Get(item)
			goods = append(goods, report.Goods{
				Serial: s.Store.SerialOf(item), Graphic: look.Graphic, Hue: look.Hue,
				Amount: int(look.Amount), Price: price, Name: s.Kinds.Name(item),
			})
		}
	}
	return goods
}

// maySell reports whether an item is free to go: in the backpack, within reach, and empty.
func (s *System) maySell(player, item ecs.Entity) bool {
	return s.Inventory.Within(item, s.Factory.Backpack(player)) && s.Carry.Loose(item) && s.Kinds.Traits(item).Movable &&
		len(s.Inventory.Contents(item)) == 0 && s.Reach.Perceives(player, item)
}

// sell takes the goods and pays the gold, or does neither.
func (s *System) sell(vendor, player ecs.Entity, wanted []report.Goods) {
	for _, goods := range wanted {
		item := s.Store.Find(goods.Serial)
		if !s.maySell(player, item) || goods.Amount > s.Inventory.Amount(item) {
			s.say(vendor, "shop.goods_gone")
			return
		}
	}
	t, price := s.Factory.Transfer(), total(wanted)
	for _, goods := range wanted {
		item := s.Store.Find(goods.Serial)
		t.Then(func() {
			s.takeIn(vendor, s.Kinds.Item(item), goods.Amount)
			s.OnSell.Emit(Deal{player, vendor, item, goods.Amount, goods.Amount * goods.Price})
		})
		t.Consume(item, goods.Amount)
	}
	s.Bank.PlanCoins(t, s.Factory.Backpack(player), price)
	if t.Commit() != factory.Done {
		s.say(vendor, "shop.no_room_for_gold")
		return
	}
	s.say(vendor, "shop.sold", price)
}
