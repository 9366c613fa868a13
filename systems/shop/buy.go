package shop

import (
	"cmp"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/bank"
	"moonstone/systems/inventory"
	"moonstone/systems/report"
)

// wares lists what a vendor has in stock.
func (s *System) wares(w *window) (goods []report.Goods) {
	for line, left := range s.shelves(w.vendor, w.shop) {
		if ware := w.shop.Wares[line]; left > 0 {
			goods = append(goods, report.Goods{
				Serial: report.FirstWare + components.Serial(line), Graphic: uint16(ware.Item.Graphic), Hue: uint16(ware.Hue),
				Amount: left, Price: ware.Price, Name: cmp.Or(ware.Name, s.Kinds.NameOf(ware.Item)),
			})
		}
	}
	return goods
}

// parcel is one line of a purchase.
type parcel struct {
	line int
	pile template.Pile
	// Goods that stack are made before they are paid for, to see which stack in the backpack they join.
	made, joins ecs.Entity
}

// buy hands over the goods and takes the gold, or does neither.
func (s *System) buy(w *window, player ecs.Entity, wanted []report.Goods) {
	left := s.shelves(w.vendor, w.shop)
	parcels := make([]parcel, len(wanted))
	for i, goods := range wanted {
		line := int(goods.Serial - report.FirstWare)
		if goods.Amount > left[line] {
			s.say(w.vendor, "shop.too_few_left")
			return
		}
		pile := w.shop.Wares[line].Item.Roll(s.Store.Random.Edit(w.vendor))
		pile.Hue, pile.Amount = int(goods.Hue), goods.Amount
		parcels[i] = parcel{line: line, pile: pile}
	}
	backpack, price := s.Factory.Backpack(player), total(wanted)
	result := s.Bank.ChargeFor(player, price, s.prepare(parcels, backpack))
	for i, p := range parcels {
		if result != bank.Ok {
			s.Factory.Delete(p.made)
			continue
		}
		s.deplete(w.vendor, p.line, p.pile.Item, p.pile.Amount)
		s.deliver(p, backpack, func(item ecs.Entity, amount int) {
			s.OnBuy.Emit(Deal{player, w.vendor, item, amount, amount * wanted[i].Price})
		})
	}
	switch result {
	case bank.Ok:
		s.say(w.vendor, "shop.bought", price)
	case bank.BackpackFull:
		s.say(w.vendor, "shop.no_room_for_goods")
	default:
		s.say(w.vendor, "shop.cannot_pay", price)
	}
}

// prepare makes the goods that stack, and works out what all the parcels add to a backpack.
func (s *System) prepare(parcels []parcel, backpack ecs.Entity) (load inventory.Load) {
	stacks := slices.Clone(s.Inventory.Contents(backpack))
	for i := range parcels {
		p := &parcels[i]
		traits := s.Kinds.TraitsOf(p.pile.Item)
		load.Weight += traits.Weight * p.pile.Amount
		if !traits.Stackable {
			load.Items += p.pile.Amount
			continue
		}
		p.made = s.Factory.Item(p.pile)
		if at := slices.IndexFunc(stacks, func(stack ecs.Entity) bool { return s.Inventory.Stacks(p.made, stack) }); at >= 0 {
			p.joins = stacks[at]
			stacks = slices.Delete(stacks, at, at+1) // a second parcel might overfill it
		} else {
			load.Items++
		}
	}
	return load
}

func (s *System) deliver(p parcel, backpack ecs.Entity, delivered func(item ecs.Entity, amount int)) {
	switch {
	case !p.joins.IsZero():
		s.Factory.Merge(p.made, p.joins)
		delivered(p.joins, p.pile.Amount)
	case !p.made.IsZero():
		s.Inventory.Insert(p.made, backpack)
		delivered(p.made, p.pile.Amount)
	default:
		for range p.pile.Amount {
			item := s.Factory.Item(p.pile)
			s.Inventory.Insert(item, backpack)
			delivered(item, 1)
		}
	}
}
