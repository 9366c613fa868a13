package target

import "moonstone/engine/ecs"

// Sees reports whether nothing stands between a player and a pick, or whatever holds it.
func (s *System) Sees(player ecs.Entity, pick Pick) bool {
	holder := s.desk.Holder(pick.Entity)
	return holder == player || s.inSight(s.store.Position.Get(player).Place(), holder, pick.Place.Point)
}
