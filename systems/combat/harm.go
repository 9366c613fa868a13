package combat

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Vulnerable reports whether e is a living mobile in the world that can be hurt.
func (s *System) Vulnerable(e ecs.Entity) bool { return s.vulnerable(e) }

// Aggress has the consequences of an attack, with no blow: the law hears of it, and the victim may strike
// back. It reports false for a victim that is not vulnerable, and unless both are on one facet.
func (s *System) Aggress(attacker, victim ecs.Entity) bool {
	from := s.Store.Position.Get(attacker)
	if !s.vulnerable(victim) || !s.Store.Mobile.Has(attacker) || from == nil || from.Facet != s.Store.Position.Get(victim).Facet {
		return false
	}
	s.noteAttack(attacker, victim)
	return true
}

// Harm is Damage that no resistance lessens, and that counts as an attack even if the amount is 0.
// It reports false for a victim that is not vulnerable.
func (s *System) Harm(victim, attacker ecs.Entity, amount int) bool {
	if amount < 0 || !s.vulnerable(victim) {
		return false
	}
	s.noteAttack(attacker, victim)
	s.wound(s.propose(Wound{victim, attacker, amount, template.Physical}))
	return true
}
