package shop

import (
	"cmp"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/bank"
	"moonstone/systems/factory"
	"moonstone/systems/report"
)

// wares lists what a vendor has in stock.
func (s *System) wares(w *window) (goods []report.Goods) {
	lines := s.linesOf(w.shop)
	for line, left := range s.shelves(w.vendor, lines) {
		if ware := lines[line]; left > 0 && len(goods) < linesMax {
			goods = append(goods, report.Goods{
				Serial: report.FirstWare + components.Serial(line), Graphic: uint16(ware.Item.Graphic), Hue: uint16(ware.Hue),
				Amount: min(left, template.MaxAmount), Price: ware.Price, Name: cmp.Or(ware.Name, s.Kinds.NameOf(ware.Item)),
			})
		}
	}
	return goods
}

// buy hands over the goods and takes the gold, or does neither.
func (s *System) buy(w *window, player ecs.Entity, wanted []report.Goods) {
	lines := s.linesOf(w.shop)
	left := s.shelves(w.vendor, lines)
	piles := make([]template.Pile, len(wanted))
	for i, goods := range wanted {
		line := lineOf(goods)
		if goods.Amount > left[line] {
			s.say(w.vendor, "shop.too_few_left")
			return
		}
		piles[i] = lines[line].Item.Roll(s.Store.Random.Edit(w.vendor))
		piles[i].Hue, piles[i].Amount = int(goods.Hue), goods.Amount
	}
	backpack, price := s.Factory.Backpack(player), total(wanted)
	result := s.Bank.Sell(player, price, func(t *factory.Transfer) {
		for i, pile := range piles {
			parcel := t.Give(pile, backpack)
			t.Then(func() {
				s.deplete(w.vendor, lineOf(wanted[i]), pile.Item, pile.Amount)
				for _, item := range parcel.Items {
					amount := pile.Amount / len(parcel.Items)
					s.OnBuy.Emit(Deal{player, w.vendor, item, amount, amount * wanted[i].Price})
				}
			})
		}
	})
	switch result {
	case bank.Ok:
		s.say(w.vendor, "shop.bought", price)
	case bank.BackpackFull:
		s.say(w.vendor, "shop.no_room_for_goods")
	default:
		s.say(w.vendor, "shop.cannot_pay", price)
	}
}

func lineOf(ware report.Goods) int { return int(ware.Serial - report.FirstWare) }
