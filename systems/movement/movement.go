// Package movement applies the rules of a single step, for players and for NPCs.
package movement

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// System moves mobiles that are in the world.
type System struct {
	store *components.Store
	kinds *kind.Registry
	space *space.Space
	clock *tick.Clock
	// Steps counts the tiles that NPCs have walked.
	Steps uint64
	// OnTeleport follows each jump, whatever kind of travel it was.
	OnTeleport event.Signal[Jump]
	// BeforeStep has the last word on a player's step, which an answer of true refuses.
	BeforeStep event.Question[Stride, bool]

	// Deprecated: listen to OnTeleport.
	Teleported func(e ecs.Entity, from, to geo.Place)
}

// Jump is a move that was no step.
type Jump struct {
	Mobile   ecs.Entity
	From, To geo.Place
}

// Stride is a step that a player asks for.
type Stride struct {
	Player    ecs.Entity
	Direction geo.Direction
	Running   bool
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, clock *tick.Clock) *System {
	s := &System{store: store, kinds: kinds, space: space, clock: clock}
	s.forwardToCallbacks()
	return s
}

// Outcome is how an attempt to step ends.
type Outcome uint8

// The outcomes.
const (
	Moved Outcome = iota
	Frozen
	Walled   // by the terrain, an item or a door
	Occupied // by another mobile
)

// Check is what would come of an NPC's step, and where it would end. It changes nothing.
func (s *System) Check(npc ecs.Entity, d geo.Direction) (geo.Point, Outcome) {
	at, mobile := s.store.Position.Get(npc), s.store.Mobile.Get(npc)
	s.space.Facet(at.Facet).NPCs.Warm(at.Point())
	to, outcome := s.overTerrain(at, mobile, d)
	if outcome == Moved && s.Occupied(geo.Place{Point: to, Facet: at.Facet}) && !s.passesMobiles(npc, mobile) {
		return to, Occupied
	}
	return to, outcome
}

func (s *System) passesMobiles(npc ecs.Entity, mobile *components.Mobile) bool {
	return mobile.Is(components.Dead) || s.store.Pet.Has(npc)
}

func (s *System) overTerrain(at *components.Position, mobile *components.Mobile, d geo.Direction) (geo.Point, Outcome) {
	from := at.Point()
	if mobile.Is(components.Frozen) {
		return from, Frozen
	}
	z, ok := s.space.Facet(at.Facet).Grid.Step(from, d, s.kinds.Mover(mobile))
	if !ok || z > geo.MaxZ {
		return from, Walled
	}
	to := from.Moved(d)
	to.Z = z
	return to, Moved
}

// Step turns an NPC and moves it one tile if it can go there. A frozen one does not even turn.
func (s *System) Step(npc ecs.Entity, d geo.Direction, running bool) Outcome {
	to, outcome := s.Check(npc, d)
	return s.carryOut(npc, to, d, running, outcome)
}

// Squeeze is Step without regard to other mobiles.
func (s *System) Squeeze(npc ecs.Entity, d geo.Direction, running bool) Outcome {
	to, outcome := s.overTerrain(s.store.Position.Get(npc), s.store.Mobile.Get(npc), d)
	return s.carryOut(npc, to, d, running, outcome)
}

func (s *System) carryOut(npc ecs.Entity, to geo.Point, d geo.Direction, running bool, outcome Outcome) Outcome {
	if outcome == Moved {
		s.space.Step(npc, to, d, running)
		s.Steps++
		if s.store.Pet.Has(npc) {
			s.store.Position.Edit(npc) // saved as promptly as its owner's, so that a crash does not part them
		}
	} else {
		s.Turn(npc, d)
	}
	return outcome
}

// Turn makes a mobile face a direction, and reports false if it is frozen.
func (s *System) Turn(e ecs.Entity, d geo.Direction) bool {
	if s.store.Mobile.Get(e).Is(components.Frozen) {
		return false
	}
	if at := s.store.Position.Get(e); at.Facing != d {
		s.space.Step(e, at.Point(), d, false)
	}
	return true
}

// Face turns a mobile toward a point, and reports false if it is frozen or on that tile.
func (s *System) Face(e ecs.Entity, toward geo.Point) bool {
	d, apart := s.store.Position.Get(e).Point().Toward(toward)
	return apart && s.Turn(e, d)
}

// Teleport moves a mobile at a jump, and reports false if the place is not in the world.
func (s *System) Teleport(e ecs.Entity, to geo.Place) bool {
	if !s.space.Contains(to) {
		return false
	}
	from := *s.store.Position.Get(e)
	s.space.Put(e, components.PositionAt(to, from.Facing))
	s.OnTeleport.Emit(Jump{e, from.Place(), to})
	return true
}

// shoulderRoom is the difference in height within which two mobiles on a tile are in each other's way.
const shoulderRoom = 14

// Occupied reports whether a mobile at a place in the world would keep an NPC out of it. The dead
// and hidden staff do not.
func (s *System) Occupied(place geo.Place) bool {
	facet := s.space.Facet(place.Facet)
	return s.anyInTheWay(facet.NPCs.Sector(place.Point), place.Point) ||
		s.space.Watched(place) && s.anyInTheWay(facet.Players.Sector(place.Point), place.Point)
}

func (s *System) anyInTheWay(mobiles []spatial.Entry, p geo.Point) bool {
	x, y := int16(p.X), int16(p.Y)
	for i := range mobiles {
		other := &mobiles[i]
		if (other.X^x)|(other.Y^y) != 0 || max(int(other.Z)-p.Z, p.Z-int(other.Z)) > shoulderRoom {
			continue
		}
		if m := s.store.Mobile.Get(other.Entity); !m.Is(components.Dead) && (!m.Is(components.Hidden) || !m.IsStaff()) {
			return true
		}
	}
	return false
}

// SpotBeside is a free place that a walker could step to from the given one.
func (s *System) SpotBeside(place geo.Place) (geo.Place, bool) {
	if !s.space.Contains(place) {
		return place, false
	}
	for d := range geo.Direction(geo.Directions) {
		spot := geo.Place{Point: place.Moved(d), Facet: place.Facet}
		var ok bool
		if spot.Z, ok = s.space.Facet(place.Facet).Grid.Step(place.Point, d, nav.Walks); ok && s.space.Contains(spot) && !s.Occupied(spot) {
			return spot, true
		}
	}
	return place, false
}
