package uo

// The layers of the containers that a vendor must wear before a shop opens.
const (
	LayerStock  Layer = 0x1A
	LayerResale Layer = 0x1B
)

// Price is a line of a PriceList. A name of digits alone is a cliloc.
type Price struct {
	Gold int
	Name string
}

// PriceList prices what is in a vendor's container, by position: the container's contents must have
// been sent in the opposite order.
//
//uo:server 74
type PriceList struct {
	Container uint32
	Prices    []Price
}

func (p *PriceList) layout(w *wire) {
	u32(w, &p.Container)
	counted(w, &p.Prices, 1, func(price *Price) {
		u32(w, &price.Gold)
		at := len(w.b)
		w.prefixed(&price.Name, latin1, 1, 1, 0xFE)
		if !w.reading { // this length counts a terminator
			w.zeros(1)
			w.b[at]++
		}
	})
}

// OrderLine is so many of one line of a shop window.
type OrderLine struct {
	Serial uint32
	Amount int
}

// Purchase answers a buy window. With no lines it buys nothing.
//
//uo:client 3B
type Purchase struct {
	Vendor uint32
	Lines  []OrderLine
}

func (p *Purchase) layout(w *wire) {
	u32(w, &p.Vendor)
	if w.number(bit(len(p.Lines) > 0, 2), 1) != 2 {
		return
	}
	terminated(w, &p.Lines, 0, func(line *OrderLine) {
		w.number(uint32(LayerStock), 1)
		line.layout(w)
	})
}

func (p *OrderLine) layout(w *wire) {
	u32(w, &p.Serial)
	u16(w, &p.Amount)
}

// CloseShop closes a vendor's buy or sell window.
//
//uo:server 3B
type CloseShop struct{ Vendor uint32 }

func (p *CloseShop) layout(w *wire) {
	u32(w, &p.Vendor)
	w.zeros(1)
}

// Sellable is a line of a SellList.
type Sellable struct {
	Serial        uint32
	Graphic, Hue  uint16
	Amount, Price int
	Name          string
}

// SellList opens the window of what a vendor will buy from the player.
//
//uo:server 9E
type SellList struct {
	Vendor uint32
	Items  []Sellable
}

func (p *SellList) layout(w *wire) {
	u32(w, &p.Vendor)
	counted(w, &p.Items, 2, func(item *Sellable) {
		u32(w, &item.Serial)
		u16(w, &item.Graphic)
		u16(w, &item.Hue)
		u16(w, &item.Amount)
		u16(w, &item.Price)
		w.prefixed(&item.Name, latin1, 2, 1, 128)
	})
}

// Sale answers a SellList.
//
//uo:client 9F
type Sale struct {
	Vendor uint32
	Lines  []OrderLine
}

func (p *Sale) layout(w *wire) {
	u32(w, &p.Vendor)
	counted(w, &p.Lines, 2, func(line *OrderLine) { line.layout(w) })
}
