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

// linesOf is a shop's wares and then, if it resells, a line with no stock of its own for each bid.
func (s *System) linesOf(shop *template.Shop) []template.Ware {
	lines := slices.Clip(shop.Wares)
	if shop.Resells {
		for _, bid := range shop.Bids {
			lines = append(lines, template.Ware{Item: bid.Item, Hue: bid.Item.Hue.Min, Price: bid.Price * s.Rules.Shops.ResalePercent / 100})
		}
	}
	return lines
}

// takeIn puts what a vendor has bought on the shelves of a shop that resells.
func (s *System) takeIn(vendor ecs.Entity, item *template.Item, amount int) {
	if shop := s.shopOf(vendor); shop.Resells {
		s.deplete(vendor, len(shop.Wares)+slices.IndexFunc(shop.Bids, func(bid template.Bid) bool { return bid.Item == item }), item, -amount)
	}
}

// shelves is how many a vendor has left of each line.
func (s *System) shelves(vendor ecs.Entity, lines []template.Ware) []int {
	left := make([]int, len(lines))
	for i, ware := range lines {
		left[i] = ware.Amount
	}
	for _, sold := range s.stockOf(vendor).Sold {
		if sold.Line >= 0 && sold.Line < len(left) && lines[sold.Line].Item.ID == s.Store.Symbols.ID(sold.Item) {
			left[sold.Line] -= sold.Amount
		}
	}
	return left
}

// deplete notes a sale from one line of a vendor's shop, or with a negative amount a purchase.
func (s *System) deplete(vendor ecs.Entity, line int, item *template.Item, amount int) {
	stock, symbol := s.stockOf(vendor), s.Store.Symbols.Of(item.ID)
	if i := slices.IndexFunc(stock.Sold, func(sold components.Sold) bool { return sold.Line == line && sold.Item == symbol }); i >= 0 {
		stock.Sold[i].Amount += amount
	} else {
		stock.Sold = append(stock.Sold, components.Sold{Line: line, Item: symbol, Amount: amount})
	}
	s.Store.Stock.Set(vendor, stock)
}
