package report

import (
	"moonstone/components"
	"moonstone/engine/ecs"
)

// Goods is a line of a shop window.
type Goods struct {
	Serial        components.Serial
	Graphic, Hue  uint16
	Amount, Price int
	Name          string
}

// The containers that a client must believe a vendor wears, and the serial of a shop's first ware.
const (
	StockBox = components.FirstPhantom + iota
	ResaleBox
	FirstWare
)

// BuyWindow shows what a vendor sells.
type BuyWindow struct {
	essential
	Vendor ecs.Entity
	Goods  []Goods
}

// SellWindow shows those of the player's things that a vendor buys.
type SellWindow struct {
	essential
	Vendor ecs.Entity
	Goods  []Goods
}

// ShopClosed takes either window off the screen.
type ShopClosed struct {
	essential
	Vendor components.Serial
}

// PartyInvitation asks the player to join a leader.
type PartyInvitation struct {
	essential
	Leader components.Serial
}

// PartyRoster lists the player's party, leader first, after someone has joined it or has Left.
// It is empty once the player is in none.
type PartyRoster struct {
	essential
	Members []components.Serial
	Left    components.Serial
}

// PartyText is a member's words, to the whole party or to the player alone.
type PartyText struct {
	ambient
	From    components.Serial
	Text    string
	Private bool
}

// PartyStatus is the gauges of another member, in percent.
type PartyStatus struct {
	essential
	Of                  ecs.Entity
	Hits, Mana, Stamina int
}
