// Package effect shows animated graphics to the players who are near enough to see them.
package effect

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// System shows effects. Each method reports false if a place or an entity is not in the world.
type System struct {
	store     *components.Store
	space     *space.Space
	outbox    *report.Outbox
	viewRange int
	near      []spatial.Entry
}

// New makes the system.
func New(store *components.Store, space *space.Space, outbox *report.Outbox, viewRange int) *System {
	return &System{store: store, space: space, outbox: outbox, viewRange: viewRange}
}

// Of is the usual look of a graphic.
func Of(graphic uint16) report.Look {
	const usual, noLayer = 10, 0xFF
	return report.Look{Graphic: graphic, Speed: usual, Duration: usual, Layer: noLayer}
}

// At plays an effect at a place.
func (s *System) At(place geo.Place, look report.Look) bool {
	if !s.space.Contains(place) {
		return false
	}
	s.outbox.Near(place, s.viewRange, report.Effect{Look: look, Motion: report.AtPoint, From: place.Point, To: place.Point})
	return true
}

// On plays an effect that stays with a mobile or an item on the ground, for those who see that.
func (s *System) On(e ecs.Entity, look report.Look) bool { return s.attach(e, report.OnSource, look) }

// Lightning strikes a mobile or an item on the ground, for those who see that.
func (s *System) Lightning(e ecs.Entity, hue uint16) bool {
	return s.attach(e, report.Lightning, report.Look{Hue: hue})
}

func (s *System) attach(e ecs.Entity, motion report.Motion, look report.Look) bool {
	at := s.store.Position.Get(e)
	if at != nil {
		s.outbox.Near(at.Place(), s.viewRange, report.Effect{Look: look, Motion: motion, Source: e, From: at.Point(), To: at.Point()})
	}
	return at != nil
}

// Moving sends an effect from one mobile or item on the ground to another on the same facet, for
// the players near either.
func (s *System) Moving(source, target ecs.Entity, look report.Look) bool {
	from, to := s.store.Position.Get(source), s.store.Position.Get(target)
	if from == nil || to == nil || from.Facet != to.Facet {
		return false
	}
	s.fly(from.Place(), report.Effect{Look: look, Motion: report.Flying, Source: source, Target: target, From: from.Point(), To: to.Point()})
	return true
}

// MovingTo is Moving to a point.
func (s *System) MovingTo(source ecs.Entity, to geo.Point, look report.Look) bool {
	from := s.store.Position.Get(source)
	if from == nil || !s.space.Contains(geo.Place{Facet: from.Facet, Point: to}) {
		return false
	}
	s.fly(from.Place(), report.Effect{Look: look, Motion: report.Flying, Source: source, From: from.Point(), To: to})
	return true
}

func (s *System) fly(from geo.Place, flight report.Effect) {
	if !s.space.Watched(from) && !s.space.Watched(geo.Place{Facet: from.Facet, Point: flight.To}) {
		return
	}
	s.outbox.Near(from, s.viewRange, flight)
	s.near = s.space.Facet(from.Facet).Players.Near(s.near[:0], flight.To, s.viewRange)
	for _, player := range s.near {
		if player.Point().Distance(flight.From) > s.viewRange {
			s.outbox.To(player.Entity, flight)
		}
	}
}
