// Package sense is what NPCs perceive: who is near, who is in sight, and who has just arrived.
package sense

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// RangeMax is the farthest that anything may be looked for.
const RangeMax = 32

// Who is a choice among mobiles.
type Who uint8

// The choices.
const (
	NPCs Who = 1 << iota
	Players
	Everyone = NPCs | Players
)

// Senses answers questions about the surroundings. Its lists are good until the next call.
type Senses struct {
	store    *components.Store
	space    *space.Space
	sightMax int
	near     []spatial.Entry
	forecast *Forecast // nil unless one is consulted or recorded
	records  bool
	// Work counts the mobiles and the lines of sight looked at, so that a caller can charge for them.
	Work int
}

// New makes senses whose sight ends at sightMax tiles.
func New(store *components.Store, space *space.Space, sightMax int) *Senses {
	return &Senses{store: store, space: space, sightMax: sightMax}
}

// Nearby lists the other mobiles within so many tiles of e, nearest first, seen or not.
func (s *Senses) Nearby(e ecs.Entity, tiles int, who Who) []spatial.Entry {
	from := s.store.Position.Get(e).Place()
	facet := s.space.Facet(from.Facet)
	s.near = s.near[:0]
	if who == Players && s.forecast != nil {
		if players, known := s.forecast.playersNear(facet, e, from, tiles); known {
			s.near, s.Work = append(s.near, players...), s.Work+len(players)
			return s.near
		}
	}
	if who&Players != 0 && s.space.Watched(from) {
		s.near = facet.Players.Near(s.near, from.Point, tiles)
	}
	if who&NPCs != 0 {
		s.near = facet.NPCs.Near(s.near, from.Point, tiles)
	}
	others := s.near[:0]
	for _, other := range s.near {
		if other.Entity != e {
			others = append(others, other)
		}
	}
	spatial.SortByDistance(others, from.Point)
	if s.Work += len(others); who == Players && s.records {
		s.forecast.notePlayers(others, tiles)
	}
	return others
}

// InSight lists, nearest first, at most limit of the living, unhidden mobiles that e sees. It leaves
// out staff.
func (s *Senses) InSight(e ecs.Entity, tiles int, who Who, limit int) []spatial.Entry {
	return s.inSight(e, tiles, who, limit, func(m *components.Mobile) bool { return noticeable(m) && !m.Is(components.Dead) })
}

// GhostsInSight is InSight for dead players, hidden or not, staff or not.
func (s *Senses) GhostsInSight(e ecs.Entity, tiles, limit int) []spatial.Entry {
	return s.inSight(e, tiles, Players, limit, func(m *components.Mobile) bool { return m.Is(components.Dead) })
}

func (s *Senses) inSight(e ecs.Entity, tiles int, who Who, limit int, wanted func(*components.Mobile) bool) []spatial.Entry {
	from := s.store.Position.Get(e).Place()
	near := s.Nearby(e, min(tiles, s.sightMax), who)
	seen := near[:0]
	for _, other := range near {
		if len(seen) >= limit {
			break
		}
		if wanted(s.store.Mobile.Get(other.Entity)) && s.EyeToEye(from, other.Point()) {
			seen = append(seen, other)
		}
	}
	return seen
}

// CanSee reports whether e sees another mobile in the world within so many tiles. Without inSight,
// walls are no obstacle.
func (s *Senses) CanSee(e, other ecs.Entity, tiles int, inSight bool) bool {
	from, to := s.store.Position.Get(e).Place(), s.store.Position.Get(other).Place()
	return e != other && from.Within(to, tiles) && noticeable(s.store.Mobile.Get(other)) && (!inSight || s.EyeToEye(from, to.Point))
}

func noticeable(m *components.Mobile) bool { return !m.Is(components.Hidden) && !m.IsStaff() }

// EyeToEye reports whether mobiles standing at two points of a facet see each other.
func (s *Senses) EyeToEye(from geo.Place, to geo.Point) bool {
	if s.Work++; from.Distance(to) > s.sightMax {
		return false
	}
	facet := s.space.Facet(from.Facet)
	if s.forecast != nil {
		if sees, known := s.forecast.line(facet, from, to); known {
			return sees
		}
	}
	sees := facet.Sight.Between(from.Point, to)
	if s.records {
		s.forecast.noteLine(to, sees)
	}
	return sees
}

// LineOfSight reports whether nothing blocks the line from a place to a point.
func (s *Senses) LineOfSight(from geo.Place, to geo.Point) bool {
	s.Work++
	return from.Distance(to) <= s.sightMax && s.space.Facet(from.Facet).Sight.Clear(from.Point, to)
}

// Twin is senses like these with scratch space of their own, for another goroutine.
func (s *Senses) Twin() *Senses { return New(s.store, s.space, s.sightMax) }
