// Package trespass keeps death from being a way past a lock. A ghost passes any door, so that none is
// ever shut in, but it cannot be raised where only a ghost could have gone.
package trespass

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/systems/reach"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// roomMax is the most places to stand in a room. Anything larger is open country.
const roomMax = 8192

// System watches the ghosts.
type System struct {
	Store  *components.Store
	Space  *space.Space
	Reach  *reach.Rules
	Speech *speech.System

	trespasses *ecs.Map[Trespass]
	near       []spatial.Entry
}

// Step notes the first lock that a ghost passes. It comes before the step is taken.
func (s *System) Step(player ecs.Entity, d geo.Direction) {
	if !s.Store.IsDead(player) || s.trespasses.Has(player) {
		return
	}
	from := *s.Store.Position.Get(player)
	if _, open := s.Space.Facet(from.Facet).Grid.Step(from.Point(), d, nav.Walks); open {
		return
	}
	// A slanting step also passes the doors to either side of it.
	if s.anyShutDoor(from.Place(), 1, s.locksOut(player)) {
		s.trespasses.Set(player, Trespass{From: from})
	}
}

// Forgive forgets the locks that a mobile has passed.
func (s *System) Forgive(e ecs.Entity) { s.trespasses.Remove(e) }

// MayRise reports whether a ghost may be raised where it stands, and if not tells it why.
func (s *System) MayRise(ghost ecs.Entity) bool {
	at, trespass := s.Store.Position.Get(ghost).Place(), s.trespasses.Get(ghost)
	switch {
	case s.Reach.IsStaff(ghost):
	case s.anyShutDoor(at, 0, func(ecs.Entity) bool { return true }):
		s.Speech.Tell(ghost, "You cannot come back to life in a shut door.")
		return false
	case trespass != nil && s.shutOff(at, trespass.From.Point(), s.locksOut(ghost)):
		s.Speech.Tell(ghost, "You cannot come back to life behind a locked door. Go back the way you came.")
		return false
	}
	return true
}

func (s *System) locksOut(player ecs.Entity) func(door ecs.Entity) bool {
	return func(door ecs.Entity) bool { return !s.Reach.Unlocks(player, door) }
}

func (s *System) anyShutDoor(at geo.Place, tiles int, matches func(door ecs.Entity) bool) bool {
	s.near = s.Space.Facet(at.Facet).Items.Near(s.near[:0], at.Point, tiles)
	return slices.ContainsFunc(s.near, func(item spatial.Entry) bool {
		door := s.Store.Door.Get(item.Entity)
		return door != nil && !door.Open && nav.Arrived(at.Point, item.Point(), 1) && matches(item.Entity)
	})
}

// shutOff reports whether a place is in a room that the living cannot walk into from a point outside it.
func (s *System) shutOff(at geo.Place, outside geo.Point, locked func(door ecs.Entity) bool) bool {
	const ghostly = nav.Walks | nav.PassesDoors
	grid := s.Space.Facet(at.Facet).Grid
	room, queue := map[geo.Point]bool{at.Point: true}, []geo.Point{at.Point}
	for ; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if here == outside || len(room) > roomMax {
			return false
		}
		for _, d := range [...]geo.Direction{geo.North, geo.East, geo.South, geo.West} {
			next, ok := here.Moved(d), false
			if next.Z, ok = grid.Step(here, d, ghostly); !ok || room[next] {
				continue
			}
			// It is the way in that counts: a drop from a balcony is none.
			z, ok := grid.Step(next, d.Turned(geo.Directions/2), ghostly)
			if ok && z == here.Z && !s.anyShutDoor(geo.Place{Point: next, Facet: at.Facet}, 0, locked) {
				room[next], queue = true, append(queue, next)
			}
		}
	}
	return true
}
