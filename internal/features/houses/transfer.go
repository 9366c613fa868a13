package houses

import (
	"fmt"

	"moonstone/engine/ecs"
	"moonstone/internal/features/trading"
)

// Transfer is a house that has changed hands.
type Transfer struct{ House, From, To ecs.Entity }

func (s *System) newStake() *trading.Stake {
	const deedGraphic = 0x14F0
	return &trading.Stake{Graphic: deedGraphic, Describe: s.describe, Announced: true, Veto: s.vetoes, Hand: s.handOver}
}

// offer puts a house into a trade with a buyer.
func (s *System) offer(e, player, buyer ecs.Entity) string {
	if why := s.refusesOrder(e, player, Owner); why != "" {
		return why
	}
	if !s.Store.Playing(buyer) {
		return "A house can be traded only to a player."
	}
	if err := s.Trading.Pledge(s.stake, trading.Deal{From: player, To: buyer, Subject: e}); err != nil {
		return err.Error()
	}
	return ""
}

// keeperOf is the house in which an item is locked down or secure, or the zero Entity.
func (s *System) keeperOf(item ecs.Entity) (e ecs.Entity) {
	if s.kept.Has(item) {
		e = s.of(item)
	}
	return e
}

func (s *System) describe(e ecs.Entity) string {
	h := s.houses.Get(e)
	if h == nil {
		return "no house"
	}
	t := s.count(h)
	return fmt.Sprintf("the %s at %d, %d in %s, with %d things kept", s.kindOf(h).name, h.Site.X, h.Site.Y, h.Site.Facet, t.lockdowns+t.secures+t.secured)
}

func (s *System) vetoes(d trading.Deal) string {
	switch {
	case s.RankOf(d.Subject, d.From) != Owner:
		return "Only its owner can trade a house."
	case s.RankOf(d.Subject, d.To) == Owner:
		return "That account owns the house already."
	}
	return s.refusesAnother(d.To, 1+len(d.Alongside))
}

// handOver leaves the seller no way back in: the lists are emptied, and the locks changed.
func (s *System) handOver(d trading.Deal) {
	e, h := d.Subject, s.houses.Edit(d.Subject)
	unlist(s.owned, h.Account, e)
	h.Account, h.Owner, h.People = s.accountOf(d.To), d.To, nil
	list(s.owned, h.Account, e)
	if s.Store.Item.Has(h.Sign) {
		s.Inventory.Restyle(h.Sign)
	}
	s.refresh(e)
	s.rekey(e)
	s.giveKey(e, d.To)
	s.Speech.Tell(d.To, "The house is yours. Its locks are changed, and its lists are empty.")
	s.Speech.Tell(d.From, "The house is no longer yours.")
	s.log.Info().Uint32("house", uint32(s.Store.SerialOf(e))).Str("from", s.Kinds.Name(d.From)).Str("to", s.Kinds.Name(d.To)).Msg("a house changed hands")
	s.OnTransfer.Emit(Transfer{e, d.From, d.To})
}
