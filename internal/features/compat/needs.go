package compat

// needSeconds is how long a point of hunger, and one of thirst, lasts a player who is in the world.
const needSeconds = 300

// starve makes those players hungrier and thirstier whose turn it is in this second.
func (s *system) starve() {
	for _, player := range s.Store.World.Query(s.Store.Player, s.Store.Position).Entities() {
		if (s.second+int64(s.Store.SerialOf(player)))%needSeconds == 0 && !s.Store.IsDead(player) {
			needs := s.Condition.NeedsOf(player)
			needs.Hunger, needs.Thirst = max(needs.Hunger, 1)-1, max(needs.Thirst, 1)-1
			s.Condition.SetNeeds(player, needs)
		}
	}
}
