package shop

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// stockOf is what a vendor has sold since the last restock. Shelves fill when they are next looked
// at, so an idle shop costs nothing.
func (s *System) stockOf(vendor ecs.Entity) components.Stock {
	now := s.Clock.Time()
	if stock := s.Store.Stock.Get(vendor); stock != nil && now.Unix() < stock.RestockAt {
		return *stock
	}
	return components.Stock{RestockAt: now.Add(s.Rules.Shops.RestockMinutes.Duration()).Unix()}
}

// shelves is how many a vendor has left of each of the shop's wares.
func (s *System) shelves(vendor ecs.Entity, shop *template.Shop) []int {
	left := make([]int, len(shop.Wares))
	for i, ware := range shop.Wares {
		left[i] = ware.Amount
	}
	for _, sold := range s.stockOf(vendor).Sold {
		if sold.Line >= 0 && sold.Line < len(left) && shop.Wares[sold.Line].Item.ID == s.Store.Symbols.ID(sold.Item) {
			left[sold.Line] -= sold.Amount
		}
	}
	return left
}

// deplete notes a sale from one line of a vendor's shop.
func (s *System) deplete(vendor ecs.Entity, line int, item *template.Item, amount int) {
	stock, symbol := s.stockOf(vendor), s.Store.Symbols.Of(item.ID)
	if i := slices.IndexFunc(stock.Sold, func(sold components.Sold) bool { return sold.Line == line && sold.Item == symbol }); i >= 0 {
		stock.Sold[i].Amount += amount
	} else {
		stock.Sold = append(stock.Sold, components.Sold{Line: line, Item: symbol, Amount: amount})
	}
	s.Store.Stock.Set(vendor, stock)
}
