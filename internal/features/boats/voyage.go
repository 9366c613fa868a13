package boats

import (
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
)

// course is where a boat is told to go.
type course struct {
	// way counts from the bow, so that north is ahead. With compass it is a way on the map, which the boat turns to.
	way           geo.Direction
	compass, slow bool
	tiles         int // left to go, or endless
}

const endless = -1

// voyage is a boat that has something to do. None is saved: after a start every boat lies still.
type voyage struct {
	hull ecs.Entity
	course
	turn  geo.Direction // clockwise, before the next move
	moved tick.Count
}

func (v *voyage) idle() bool { return v.tiles == 0 && v.turn == 0 }

// halt is a move or a turn that could not be made.
type halt struct {
	hull    ecs.Entity
	cause   cause
	turning bool
}

func (s *System) voyageFor(hull ecs.Entity) *voyage {
	v := s.voyageOf[hull]
	if v == nil {
		v = &voyage{hull: hull}
		s.voyageOf[hull], s.voyages = v, append(s.voyages, v)
	}
	return v
}

func (s *System) setCourse(hull ecs.Entity, c course) { s.voyageFor(hull).course = c }

func (s *System) orderTurn(hull ecs.Entity, quarters int) {
	v := s.voyageFor(hull)
	v.turn = v.turn.Turned(quarters % 4 * quarter)
}

// stop reports whether the boat was under way.
func (s *System) stop(hull ecs.Entity) bool {
	if !s.underWay(hull) {
		return false
	}
	v := s.voyageOf[hull]
	v.tiles, v.turn = 0, 0
	return true
}

func (s *System) underWay(hull ecs.Entity) bool {
	v := s.voyageOf[hull]
	return v != nil && !v.idle()
}

// pace is the time that a tile takes.
func (s *System) pace(slow bool) time.Duration {
	if slow {
		return time.Duration(s.Rules.Boats.SlowMilliseconds) * time.Millisecond
	}
	return time.Duration(s.Rules.Boats.FastMilliseconds) * time.Millisecond
}

// sail moves each boat whose tick has come. That goes by its serial, so a fleet which sets out together is spread over the ticks.
func (s *System) sail() {
	now, fast, slow := s.Clock.Now(), max(1, s.Clock.Ticks(s.pace(false))), max(1, s.Clock.Ticks(s.pace(true)))
	for _, v := range s.voyages {
		every := fast
		if v.slow {
			every = slow
		}
		if !v.idle() && now-v.moved >= every && (now+tick.Count(s.Store.SerialOf(v.hull)))%every == 0 {
			v.moved = now
			s.advance(v)
		}
	}
	// An idle voyage is kept for a move's time, or stopping and starting would be a way to go faster.
	s.voyages = slices.DeleteFunc(s.voyages, func(v *voyage) bool {
		over := v.idle() && now-v.moved >= slow || !s.boats.Has(v.hull)
		if over {
			delete(s.voyageOf, v.hull)
		}
		return over
	})
}

// advance makes one turn or one move.
func (s *System) advance(v *voyage) {
	from, afloat := s.poseOf(v.hull)
	switch {
	case !afloat:
		s.stop(v.hull)
	case v.turn != 0:
		why := s.turn(v.hull, &from, from.facing.Turned(int(v.turn)))
		if v.turn = 0; why != none {
			s.onHalt.Emit(halt{v.hull, why, true})
		}
	case v.compass && bowFor(from.facing, v.way) != from.facing && s.turn(v.hull, &from, bowFor(from.facing, v.way)) == none:
		// With no room to turn it goes on below, sideways or astern.
	default:
		heading := v.way
		if !v.compass {
			heading = from.facing.Turned(int(v.way))
		}
		if why := s.shift(v.hull, &from, heading, s.pace(v.slow)); why != none {
			v.tiles = 0
			s.onHalt.Emit(halt{v.hull, why, false})
		} else if v.tiles > 0 {
			v.tiles--
		}
	}
}

// bowFor is the way that a boat should face to go in a direction: of two that serve, the nearer.
func bowFor(facing, heading geo.Direction) geo.Direction {
	switch {
	case !heading.Diagonal():
		return heading
	case heading.Turned(-int(facing)) < geo.South:
		return heading.Turned(-1)
	}
	return heading.Turned(1)
}
