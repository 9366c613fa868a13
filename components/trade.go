package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// FirstPhantom starts the item serials that no entity is given. They name what a client is shown as
// an item though it is none, such as the lines of a shop window.
const FirstPhantom = lastItem - 1023

// TradeMaps is the part of a Store that holds shops.
type TradeMaps struct {
	Stock *ecs.Map[Stock]
}

// Stock is what a vendor has sold since the shelves were last full. One without it has sold nothing.
type Stock struct {
	RestockAt int64 // in Unix seconds
	Sold      []Sold
}

var _ = builtIn(func(s *Store) {
	s.Stock = Declare(s, Declaration[Stock]{Name: "stock", Version: 1, Fields: func(f *record.Fields, v *Stock) {
		record.Int(f, "restock_at", &v.RestockAt)
		record.List(f, "sold", &v.Sold, func(f *record.Fields, v *Sold) {
			record.Int(f, "line", &v.Line)
			s.SymbolField(f, "item", &v.Item)
			record.Int(f, "amount", &v.Amount)
		})
	}})
})

// Sold is how many have gone of one line of a shop. It lapses if that line comes to name another item.
type Sold struct {
	Line   int
	Item   Symbol
	Amount int
}
