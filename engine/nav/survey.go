package nav

import (
	"sync"

	"moonstone/engine/geo"
	"moonstone/engine/random"
)

// regionWork is the work that visiting one region counts for.
const regionWork = 16

// survey searches from region to region, from both ends by turns. So it ends as soon as the
// smaller side is used up: a sealed room costs little, whichever end is inside it.
type survey struct {
	grid          *Grid
	mover         Mover
	bounds        geo.Rect
	aims          [2]geo.Point // what each side heads for
	queues        [2]queue
	visits        []visit
	slots         []int32 // a hash table of the visits, each plus 1; at most half full
	met           bool
	joint         [2]int32 // the visits at which the sides met
	side          int32    // whose turn it is
	work, maxWork int
	fresh         Fresh
	exploration   exploration
}

type visit struct {
	key    uint64 // the chunk and the region
	x, y   int32  // the middle of the region
	region int32
	parent int32 // -1 at an end
	cost   int32
	side   int32
}

// run reports Found if the request's goal may be reachable, Unreachable if it is not, OutOfWork or
// Uncharted. The start must be on the map.
func (s *survey) run(g *Grid, r *Request, bounds geo.Rect, maxWork int) Outcome {
	s.start(g, r, bounds, maxWork)
	return s.resume(r.Wary)
}

func (s *survey) start(g *Grid, r *Request, bounds geo.Rect, maxWork int) {
	const firstSlots = 64
	s.grid, s.mover, s.bounds, s.aims = g, r.Mover, bounds, [2]geo.Point{r.To, r.From}
	s.queues[forward], s.queues[backward] = s.queues[forward][:0], s.queues[backward][:0]
	s.slots, s.visits, s.met, s.side = extend(s.slots[:0], firstSlots), s.visits[:0], false, backward

	area := geo.Around(r.To, r.Within).Overlap(bounds)
	if s.work, s.maxWork = max(0, area.Width())*max(0, area.Height())/4, maxWork; s.work <= maxWork {
		s.seedStart(r.From)
		s.seedGoals(r, area)
	}
}

// resume goes on from the start, or from where it was Uncharted.
func (s *survey) resume(wary bool) Outcome {
	if s.work > s.maxWork {
		return OutOfWork
	}
	for g := s.grid; !s.met; s.side = 1 - s.side {
		if len(s.queues[forward]) == 0 || len(s.queues[backward]) == 0 {
			return Unreachable
		}
		if s.work+regionWork > s.maxWork {
			return OutOfWork
		}
		from := s.queues[s.side].first()
		v := s.visits[from]
		if wary && !s.fresh.admit(g, int(v.x), int(v.y)) {
			return Uncharted
		}
		if s.exploration.on && !s.exploration.admit(g, int(v.x), int(v.y), s.mover) {
			return OutOfWork
		}
		s.work += regionWork
		s.queues[s.side].pop()
		c := g.chunkAt(int(v.x), int(v.y), s.mover)
		if links := g.linksOf(c, s.mover)[s.side]; int(v.region) < len(links) { // under a scout, a chunk may change
			for _, l := range links[v.region] {
				s.reach(s.side, c.x+int(l.dx)*chunkSide, c.y+int(l.dy)*chunkSide, l.region, from)
			}
		}
	}
	return Found
}

func (s *survey) seedStart(from geo.Point) {
	if s.seed(forward, from) {
		return
	}
	for d := range geo.Direction(geo.Directions) {
		if to, ok := s.grid.routeStepFromAnywhere(from, d, s.mover); ok {
			s.seed(forward, to)
		}
	}
}

func (s *survey) seedGoals(r *Request, area geo.Rect) {
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			c := s.grid.chunkAt(x, y, r.Mover)
			for n := c.bottom(x, y); n != noStand; n = c.above(n) {
				at := c.point(n)
				if Arrived(at, r.To, r.Within) && (c.stand(n).traits&nearDoor == 0 || !s.grid.barred(at, r.Mover)) {
					s.seed(backward, at)
				}
			}
		}
	}
}

// seed starts a side at a point, and reports whether that is a stand.
func (s *survey) seed(side int32, at geo.Point) bool {
	c := s.grid.chunkAt(at.X, at.Y, s.mover)
	n := c.find(at)
	if n != noStand {
		l := s.grid.labelsOf(c, s.mover)
		s.reach(side, c.x, c.y, l.regions[l.regionOf(n)], -1)
	}
	return n != noStand
}

// reach queues a region of the chunk at x0, y0, unless a side has been there or the mover cannot be.
func (s *survey) reach(side int32, x0, y0 int, r region, parent int32) {
	key := uint64(x0/chunkSide)<<44 | uint64(y0/chunkSide)<<24 | uint64(r.number)
	slot := s.slot(key)
	if *slot != 0 {
		if s.visits[*slot-1].side != side && !s.met {
			s.met, s.joint = true, [2]int32{*slot - 1, parent}
		}
		return
	}
	box := geo.Rect{X1: x0 + int(r.x1), Y1: y0 + int(r.y1), X2: x0 + int(r.x2), Y2: y0 + int(r.y2)}
	x, y, cost := int32(box.X1+box.X2)/2, int32(box.Y1+box.Y2)/2, int32(0)
	if parent >= 0 {
		if box.Overlap(s.bounds).Empty() || r.doorway && s.grid.barred(geo.Point{X: box.X1, Y: box.Y1, Z: int(r.z)}, s.mover) {
			return
		}
		before := &s.visits[parent]
		cost = before.cost + span(x-before.x, y-before.y)
	}
	s.visits = append(s.visits, visit{key, x, y, r.number, parent, cost, side})
	*slot = int32(len(s.visits))
	// Overrating what is left keeps the survey, and the baking it causes, near the straight line.
	left := span(int32(s.aims[side].X)-x, int32(s.aims[side].Y)-y)
	s.queues[side].push(cost+left+left/4, *slot-1)

	if 2*len(s.visits) > len(s.slots) {
		s.slots = extend(s.slots[:0], 4*len(s.slots))
		for i := range s.visits {
			*s.slot(s.visits[i].key) = int32(i + 1)
		}
	}
}

// slot is where the key's visit is, or would go. A map would take as long to clear after one long
// route as many short ones take to find.
func (s *survey) slot(key uint64) *int32 {
	for i := random.Mix(key); ; i++ {
		if slot := &s.slots[i&uint64(len(s.slots)-1)]; *slot == 0 || s.visits[*slot-1].key == key {
			return slot
		}
	}
}

// span is a distance in eighths of a step. Diagonals cost a little more, to favour the straight line.
func span(dx, dy int32) int32 {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return 8*max(dx, dy) + min(dx, dy)
}

// reachWork is what MayReach spends before it gives the benefit of the doubt.
const reachWork = 128 * regionWork

var surveys = sync.Pool{New: func() any { return new(survey) }}

// MayReach is false if m certainly cannot walk from one point to the other, as when either is in a
// sealed room or on an islet, or the second is on a roof or is no place to stand. It searches no
// tiles, and gives up with true if both ends lie in more than about 60 chunks of country, or either is on a
// moving structure. Between other places it takes no such structure for a bridge.
func (g *Grid) MayReach(from, to geo.Point, m Mover) bool {
	if !g.covers(from.X, from.Y, m) {
		return false
	}
	if g.overlay.Aboard(from.X, from.Y) || g.overlay.Aboard(to.X, to.Y) {
		return true
	}
	s := surveys.Get().(*survey)
	defer surveys.Put(s)
	return s.run(g, &Request{From: from, To: to, Mover: m}, g.bounds(), reachWork) != Unreachable
}
