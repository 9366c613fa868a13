package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
)

// straightRoute appends the route that always takes the most direct step, for as long as each step brings
// the goal a tile nearer. If that arrives, no route is shorter. It gives up at a door or a stair.
func (g *Grid) straightRoute(r *Request, bounds geo.Rect, steps []geo.Direction) (_ []geo.Direction, arrived bool) {
	at, length := r.From, r.From.Distance(r.To)-r.Within
	if length > r.MaxWork {
		return steps, false
	}
	g.warmLine(r)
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
		d := h.mostDirect[nearer]
		if at = at.Moved(d); !bounds.Contains(at.X, at.Y) ||
			slices.ContainsFunc(r.Avoid, func(held geo.Point) bool { return held.X == at.X && held.Y == at.Y }) {
			return steps, false
		}
		s, steps = g.lowestAt(at.X, at.Y, r.Mover), append(steps, d)
	}
	at.Z = int(s.z)
	return steps, Arrived(at, r.To, r.Within)
}

// warmLine asks for the floors along the most direct way all at once, where each step would wait for its own.
// A row of a floor is one line of the cache.
func (g *Grid) warmLine(r *Request) {
	if r.From.Distance(r.To) > nearby || !g.covers(r.To.X, r.To.Y, r.Mover) {
		return
	}
	floors, chunks := &g.floors[r.Mover.gait()], &g.chunks[r.Mover.gait()]
	for _, end := range [2]*geo.Point{&r.From, &r.To} {
		if c := chunks.At(end.X, end.Y).Load(); c != nil {
			prefetch.At(&c.plans)
		}
	}
	dx, dy := sign(r.To.X-r.From.X), sign(r.To.Y-r.From.Y)
	for x, y := r.From.X, r.From.Y; ; x, y = x+dx*count(x != r.To.X), y+dy {
		if f := floors.At(x, y).Load(); f != nil {
			prefetch.At(&f[overlay.TileIndex(x, y)])
		}
		if y == r.To.Y {
			break
		}
	}
	g.warm(r.To.X, r.To.Y, r.Mover)
}
