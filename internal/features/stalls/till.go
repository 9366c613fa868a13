package stalls

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features/houses"
	"moonstone/systems/bank"
	"moonstone/systems/factory"
)

const (
	// tillMax is the most gold that a vendor holds, all of which one check can be worth.
	tillMax = 1_000_000_000
	// feesPerTickMax is how many deadlines a tick meets. Each may pack a vendor's whole stock.
	feesPerTickMax = 4

	tillFull Refusal = "The vendor can hold no more gold."
)

func commits(t *factory.Transfer) bool { return t.Commit() == factory.Done }

// Till is the gold that a vendor holds: its takings, and what was paid in, less its fees.
func (s *System) Till(e ecs.Entity) int { return components.ValueOf(s.vendors, e).Till }

// PayIn moves gold from the owner's backpack or bank box into the till.
func (s *System) PayIn(e, player ecs.Entity, gold int) Refusal {
	switch why := s.checkOwner(e, player); {
	case why != "":
		return why
	case gold < 1:
		return "Name an amount of gold."
	case gold > tillMax-s.Till(e):
		return tillFull
	}
	if result := s.Bank.Charge(player, gold); result != bank.Ok {
		return unpaid(result, gold)
	}
	s.vendors.Edit(e).Till += gold
	return ""
}

func (s *System) takeMoney(e, money ecs.Entity) Refusal {
	gold := s.Bank.Worth(money)
	if gold > tillMax-s.Till(e) {
		return tillFull
	}
	if !s.Carry.Consume(money, s.Inventory.Amount(money)) {
		return unpaid(bank.Busy, gold)
	}
	s.vendors.Edit(e).Till += gold
	s.Speech.Say(e, "That goes towards my fees.")
	return ""
}

// Collect moves the whole till into the owner's bank box.
func (s *System) Collect(e, player ecs.Entity) Refusal {
	if why := s.checkOwner(e, player); why != "" {
		return why
	}
	if s.Till(e) == 0 {
		return "The vendor holds no gold."
	}
	t := s.Factory.Transfer()
	s.Bank.PlanGold(t, s.Factory.BankBox(player), s.Till(e))
	if !commits(t) {
		return "Your bank box has no room for the gold."
	}
	s.vendors.Edit(e).Till = 0
	return ""
}

// Fee is what a vendor would charge now.
func (s *System) Fee(e ecs.Entity) int {
	rules, asked := &s.Rules.PlayerVendors, 0
	for _, l := range s.vendors.Get(e).Listings {
		if _, holds := s.listed(e, s.Store.Find(l.Item)); holds {
			asked += l.Price
		}
	}
	return rules.FeeGold + rules.FeePerItem*s.Inventory.LoadIn(s.pack(e)).Items + int(float64(asked)*rules.FeePercent/100)
}

func (s *System) schedule(e ecs.Entity) {
	s.queued[e] = s.fees.Add(tick.Count(s.vendors.Get(e).DueAt), e)
}

func (s *System) unschedule(e ecs.Entity) {
	s.fees.Cancel(s.queued[e])
	delete(s.queued, e)
}

// chargeFees counts the next deadline from now, so that a shard which was down for a week charges one fee.
func (s *System) chargeFees() {
	for met := 0; met < feesPerTickMax && len(s.queued) > 0; met++ {
		e, due := s.fees.Pop(tick.Count(s.Clock.Time().Unix()))
		if !due {
			return
		}
		delete(s.queued, e)
		switch fee := s.Fee(e); {
		case s.Houses.RankOf(s.houseOf(e), s.Store.Find(s.vendors.Get(e).Owner)) < houses.CoOwner:
			s.Close(e, Evicted)
		case fee > s.Till(e):
			s.Close(e, Unpaid)
		default:
			v := s.vendors.Edit(e)
			v.Till, v.DueAt = v.Till-fee, s.Clock.Time().Add(s.Rules.PlayerVendors.FeeHours.Duration()).Unix()
			s.schedule(e)
			s.OnFee.Emit(Dealing{Vendor: e, Gold: fee})
		}
	}
}
