package target

import (
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
)

// Pending is the id of a player's cursor, if there is one, for a Reply that the shard makes on the player's behalf.
func (s *System) Pending(player ecs.Entity) (id uint32, open bool) {
	id, _, count := dialog.Oldest[*offer](s.desk, player)
	return id, count > 0
}
