package space

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// Carry moves a mobile or an item to a point nearby, along with what it stands on. Unlike an NPC's step
// it is saved at once, so that a crash parts nothing from its carrier. Clients that keep e in view are
// told nothing: that is the carrier's business.
func (s *Space) Carry(e ecs.Entity, to geo.Point) {
	s.Note(e, Carried)
	at := s.store.Position.Edit(e)
	if s.store.Mobile.Has(e) {
		before := s.ChangeOf(e).What
		s.Step(e, to, at.Facing, at.Running)
		s.ChangeOf(e).What = before // it took no step of its own
		return
	}
	s.facets[at.Facet].Items.Move(e, at.Point(), to)
	*at = components.PositionAt(geo.Place{Point: to, Facet: at.Facet}, at.Facing)
	s.obstruct(e, *at)
}
