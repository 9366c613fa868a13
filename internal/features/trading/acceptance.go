package trading

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"time"

	"moonstone/engine/ecs"
)

// sealCheckInterval is how often an accepted offer is searched for changes that nothing announces.
const sealCheckInterval = 500 * time.Millisecond

// noteChange follows a change to any item. What a pledged mobile carries, or a pledged house keeps, is part of the offer too.
func (s *System) noteChange(item ecs.Entity) {
	if len(s.trades) == 0 || !s.Store.Item.Has(item) {
		return
	}
	if mine := s.sideWith(item); mine != nil {
		s.offerChanged(mine)
	} else if len(s.pledged) > 0 {
		holder := s.Inventory.Holder(item)
		s.Amend(cmp.Or(s.GoesWith.Ask(holder), holder))
	}
}

func (s *System) offerChanged(mine *side) {
	mine.accepted, mine.other.accepted, mine.stale = false, false, true
	if pause := s.Rules.Trade.PauseSeconds; pause > 0 {
		mine.other.readBy = s.Clock.Now() + s.Clock.Ticks(time.Duration(pause*float64(time.Second)))
	}
}

// fingerprint covers all that is saved of the items on offer, whichever feature or script keeps it.
func (s *System) fingerprint(t *trade) uint64 {
	hash := fnv.New64a()
	for _, mine := range t.sides {
		for item := range s.Inventory.Carried(mine.tray) {
			for i, saved := range s.Store.Saved() {
				if saved.Has(item) && saved.Component != ecs.Component(s.Store.Random) {
					hash.Write([]byte{byte(i)})
					hash.Write(saved.Encode(item))
				}
			}
		}
	}
	return hash.Sum64()
}

// checkSeal clears the acceptances if an item is no longer as it was accepted.
func (s *System) checkSeal(t *trade) {
	if (t.sides[0].accepted || t.sides[1].accepted) && s.fingerprint(t) != t.sealed {
		s.offerChanged(t.sides[0])
		s.offerChanged(t.sides[1])
	}
}

// Accept gives or withdraws a player's acceptance of the trade as it stands. The second acceptance makes the exchange.
func (s *System) Accept(player ecs.Entity, accepted bool) {
	mine := s.sides[player]
	if mine == nil || !mine.shown {
		return
	}
	if mine.stale = true; !accepted || mine.accepted {
		mine.accepted = accepted
		return
	}
	if !s.review(mine.trade) {
		return
	}
	if s.checkSeal(mine.trade); s.Clock.Now() < mine.readBy {
		s.Speech.Tell(player, "The offer has just changed. Look at it again, and then accept.")
		return
	}
	if mine.accepted = true; mine.other.accepted {
		s.exchange(mine.trade)
	} else {
		mine.sealed = s.fingerprint(mine.trade)
	}
}

// readBalance notes how much gold a player may offer.
func (s *System) readBalance(mine *side) {
	balance, _ := s.Bank.Balance(mine.player)
	if balance = min(balance, s.Rules.Trade.GoldMax); balance != mine.balance {
		mine.balance, mine.stale = balance, true
	}
}

// OfferGold sets how much of the gold in a player's bank box goes with the offer. It stays there until the exchange.
func (s *System) OfferGold(player ecs.Entity, gold int) {
	mine := s.sides[player]
	if mine == nil {
		return
	}
	if s.readBalance(mine); gold < 0 || gold > mine.balance {
		s.Speech.Tell(player, fmt.Sprintf("You can offer at most %d gold from your bank box, so you now offer none.", mine.balance))
		gold = 0
	}
	if gold != mine.gold {
		mine.gold = gold
		s.offerChanged(mine)
	}
}
