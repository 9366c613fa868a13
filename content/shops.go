package content

import (
	"cmp"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const (
	// maxShopLines is the most lines of each list of a shop: the buy window counts them in a byte.
	maxShopLines = 250
	// maxPrice is the dearest ware. The sell window carries a price in 16 bits, so bids stop lower.
	maxPrice, maxBid = 100_000_000, 65535
	defaultStock     = 20
)

func (l *loader) buildShop(e *entry[template.Shop]) {
	shop := &e.value
	shop.Header, shop.Resells = e.Header, l.moongate
	buysBack := false
	e.source.Decode(document.Fields{
		"buys_back": document.Into(&buysBack, document.Bool),
		"resells":   document.Into(&shop.Resells, document.Bool),
		"id":        document.Ignore,
		"comment":   document.Ignore,
		"vendors": func(v *document.Value) {
			nonEmpty(func(id *document.Value) bool { l.assignShop(id, shop); return true })(v)
		},
		"buy":  document.Into(&shop.Wares, shopLines(l.ware)),
		"sell": document.Into(&shop.Bids, shopLines(l.bidsOnce())),
	})
	e.source.Require("vendors")
	e.source.Require("buy", "sell")
	if !buysBack {
		return
	}
	if bidForWares(shop); len(shop.Bids) > maxShopLines {
		e.source.Get("buys_back").Errorf("with its wares the shop would buy %d kinds of item, and the most is %d; split it between vendors",
			len(shop.Bids), maxShopLines)
	}
}

// bidForWares has a shop pay half its lowest price for each ware that has no bid yet.
func bidForWares(shop *template.Shop) {
	lowest := map[*template.Item]int{}
	for _, ware := range shop.Wares {
		lowest[ware.Item] = min(cmp.Or(lowest[ware.Item], ware.Price), ware.Price)
	}
	for _, bid := range shop.Bids {
		delete(lowest, bid.Item)
	}
	for _, ware := range shop.Wares {
		if half := lowest[ware.Item] / 2; half > 0 {
			shop.Bids = append(shop.Bids, template.Bid{Item: ware.Item, Price: min(half, maxBid)})
			delete(lowest, ware.Item)
		}
	}
}

// shopLine decodes a line that is either a table of fields or only the id of its item.
func shopLine(v *document.Value, fields document.Fields) {
	if v.Kind == document.String {
		fields["item"](v)
		return
	}
	v.Decode(fields)
	v.Require("item")
}

// assignShop makes the shop that of a mobile template.
func (l *loader) assignShop(id *document.Value, shop *template.Shop) {
	switch vendor := l.mobiles.need(id); {
	case vendor == nil:
	case vendor.value.Shop != nil && vendor.value.Shop != shop:
		other := vendor.value.Shop
		id.Errorf("%q already keeps the shop %q at %s:%d; a vendor has one shop", vendor.ID, other.ID, other.File, other.Line)
	default:
		vendor.value.Shop = shop
	}
}

func shopLines[T any](decode document.Decoder[T]) document.Decoder[[]T] {
	return func(v *document.Value) []T {
		if lines := v.Elements(); len(lines) > maxShopLines {
			lines[maxShopLines].Errorf("a shop has at most %d %s lines; split it between vendors", maxShopLines, v.Key)
		}
		return document.ListOf(decode)(v)
	}
}

func (l *loader) ware(v *document.Value) template.Ware {
	ware := template.Ware{Amount: defaultStock}
	shopLine(v, document.Fields{
		"comment": document.Ignore,
		"item":    document.Into(&ware.Item, l.tradableItem),
		"price":   document.Into(&ware.Price, document.Int(1, maxPrice)),
		"amount":  document.Into(&ware.Amount, document.Int(1, template.MaxAmount)),
		"hue":     document.Into(&ware.Hue, word),
		"name":    document.Into(&ware.Name, document.Text(0, 60)),
	})
	if ware.Item != nil {
		ware.Price = priceOr(v, ware.Price, ware.Item.BuyPrice, maxPrice)
		if ware.Hue == 0 {
			ware.Hue = ware.Item.Hue.Min
		}
	}
	return ware
}

// bidsOnce decodes the sell lines of one shop, which name each item once.
func (l *loader) bidsOnce() document.Decoder[template.Bid] {
	lines := map[*template.Item]int{}
	return func(v *document.Value) (bid template.Bid) {
		shopLine(v, document.Fields{
			"comment": document.Ignore,
			"item":    document.Into(&bid.Item, l.tradableItem),
			"price":   document.Into(&bid.Price, document.Int(1, maxBid)),
			// Moongate's files have these on both kinds of line.
			"amount": document.Ignore, "hue": document.Ignore, "name": document.Ignore,
		})
		if bid.Item == nil {
			return bid
		}
		id := cmp.Or(v.Get("item"), v)
		if line, listed := lines[bid.Item]; listed {
			id.Errorf("the shop already buys %q on line %d; remove one of the two", bid.Item.ID, line)
		}
		lines[bid.Item] = id.Line
		bid.Price = priceOr(v, bid.Price, bid.Item.SellPrice, maxBid)
		return bid
	}
}

// priceOr is the price of a line, or else that of its item's template.
func priceOr(line *document.Value, own int, item template.Optional[int], highest int) int {
	if line.Get("price") == nil && item.Value >= 1 && item.Value <= highest {
		return item.Value
	}
	if line.Kind == document.String {
		line.Errorf("the item %q has no %s_price from 1 to %d; write { item = %[1]q, price = ... }", line.Text, line.Key, highest)
	}
	line.Require("price")
	return own
}

// tradableItem decodes the id of an item template that is not money.
func (l *loader) tradableItem(v *document.Value) *template.Item {
	if v.Text == template.GoldID || v.Text == template.CheckID {
		v.Errorf("%q is money, which no shop buys or sells", v.Text)
		return nil
	}
	return l.realItem(v)
}
