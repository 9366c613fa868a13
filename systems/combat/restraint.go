package combat

import "moonstone/engine/ecs"

// A crime takes a choice. Swings and a pet's defence come by themselves, so they stop short of one.

func (s *System) callOff(e ecs.Entity) {
	s.Stop(e)
	s.OnCallOff.Emit(e)
}

func (s *System) defendsUnlawfully(pet, foe ecs.Entity) bool {
	master := s.Law.Answerable(pet)
	return master != pet && s.Target(foe) == master && s.Law.BeginsCrime(pet, foe)
}

// EndSparring ends the fights between a player and the player's allies, pets included. It comes before
// they part, so that the next blow between them is one that somebody chose.
func (s *System) EndSparring(player ecs.Entity) {
	s.EndFights(func(a, b ecs.Entity) bool { return (a == player || b == player) && s.Law.AreAllies(a, b) })
}

// EndFights calls off each fight that a test picks. It is given those who answer for the two sides.
func (s *System) EndFights(between func(a, b ecs.Entity) bool) {
	for _, e := range s.fighters.Entities() {
		if between(s.Law.Answerable(e), s.Law.Answerable(s.Target(e))) {
			s.callOff(e)
		}
	}
}
