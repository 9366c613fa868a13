package stalls

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/speech"
)

// descriptionMax is the most characters in what an owner says of an item.
const descriptionMax = 80

// SetPrice puts an item on sale with all that it holds, or at 0 takes it off.
func (s *System) SetPrice(e, item ecs.Entity, price int, description string) Refusal {
	description = strings.Clone(strings.Join(strings.Fields(strings.Map(speech.Printable, description)), " "))
	switch most := s.Rules.PlayerVendors.PriceMax; {
	case e.IsZero() || s.VendorOf(item) != e:
		return soldOut
	case price < 0 || price > most:
		return refuse("A price is from 1 to %d gold.", most)
	case utf8.RuneCountInString(description) > descriptionMax:
		return refuse("A description has at most %d characters.", descriptionMax)
	}
	// A price gives up those of the bags around it, and of what it holds.
	v := s.vendors.Edit(e)
	v.Revision++
	v.Listings = slices.DeleteFunc(v.Listings, func(l listing) bool {
		other := s.Store.Find(l.Item)
		return s.VendorOf(other) != e || other == item || price > 0 && (s.Inventory.Within(other, item) || s.Inventory.Within(item, other))
	})
	if price > 0 {
		v.Listings = append(v.Listings, listing{s.Store.SerialOf(item), price, description, s.seal(item)})
	}
	s.Inventory.Restyle(item)
	return ""
}

// seal changes with the amount of an item, and with what is in it.
func (s *System) seal(item ecs.Entity) (sum uint32) {
	for part := range s.whole(item) {
		hash := fnv.New32a()
		hash.Write(binary.LittleEndian.AppendUint64(nil, uint64(s.Store.SerialOf(part))<<32|uint64(s.Inventory.Amount(part))))
		sum += hash.Sum32() // in any order
	}
	return sum
}

func (s *System) listing(e ecs.Entity, item components.Serial) (listing, bool) {
	for _, l := range s.vendors.Get(e).Listings {
		if l.Item == item {
			return l, true
		}
	}
	return listing{}, false
}

// listed is an item's listing, and whether it holds.
func (s *System) listed(e, item ecs.Entity) (listing, bool) {
	l, found := s.listing(e, s.Store.SerialOf(item))
	return l, found && s.VendorOf(item) == e && l.Seal == s.seal(item)
}

// listedAround is a bag around an item whose price no longer holds.
func (s *System) listedAround(e, item ecs.Entity) ecs.Entity {
	for bag := range s.Inventory.Outward(s.Inventory.Parent(item)) {
		if l, holds := s.listed(e, bag); l.Price > 0 && !holds {
			return bag
		}
	}
	return ecs.Entity{}
}

// ware is what a customer who wants an item must buy: the outermost bag around it that is on sale, or itself.
func (s *System) ware(e, item ecs.Entity) (ware ecs.Entity, price listing) {
	for outer := range s.Inventory.Outward(item) {
		if l, holds := s.listed(e, outer); holds {
			ware, price = outer, l
		}
	}
	return ware, price
}
