package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// Moving structures and what rides on them are in no bake. This file answers where they are, by the rules.

const (
	// detourRoom is how far from the box of its ends a route may go, to get round or across what moves.
	detourRoom = 16
	// detourNodesMax bounds the search for such a route.
	detourNodesMax = 1024
	// detourNodeWork is the work that a place of that search counts for.
	detourNodeWork = 16
)

// motionChanged takes a chunk's floors from Step's quick way while something moves there.
func (g *Grid) motionChanged(m overlay.Motion) {
	for gait := Walks; gait <= Walks|Swims; gait++ {
		if c := g.baked(m.X, m.Y, gait); c != nil {
			g.offerFloor(c, gait)
		}
	}
}

func (g *Grid) offerFloor(c *chunk, gait Mover) {
	if g.overlay.Moving(c.x, c.y) {
		g.floors[gait].At(c.x, c.y).Store(nil)
	} else {
		g.floors[gait].At(c.x, c.y).Store(c.lowest)
	}
}

func (g *Grid) heightsByRules(x, y int, m Mover, buf []int) []int {
	var things thingBuffer
	c := g.column(x, y, m&^OpensDoors, &things)
	return c.heights(m, buf)
}

// routeStep is a step that a route may take, wherever it is.
func (g *Grid) routeStep(from geo.Point, d geo.Direction, m Mover) (to geo.Point, ok bool) {
	to = from.Moved(d)
	if m&OpensDoors == 0 || !g.overlay.Used(from.X, from.Y) && !g.overlay.Used(to.X, to.Y) {
		to.Z, ok = g.Step(from, d, m)
		return to, ok
	}
	if d.Diagonal() && g.barred(from, m&^OpensDoors) {
		return to, false
	}
	return g.routeStepFromAnywhere(from, d, m)
}

// holds reports whether what moves leaves a route that was found on the bake as good as it was.
func (g *Grid) holds(r *Request, steps []geo.Direction) bool {
	at, near := r.From, false
	for _, d := range steps {
		near, at = near || g.overlay.Moving(at.X, at.Y), at.Moved(d)
	}
	if !near {
		return true
	}
	at = r.From
	for _, d := range steps {
		var ok bool
		if at, ok = g.routeStep(at, d, r.Mover); !ok {
			return false
		}
	}
	return Arrived(at, r.To, r.Within)
}

// detour is a plain A*, one step at a time.
type detour struct {
	nodes []detourNode
	seen  map[geo.Point]struct{}
	queue queue
}

type detourNode struct {
	at           geo.Point
	parent, cost int32
	step         geo.Direction
}

// mend gives the bake's answer if nothing that moves could change it, and else searches again.
func (s *detour) mend(g *Grid, r *Request, bounds geo.Rect, baked Result) Result {
	if baked.Outcome == Uncharted || baked.Outcome == Found && g.holds(r, baked.Steps) {
		return baked
	}
	ends := geo.Rect{X1: min(r.From.X, r.To.X), Y1: min(r.From.Y, r.To.Y), X2: max(r.From.X, r.To.X), Y2: max(r.From.Y, r.To.Y)}
	bounds = bounds.Overlap(ends.Grown(detourRoom))
	if baked.Outcome != Found && !g.overlay.MovingIn(bounds) {
		return baked
	}
	end, visited, outcome := s.run(g, r, bounds, min(detourNodesMax, (r.MaxWork-baked.Work)/detourNodeWork))
	result := Result{Steps: baked.Steps[:0], Outcome: outcome, Work: baked.Work + visited*detourNodeWork, Fresh: baked.Fresh}
	switch {
	case outcome == Found:
	case r.Partial && end != 0:
		result.Outcome = Partial
	case baked.Outcome == Unreachable && !g.overlay.Aboard(r.From.X, r.From.Y) && !g.overlay.Aboard(r.To.X, r.To.Y):
		result.Outcome = Unreachable // the bake has looked farther
		return result
	default:
		return result
	}
	for ; end != 0; end = s.nodes[end].parent {
		result.Steps = append(result.Steps, s.nodes[end].step)
	}
	slices.Reverse(result.Steps)
	return result
}

// run gives the node that arrives, or else the nearest to the goal.
func (s *detour) run(g *Grid, r *Request, bounds geo.Rect, visitsMax int) (end int32, visited int, _ Outcome) {
	if s.seen == nil {
		s.seen = map[geo.Point]struct{}{}
	}
	clear(s.seen)
	s.nodes, s.queue, s.seen[r.From] = append(s.nodes[:0], detourNode{at: r.From}), s.queue[:0], struct{}{}
	s.queue.push(0, 0)
	exhausted := Unreachable
	for ; len(s.queue) > 0; visited++ {
		if visited >= visitsMax {
			return end, visited, OutOfWork
		}
		from := s.queue.first()
		s.queue.pop()
		here := s.nodes[from]
		for d := range geo.Direction(geo.Directions) {
			to, ok := g.routeStep(here.at, d, r.Mover)
			if _, been := s.seen[to]; !ok || been || r.avoids(to) {
				continue
			}
			if !bounds.Contains(to.X, to.Y) {
				exhausted = OutOfWork
				continue
			}
			dx, dy := d.Offset()
			next, cost := int32(len(s.nodes)), here.cost+span(int32(dx), int32(dy))
			s.nodes, s.seen[to] = append(s.nodes, detourNode{to, from, cost, d}), struct{}{}
			if Arrived(to, r.To, r.Within) {
				return next, visited + 1, Found
			}
			if gap(to, r.To) < gap(s.nodes[end].at, r.To) {
				end = next
			}
			left := span(int32(r.To.X-to.X), int32(r.To.Y-to.Y))
			s.queue.push(cost+left+left/4, next)
		}
	}
	return end, visited, exhausted
}

func (r *Request) avoids(p geo.Point) bool {
	return p != r.To && slices.ContainsFunc(r.Avoid, func(held geo.Point) bool {
		return held.X == p.X && held.Y == p.Y && abs(held.Z-p.Z) < StoreyHeight
	})
}
