package template

// Shop is what the NPCs of some templates sell and buy.
type Shop struct {
	Header
	Wares []Ware // [[shop.buy]]: what a player can buy
	Bids  []Bid  // [[shop.sell]]: what a player can sell
	// Resells is set if what a vendor buys is for sale until the next restock.
	Resells bool
}

// Ware is one line of a shop's stock.
type Ware struct {
	Item          *Item
	Price, Amount int // Amount is the full stock
	Hue           int
	Name          string // empty: the item's
}

// Bid is what a shop pays for each of an item.
type Bid struct {
	Item  *Item
	Price int
}
