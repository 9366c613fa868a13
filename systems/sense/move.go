package sense

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// move is how a mobile has gone over its facet in a tick.
//
// Two who have come into range were too far apart along an axis; if along both, eastward counts. The pair is
// left to whichever has done more to close that gap, so each mover need only look along its leading edges.
type move struct {
	mover    ecs.Entity
	from, to geo.Point
}

type axis bool

const eastward, southward axis = true, false

func (a axis) of(p geo.Point) int {
	if a == eastward {
		return p.X
	}
	return p.Y
}

// leadingEdge is the part of the mover's range that holds all whom it reaches along an axis.
func (m move) leadingEdge(along axis, tiles int) (edge geo.Rect, moved bool) {
	edge = geo.Around(m.to, tiles)
	low, high := &edge.Y1, &edge.Y2
	if along == eastward {
		low, high = &edge.X1, &edge.X2
	}
	// The other may have come as far to meet it.
	stride := along.of(m.to) - along.of(m.from)
	if stride > 0 {
		*low = max(*low, *high-2*stride+1)
	} else {
		*high = min(*high, *low-2*stride-1)
	}
	return edge, stride != 0
}

// reaches reports whether it falls to this move, along this axis, to bring another that is now in range into it.
func (m move) reaches(other move, along axis, tiles int) bool {
	apart := func(a axis) bool { return max(a.of(other.from)-a.of(m.from), a.of(m.from)-a.of(other.from)) > tiles }
	if !apart(along) || along == southward && apart(eastward) {
		return false
	}
	lead := along.of(m.to) - along.of(m.from) + along.of(other.to) - along.of(other.from)
	if along.of(other.from) < along.of(m.from) {
		lead = -lead
	}
	return lead > 0 || lead == 0 && m.mover.Slot() < other.mover.Slot()
}
