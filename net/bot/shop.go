package bot

import (
	"slices"

	"moonstone/net/uo"
)

// Ware is a line of a shop window.
type Ware struct {
	Serial        uint32
	Name          string
	Graphic       uint16
	Amount, Price int
}

// lastShown is the journal's latest P, unless a shop has been closed since.
func lastShown[P uo.ServerPacket](v *View) (shown P) {
	for _, entry := range slices.Backward(v.Journal) {
		if _, closed := entry.(uo.CloseShop); closed {
			break
		}
		if p, ok := entry.(P); ok {
			return p
		}
	}
	return shown
}

// Wares is the open buy window. As in ClassicUO, the prices go to the stock from its last item back.
func (v *View) Wares() (wares []Ware) {
	list := lastShown[uo.PriceList](v)
	stock := v.Contents(list.Container)
	for i, price := range list.Prices[:min(len(list.Prices), len(stock))] {
		item := stock[len(stock)-1-i]
		wares = append(wares, Ware{item.Serial, price.Name, item.Graphic, item.Amount, price.Gold})
	}
	return wares
}

// Sellables is the open sell window.
func (v *View) Sellables() (wares []Ware) {
	for _, item := range lastShown[uo.SellList](v).Items {
		wares = append(wares, Ware{item.Serial, item.Name, item.Graphic, item.Amount, item.Price})
	}
	return wares
}

// Buy answers a vendor's buy window.
func (b *Bot) Buy(vendor uint32, lines ...uo.OrderLine) error {
	return b.Send(uo.Purchase{Vendor: vendor, Lines: lines})
}

// Sell answers a vendor's sell window.
func (b *Bot) Sell(vendor uint32, lines ...uo.OrderLine) error {
	return b.Send(uo.Sale{Vendor: vendor, Lines: lines})
}

// Party is the roster that the client was last sent, leader first.
func (v *View) Party() (members []uint32) {
	for _, news := range Entries[uo.PartyNews](v) {
		if news.Command == uo.PartyAdd || news.Command == uo.PartyRemove {
			members = news.Members
		}
	}
	return members
}
