package pathing

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

// GoalAt is the place to stand on a tile that an NPC would take "there" to mean: the highest that
// is not above its head, or else the lowest. Where there is none, it is the ground.
func (s *System) GoalAt(npc ecs.Entity, x, y int) geo.Point {
	at := s.store.Position.Get(npc)
	goal := geo.Point{X: x, Y: y}
	heights := s.heightsAt(npc, x, y)
	if len(heights) == 0 {
		goal.Z = s.space.Facet(at.Facet).Grid.GroundZ(x, y)
	}
	for i, z := range heights {
		if i == 0 || z <= int(at.Z)+nav.StoreyHeight {
			goal.Z = z
		}
	}
	return goal
}

// GoalNear is the place to stand on p's tile and storey that is nearest to p, or else p itself.
func (s *System) GoalNear(npc ecs.Entity, p geo.Point) geo.Point {
	goal, nearest := p, nav.StoreyHeight+1
	for _, z := range s.heightsAt(npc, p.X, p.Y) {
		if gap := max(z-p.Z, p.Z-z); gap < nearest {
			goal.Z, nearest = z, gap
		}
	}
	return goal
}

func (s *System) heightsAt(npc ecs.Entity, x, y int) []int {
	facet := s.space.Facet(s.store.Position.Get(npc).Facet)
	s.heights = facet.Grid.Heights(x, y, s.kinds.Mover(s.store.Mobile.Get(npc)), s.heights[:0])
	return s.heights
}

// Find searches at once. Its work, and its baking, are for the caller to pay: if it drew on the tick's
// budget, one script could keep every other NPC from walking. The steps are good until the next call.
func (s *System) Find(npc ecs.Entity, goal geo.Point, partial bool) nav.Result {
	at := s.store.Position.Get(npc)
	// The steps are for npc.step, which opens no doors.
	mover := s.kinds.Mover(s.store.Mobile.Get(npc)) &^ nav.OpensDoors
	return s.explore(at.Facet, nav.Request{From: at.Point(), To: goal, Mover: mover, Partial: partial})
}
