package stalls

import (
	"fmt"
	"hash/fnv"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/bank"
	"moonstone/systems/factory"
)

const soldOut Refusal = "The vendor no longer has that."

// Quote is the terms of a sale. The zero Quote is for what is not on sale.
type Quote struct {
	// Item is what was asked about, or the bag that it is sold with.
	Item        ecs.Entity
	Price       int
	Description string
	// Token changes when the price or the goods may have.
	Token uint32
}

// Quote gives the terms on which a vendor sells an item.
func (s *System) Quote(e, item ecs.Entity) Quote {
	if e.IsZero() || s.VendorOf(item) != e {
		return Quote{}
	}
	ware, l := s.ware(e, item)
	if ware.IsZero() {
		return Quote{}
	}
	terms := fmt.Append(nil, s.vendors.Get(e).Revision, l)
	for part := range s.whole(ware) { // scripts change items without handling them
		terms = fmt.Append(terms, *s.Store.Item.Get(part), s.Kinds.Name(part), components.ValueOf(s.Store.Props, part))
	}
	hash := fnv.New32a()
	hash.Write(terms)
	return Quote{ware, l.Price, l.Description, hash.Sum32()}
}

// Buy sells an item to a player on the terms of an earlier Quote, whole or not at all.
func (s *System) Buy(e, buyer, item ecs.Entity, token uint32) Refusal {
	q, why := s.checkSale(e, buyer, item, token)
	if why == "" && s.BeforeSale.Heard() {
		if s.BeforeSale.Ask(Dealing{e, buyer, q.Item, q.Price}) {
			return "The vendor will not sell you that."
		}
		q, why = s.checkSale(e, buyer, item, token) // whoever was asked may have changed anything
	}
	if why != "" {
		return why
	}
	s.dealing = true
	result := s.Bank.Sell(buyer, q.Price, func(t *factory.Transfer) { t.Move(q.Item, s.Inventory.Amount(q.Item), s.Factory.Backpack(buyer)) })
	s.dealing = false
	if result != bank.Ok {
		return unpaid(result, q.Price)
	}
	v := s.vendors.Edit(e)
	v.Till += q.Price
	v.Listings = slices.DeleteFunc(v.Listings, func(l listing) bool { return s.Inventory.Within(s.Store.Find(l.Item), q.Item) })
	s.Speech.Tell(s.Store.Find(v.Owner), fmt.Sprintf("Your vendor %s has sold %s for %d gold.", s.Kinds.Name(e), s.Kinds.Name(q.Item), q.Price))
	s.OnSale.Emit(Dealing{e, buyer, q.Item, q.Price})
	return ""
}

func (s *System) checkSale(e, buyer, item ecs.Entity, token uint32) (Quote, Refusal) {
	q := s.Quote(e, item)
	switch why := s.checkVisitor(e, buyer); {
	case why != "":
		return q, why
	case s.Owns(e, buyer):
		return q, "That is yours already."
	case s.VendorOf(item) != e:
		return q, soldOut
	case q.Price == 0:
		return q, "That is not for sale."
	case q.Token != token:
		return q, "The goods or their prices have changed, so nothing was bought. Look again."
	case s.Till(e)+q.Price > tillMax:
		return q, tillFull
	}
	return q, ""
}

func unpaid(result bank.Result, gold int) Refusal {
	switch result {
	case bank.NotEnoughGold:
		return refuse("You do not have %d gold, in your backpack and your bank box together.", gold)
	case bank.BackpackFull:
		return "Your backpack cannot hold that."
	default:
		return "Put down what you are holding first."
	}
}
