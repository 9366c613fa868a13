package law

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// AidIsCrime reports whether it would be a crime for one mobile to heal or bless another: a player
// must not help a criminal or a murderer, or the pet of one.
func (s *System) AidIsCrime(helper, helped ecs.Entity) bool {
	if helper = s.Answerable(helper); !s.Rules.Law.AidIsCrime || !s.Store.Player.Has(helper) || helper == s.Answerable(helped) {
		return false
	}
	standing := s.SeenBy(ecs.Entity{}, helped)
	return standing == template.Criminal || standing == template.Murderer
}

// Aid records that one mobile helps another.
func (s *System) Aid(helper, helped ecs.Entity) {
	if s.AidIsCrime(helper, helped) {
		s.makeCriminal(s.Answerable(helper))
	}
}
