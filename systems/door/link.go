package door

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/fixture"
)

const (
	// LinkProp holds the serial of the other leaf of a double door.
	LinkProp = "door.link"
	// facingProp names the hanging of a door whose graphic is of no known set.
	facingProp = "facing"
)

// style is the set and the hanging of a door.
func (s *System) style(e ecs.Entity) (fixture.DoorSet, fixture.Hanging) {
	set, hanging, known := fixture.DoorOf(s.store.Door.Get(e).ShutGraphic)
	if facing, _ := components.ValueOf(s.store.Props, e)[facingProp].(string); !known && facing != "" {
		if i := slices.Index(fixture.HangingNames, facing); i >= 0 {
			hanging = fixture.Hanging(i)
		}
	}
	return set, hanging
}

// linked is the door that swings with e, or the zero Entity.
func (s *System) linked(e ecs.Entity) ecs.Entity {
	serial, _ := components.ValueOf(s.store.Props, e)[LinkProp].(float64)
	if serial >= 1 && serial < float64(components.FirstPhantom) {
		if other := s.store.Find(components.Serial(serial)); other != e && s.store.Door.Has(other) {
			return other
		}
	}
	return ecs.Entity{}
}

// Opposite is the door in the next doorway whose latch meets e's, or the zero Entity.
func (s *System) Opposite(e ecs.Entity) ecs.Entity {
	doorway := s.store.Door.Get(e).Shut.Place()
	_, hanging := s.style(e)
	next := doorway.Moved(hanging.Latch())
	s.near = s.space.Facet(doorway.Facet).Items.Near(s.near[:0], next, 1)
	for _, item := range s.near {
		door := s.store.Door.Get(item.Entity)
		if door == nil || door.Shut.Point().Distance(next) != 0 || max(int(door.Shut.Z)-next.Z, next.Z-int(door.Shut.Z)) > 1 {
			continue
		}
		if _, other := s.style(item.Entity); next.Moved(other.Latch()) == doorway.Point {
			return item.Entity
		}
	}
	return ecs.Entity{}
}
