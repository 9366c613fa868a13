// Package door opens and closes doors.
package door

import (
	"slices"
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// retry is how soon a door tries again to close when someone is in the doorway.
const retry = 5 * time.Second

// System swings doors. The two leaves of a double door open, close and lock as one.
type System struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	store   *components.Store
	space   *space.Space
	clock   *tick.Clock
	speech  *speech.System
	closing tick.Timers[ecs.Entity]
	timers  map[ecs.Entity]*tick.Timer[ecs.Entity]
	near    []spatial.Entry
}

// New makes the system.
func New(store *components.Store, space *space.Space, clock *tick.Clock, speech *speech.System) *System {
	return &System{Rules: settings.DefaultRules(), store: store, space: space, clock: clock, speech: speech, timers: map[ecs.Entity]*tick.Timer[ecs.Entity]{}}
}

// Hang makes an item a door, shut in the doorway at place, with the graphic it has when shut.
// A door that is hung again keeps its lock.
func (s *System) Hang(item ecs.Entity, place geo.Place, graphic uint16) {
	old := s.store.Door.Get(item)
	s.store.Door.Set(item, components.Door{Shut: components.PositionAt(place, geo.North), ShutGraphic: graphic, Locked: old != nil && old.Locked})
	s.stopClosing(item)
	s.swing(item, false)
}

// Open opens a door that is shut and not locked, and reports whether it did.
func (s *System) Open(e ecs.Entity) bool {
	door := s.store.Door.Get(e)
	return door != nil && !door.Locked && s.Force(e)
}

// Force is Open for someone whom the lock does not stop. A locked door stays locked.
func (s *System) Force(e ecs.Entity) bool {
	door := s.store.Door.Get(e)
	if door == nil || door.Open {
		return false
	}
	set, _ := s.style(e)
	s.speech.PlaySound(door.Shut.Place(), set.OpenSound)
	for _, leaf := range s.leaves(e, false) {
		s.swing(leaf, true)
		s.closeAfter(leaf, s.Rules.Items.DoorSeconds.Duration())
	}
	return true
}

// leaves is a door, and its other leaf if that stands as it does and has no lock of its own to stop it.
func (s *System) leaves(e ecs.Entity, open bool) []ecs.Entity {
	if other := s.linked(e); !other.IsZero() && s.store.Door.Get(other).Open == open && (open || s.store.Door.Get(e).Locked || !s.store.Door.Get(other).Locked) {
		return []ecs.Entity{e, other}
	}
	return []ecs.Entity{e}
}

// Close shuts an open door unless someone stands in the doorway, and reports whether it did.
func (s *System) Close(e ecs.Entity) bool {
	door := s.store.Door.Get(e)
	if door == nil || !door.Open {
		return false
	}
	leaves := s.leaves(e, true)
	if slices.ContainsFunc(leaves, func(leaf ecs.Entity) bool { return s.inDoorway(s.store.Door.Get(leaf).Shut.Place()) }) {
		return false
	}
	set, _ := s.style(e)
	s.speech.PlaySound(door.Shut.Place(), set.CloseSound)
	for _, leaf := range leaves {
		s.swing(leaf, false)
		s.stopClosing(leaf)
	}
	return true
}

func (s *System) closeAfter(e ecs.Entity, d time.Duration) {
	s.timers[e] = s.closing.Add(s.clock.After(d)+s.clock.Lost(), e)
}

func (s *System) stopClosing(e ecs.Entity) {
	s.closing.Cancel(s.timers[e])
	delete(s.timers, e)
}

// Restore gives the open doors of a loaded world their time to close.
func (s *System) Restore() {
	for _, e := range s.store.World.Query(s.store.Door).Entities() {
		if s.stopClosing(e); s.store.Door.Get(e).Open {
			s.closeAfter(e, s.Rules.Items.DoorSeconds.Duration())
		}
	}
}

// SetLocked locks or unlocks a door, open or shut, and reports whether e is one.
func (s *System) SetLocked(e ecs.Entity, locked bool) bool {
	for _, leaf := range []ecs.Entity{e, s.linked(e)} {
		if !s.store.Door.Has(leaf) {
			break
		}
		s.store.Door.Edit(leaf).Locked = locked
		s.space.Restyle(leaf)
	}
	return s.store.Door.Has(e)
}

// Ahead is the door, open or shut, whose doorway a mobile faces, or the zero Entity.
func (s *System) Ahead(mobile ecs.Entity) ecs.Entity {
	at := s.store.Position.Get(mobile)
	ahead := at.Point().Moved(at.Facing)
	s.near = s.space.Facet(at.Facet).Items.Near(s.near[:0], ahead, 1)
	for _, item := range s.near {
		if door := s.store.Door.Get(item.Entity); door != nil && door.Shut.Point().Distance(ahead) == 0 && sameStorey(door.Shut.Point(), ahead) {
			return item.Entity
		}
	}
	return ecs.Entity{}
}

// Tick shuts the doors whose time has come.
func (s *System) Tick() {
	for {
		e, due := s.closing.Pop(s.clock.Now() + s.clock.Lost())
		if !due {
			return
		}
		delete(s.timers, e)
		if !s.store.Door.Has(e) {
			continue
		}
		if closed := s.Close(e); !closed {
			s.closeAfter(e, retry)
		}
	}
}

func (s *System) swing(e ecs.Entity, open bool) {
	door := s.store.Door.Edit(e)
	door.Open = open
	place, graphic := door.Shut.Place(), door.ShutGraphic
	if open {
		_, hanging := s.style(e)
		swing := hanging.Swing()
		if aside := (geo.Place{Point: geo.Point{X: place.X + swing.X, Y: place.Y + swing.Y, Z: place.Z}, Facet: place.Facet}); s.space.Contains(aside) {
			place = aside
		}
		graphic++
	}
	s.store.Item.Edit(e).Graphic = graphic
	s.space.Put(e, components.PositionAt(place, geo.North))
}

func (s *System) inDoorway(doorway geo.Place) bool {
	s.near = s.space.Facet(doorway.Facet).MobilesNear(s.near[:0], doorway.Point, 0)
	for _, mobile := range s.near {
		if sameStorey(mobile.Point(), doorway.Point) {
			return true
		}
	}
	return false
}

func sameStorey(p, q geo.Point) bool { return max(p.Z-q.Z, q.Z-p.Z) < nav.StoreyHeight }
