package bank

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
)

// PlanPayment has a transfer move gold from one player's bank box to another's. It arrives as from PlanGold.
// A transfer takes one payment from each box.
func (s *System) PlanPayment(t *factory.Transfer, from, to ecs.Entity, gold int) {
	source, paying := s.boxFor(from, gold)
	box, paid := s.box(to)
	if paying != Ok || paid != Ok {
		t.Refuse(factory.Missing)
		return
	}
	s.draw(t, s.account(source), gold)
	s.PlanGold(t, box, gold)
}

func (s *System) planCheck(t *factory.Transfer, box ecs.Entity, gold int) {
	check := s.create(t, s.Kinds.Catalog().Item(template.CheckID), 1, box)
	t.Then(func() { s.setWorth(check.Items[0], gold) })
}
