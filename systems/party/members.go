package party

import "moonstone/engine/ecs"

// Members lists a player's party, the leader first, or nothing if the player is in none.
func (s *System) Members(player ecs.Entity) (players []ecs.Entity) {
	if m := s.members[player]; m != nil {
		for _, other := range m.party.members {
			players = append(players, other.player)
		}
	}
	return players
}

// Add puts a player in a leader's party without asking, wherever the two are. It reports false if the
// guest could not have accepted an invitation.
func (s *System) Add(leader, guest ecs.Entity) bool {
	if guest == leader || !s.Store.Playing(leader) || !s.Store.Playing(guest) || s.obstacle(leader, guest) != "" {
		return false
	}
	s.join(guest, leader)
	return true
}

// Expel takes a player out of a party, and reports whether there was one.
func (s *System) Expel(player ecs.Entity) bool {
	m := s.members[player]
	if m != nil {
		s.removeFromParty(m)
	}
	return m != nil
}
