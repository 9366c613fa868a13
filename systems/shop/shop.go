// Package shop lets players buy from and sell to the NPCs that templates/shops names. An order is
// checked against the window that the player was shown, and is carried out whole or not at all.
package shop

import (
	"moonstone/components"
	"moonstone/content"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/attention"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/condition"
	"moonstone/systems/dialog"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// Config is what the shops work with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Reach     *reach.Rules
	Carry     *carry.System
	Bank      *bank.System
	Condition *condition.System
	Desk      *dialog.Desk
	Outbox    *report.Outbox
	Speech    *speech.System
	// Guarded reports whether guards protect a place.
	Guarded func(geo.Place) bool
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// System is all the shops.
type System struct {
	Config
	// OnBuy and OnSell tell of each item of an order that goes through, while it is in the backpack. Their
	// listeners must change no item.
	OnBuy, OnSell event.Signal[Deal]

	attention attention.Guard
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	return &System{Config: config}
}

// Deal is so many of an item that a player buys or sells, and their price in all.
type Deal struct {
	Player, Vendor, Item ecs.Entity
	Amount, Price        int
}

// Side is which way goods go, as the player sees it.
type Side uint8

// The sides.
const (
	Buy Side = iota
	Sell
)

// Line is a line of a player's order: so many of what the window showed under a serial.
type Line struct {
	Serial components.Serial
	Amount int
}

// window is a list of goods that a player has been shown. A player has one at a time.
type window struct {
	dialog.Ending
	side   Side
	vendor ecs.Entity
	serial components.Serial // the vendor's, who may be gone by the time it closes
	goods  []report.Goods
	// shop tells whether the templates have been reloaded since.
	shop *template.Shop
}

func (w *window) Show(uint32) report.Report {
	if w.side == Sell {
		return report.SellWindow{Vendor: w.vendor, Goods: w.goods}
	}
	return report.BuyWindow{Vendor: w.vendor, Goods: w.goods}
}

func (w *window) Hide(dialog.Reason) report.Report { return report.ShopClosed{Vendor: w.serial} }

func (*window) Replaces(older dialog.Offer) bool { return dialog.Is[*window](older) }

// tally is the window's goods that an order names, each once and with the amount ordered. It is nil
// if the order names anything that was not shown, or more of it than was shown.
func (w *window) tally(order []Line) (wanted []report.Goods) {
	amounts := map[components.Serial]int{}
	for _, line := range order {
		if line.Amount < 1 || line.Amount > template.MaxAmount || len(amounts) > len(w.goods) {
			return nil
		}
		amounts[line.Serial] += line.Amount
	}
	for _, goods := range w.goods {
		if amount := amounts[goods.Serial]; amount > 0 && amount <= goods.Amount {
			goods.Amount = amount
			wanted = append(wanted, goods)
		}
	}
	if len(wanted) < len(amounts) {
		return nil
	}
	return wanted
}

func (s *System) shopOf(vendor ecs.Entity) *template.Shop {
	if t := s.Kinds.Mobile(vendor); t != nil && s.Store.Position.Has(vendor) {
		return t.Shop
	}
	return nil
}

// Offers reports whether a player can buy from, or sell to, an NPC.
func (s *System) Offers(vendor ecs.Entity, side Side) bool {
	shop := s.shopOf(vendor)
	return shop != nil && (side == Buy && len(shop.Wares) > 0 || side == Sell && len(shop.Bids) > 0)
}

// Open shows a player one of a vendor's windows, and reports whether it did.
func (s *System) Open(vendor, player ecs.Entity, side Side) bool {
	if !s.Offers(vendor, side) || !s.isCustomer(player) {
		return false
	}
	if refused := s.turnAway(vendor, player); refused {
		return false
	}
	w := &window{side: side, vendor: vendor, serial: s.Store.SerialOf(vendor), shop: s.shopOf(vendor)}
	if side == Buy {
		w.goods = s.wares(w)
	} else {
		w.goods = s.sellables(w, player)
	}
	switch {
	case len(w.goods) > 0:
		return s.Desk.Open(player, dialog.Source{Entity: vendor, Range: dialog.RangeMax}, w)
	case side == Buy:
		s.say(vendor, "shop.sold_out", s.Rules.Shops.RestockMinutes.Duration())
	default:
		s.say(vendor, "shop.nothing_to_sell")
	}
	return false
}

// OpenOnce is Open for one of several vendors who heard a player: the first who is in reach answers,
// and for half a second no other does.
func (s *System) OpenOnce(vendor, player ecs.Entity, side Side) bool {
	if !s.Offers(vendor, side) || !s.isCustomer(player) || s.Reach.Check(player, vendor, s.Rules.Shops.Range) != reach.Granted {
		return false
	}
	if first := s.attention.Claim(s.Clock, player); !first {
		return false
	}
	return s.Open(vendor, player, side)
}

func (s *System) isCustomer(e ecs.Entity) bool { return s.Store.Playing(e) && !s.Store.IsDead(e) }

// turnAway tells a player why a vendor will not trade here and now, if that is so.
func (s *System) turnAway(vendor, player ecs.Entity) (refused bool) {
	switch verdict := s.Reach.Check(player, vendor, s.Rules.Shops.Range); {
	case verdict != reach.Granted:
		verdict.Explain(player, s.Speech)
	case s.Condition.IsMurderer(player) && s.Guarded(s.Store.Position.Get(vendor).Place()):
		s.say(vendor, "shop.murderer")
	default:
		return false
	}
	return true
}

// Attend reports true for the first vendor who would answer a player, and false for the next half second.
func (s *System) Attend(player ecs.Entity) bool {
	return s.Store.Playing(player) && s.attention.Claim(s.Clock, player)
}

// Order checks a player's answer to a vendor's window and carries it out. Valid or not, it uses the
// window up. An empty order only closes it.
func (s *System) Order(player ecs.Entity, vendor components.Serial, side Side, order []Line) {
	s.Outbox.To(player, report.ShopClosed{Vendor: vendor})
	id, open, _ := dialog.Oldest[*window](s.Desk, player)
	if shown, ok := open.(*window); !ok || shown.serial != vendor || shown.side != side {
		s.Desk.Refuse(dialog.Stale) // the answer to an earlier window leaves the present one open
		return
	}
	var wanted []report.Goods
	w, ok := dialog.AnswerOrCancel(s.Desk, player, id, len(order) == 0, func(w *window) bool {
		wanted = w.tally(order)
		return len(wanted) > 0 || len(order) == 0
	})
	if !ok || len(wanted) == 0 {
		return
	}
	switch refused := s.turnAway(w.vendor, player); {
	case refused:
	case s.shopOf(w.vendor) != w.shop:
		s.say(w.vendor, "shop.prices_changed")
	case side == Buy:
		s.buy(w, player, wanted)
	default:
		s.sell(w.vendor, player, wanted)
	}
}

func (s *System) say(npc ecs.Entity, line string, args ...any) {
	s.Speech.Say(npc, content.Line(s.Kinds.Catalog(), line, args...))
}

func total(goods []report.Goods) (gold int) {
	for _, line := range goods {
		gold += line.Price * line.Amount
	}
	return gold
}
