package party

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/report"
)

// Locate tells a player where the others of the party are, but for those who are alive and hidden.
func (s *System) Locate(player ecs.Entity) {
	m := s.members[player]
	if m == nil {
		return
	}
	var positions report.PartyPositions
	for _, other := range m.party.members {
		mobile, at := s.Store.Mobile.Get(other.player), s.Store.Position.Get(other.player)
		if other != m && at != nil && (!mobile.Is(components.Hidden) || mobile.Is(components.Dead)) {
			positions.Members = append(positions.Members, report.Whereabouts{Who: s.Store.SerialOf(other.player), At: at.Place()})
		}
	}
	s.Outbox.To(player, positions)
}
