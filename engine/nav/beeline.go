package nav

import (
	"slices"

	"moonstone/engine/geo"
)

// straightRoute appends the route that always takes the most direct step, for as long as each step brings
// the goal a tile nearer. If that arrives, no route is shorter. It gives up at a door or a stair.
func (g *Grid) straightRoute(r *Request, bounds geo.Rect, steps []geo.Direction) (_ []geo.Direction, arrived bool) {
	at, length := r.From, r.From.Distance(r.To)-r.Within
	if length > r.MaxWork {
		return steps, false
	}
	s := g.lowestAt(at.X, at.Y, r.Mover)
	if int(s.z) != at.Z {
		return steps, false
	}
	for range length {
		h := &headings[facing(r.To.X-at.X, r.To.Y-at.Y)]
		nearer := r.Mover.allowed(s.enterable) & h.detours[0]
		if nearer == 0 || !s.traits.plain() {
			return steps, false
		}
		d := h.mostDirect(nearer)
		if at = at.Moved(d); !bounds.Contains(at.X, at.Y) ||
			slices.ContainsFunc(r.Avoid, func(held geo.Point) bool { return held.X == at.X && held.Y == at.Y }) {
			return steps, false
		}
		s, steps = g.lowestAt(at.X, at.Y, r.Mover), append(steps, d)
	}
	at.Z = int(s.z)
	return steps, Arrived(at, r.To, r.Within)
}
