package bank

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
)

// PlanPayment has a transfer move gold from one player's bank box to another's. A sum of more than one
// pile arrives as checks, as far as the rules allow them. A transfer takes one payment from each box.
func (s *System) PlanPayment(t *factory.Transfer, from, to ecs.Entity, gold int) {
	source, paying := s.boxFor(from, gold)
	box, paid := s.box(to)
	if paying != Ok || paid != Ok {
		t.Refuse(factory.Missing)
		return
	}
	s.draw(t, s.account(source), gold)
	for checks := 0; gold > template.MaxAmount && gold >= s.Rules.Bank.CheckMin && checks < inventory.ItemsMax; checks++ {
		worth := min(gold, s.Rules.Bank.CheckMax)
		s.planCheck(t, box, worth)
		gold -= worth
	}
	s.PlanCoins(t, box, gold)
}

func (s *System) planCheck(t *factory.Transfer, box ecs.Entity, gold int) {
	check := s.create(t, s.Kinds.Catalog().Item(template.CheckID), 1, box)
	t.Then(func() { s.setWorth(check.Items[0], gold) })
}
