package nav

import (
	"sync"

	"moonstone/engine/geo"
)

// regionWork is the work that visiting one region counts for.
const regionWork = 16

// survey searches from region to region, from both ends by turns. So it ends as soon as the
// smaller side is used up: a sealed room costs little, whichever end is inside it.
type survey struct {
	pages  *pages
	bounds geo.Rect
	aims   [2]geo.Point // what each side heads for
	queues [2]queue
	marks  [][2]int32 // by region and side: its visit, plus 1
	visits []visit
	met    bool
	joint  [2]int32 // the visits at which the sides met
	work   int
}

type visit struct {
	page, region int32
	parent       int32 // -1 at an end
	x, y         int32 // the middle of the region
	cost         int32
}

// run reports Found if the request's goal may be reachable, Unreachable if it is not, or OutOfWork.
// Both ends must be on the map.
func (s *survey) run(p *pages, r *Request, bounds geo.Rect, maxWork int) Outcome {
	s.pages, s.bounds, s.aims = p, bounds, [2]geo.Point{r.To, r.From}
	s.queues[forward], s.queues[backward] = s.queues[forward][:0], s.queues[backward][:0]
	s.marks, s.visits, s.met, s.work = s.marks[:0], s.visits[:0], false, 0

	if !s.seed(forward, r.From) {
		for d := range geo.Direction(geo.Directions) {
			if to, ok := p.grid.routeStepFromAnywhere(r.From, d, r.Mover); ok {
				s.seed(forward, to)
			}
		}
	}
	area := overlap(geo.Around(r.To, r.Within), bounds)
	if s.work += max(0, area.Width()) * max(0, area.Height()) / 4; s.work > maxWork {
		return OutOfWork
	}
	s.seedGoals(r, area)

	for side := backward; !s.met; side = 1 - side {
		if len(s.queues[side]) == 0 {
			return Unreachable
		}
		if s.work+regionWork > maxWork {
			return OutOfWork
		}
		s.work += regionWork
		s.expand(side, s.queues[side].pop())
	}
	return Found
}

func (s *survey) seedGoals(r *Request, area geo.Rect) {
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			c := s.pages.grid.chunkAt(x, y, r.Mover)
			for n := c.bottom(x, y); n != noStand; n = c.above(n) {
				at := c.point(n)
				if Arrived(at, r.To, r.Within) && (c.stand(n).traits&nearDoor == 0 || !s.pages.grid.barred(at, r.Mover)) {
					s.seed(backward, at)
				}
			}
		}
	}
}

// seed starts a side at a point, and reports whether that is a stand.
func (s *survey) seed(side int, at geo.Point) bool {
	page := s.pages.open(at.X, at.Y)
	c := s.pages.list[page].chunk
	n := c.find(at)
	if n != noStand {
		s.reach(side, page, s.pages.grid.labelsOf(c, s.pages.mover).regionOf(n), -1)
	}
	return n != noStand
}

func (s *survey) expand(side int, from int32) {
	v := s.visits[from]
	c := s.pages.list[v.page].chunk
	for _, l := range s.pages.grid.linksOf(c, s.pages.mover)[side][v.region] {
		x, y := c.x+int(l.dx)*chunkSide, c.y+int(l.dy)*chunkSide
		if s.inBounds(geo.Rect{X1: x, Y1: y, X2: x + chunkSide - 1, Y2: y + chunkSide - 1}) {
			s.reach(side, s.pages.open(x, y), l.region, from)
		}
	}
}

func (s *survey) inBounds(r geo.Rect) bool {
	return r.X1 <= s.bounds.X2 && r.X2 >= s.bounds.X1 && r.Y1 <= s.bounds.Y2 && r.Y2 >= s.bounds.Y1
}

// reach queues a region, unless the side has been there or the mover cannot be there.
func (s *survey) reach(side int, pageNumber, regionNumber, parent int32) {
	g, p := s.pages.grid, &s.pages.list[pageNumber]
	regions := g.labelsOf(p.chunk, s.pages.mover).regions
	if p.regions == 0 {
		p.regions = int32(len(s.marks)) + 1
		s.marks = extend(s.marks, len(s.marks)+len(regions))
	}
	mark, r := &s.marks[p.regions-1+regionNumber], regions[regionNumber]
	if mark[side] != 0 || s.met {
		return
	}
	box := geo.Rect{X1: p.chunk.x + int(r.x1), Y1: p.chunk.y + int(r.y1), X2: p.chunk.x + int(r.x2), Y2: p.chunk.y + int(r.y2)}
	v := visit{page: pageNumber, region: regionNumber, parent: parent, x: int32(box.X1+box.X2) / 2, y: int32(box.Y1+box.Y2) / 2}
	if parent >= 0 {
		// A mover may leave a shut doorway that it starts in, and the forward side has marked that.
		if mark[1-side] == 0 && (!s.inBounds(box) || r.doorway && g.barred(geo.Point{X: box.X1, Y: box.Y1, Z: int(r.z)}, s.pages.mover)) {
			return
		}
		before := &s.visits[parent]
		v.cost = before.cost + span(v.x-before.x, v.y-before.y)
	}
	s.visits = append(s.visits, v)
	mark[side] = int32(len(s.visits))
	if mark[1-side] != 0 {
		s.met, s.joint = true, [2]int32{mark[forward] - 1, mark[backward] - 1}
	}
	// Overrating what is left keeps the survey, and the baking it causes, near the straight line.
	left := span(int32(s.aims[side].X)-v.x, int32(s.aims[side].Y)-v.y)
	s.queues[side].push(v.cost+left+left/4, mark[side]-1)
}

// span is a distance in eighths of a step. Diagonals cost a little more, to favour the straight line.
func span(dx, dy int32) int32 {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return 8*max(dx, dy) + min(dx, dy)
}

func overlap(a, b geo.Rect) geo.Rect {
	return geo.Rect{X1: max(a.X1, b.X1), Y1: max(a.Y1, b.Y1), X2: min(a.X2, b.X2), Y2: min(a.Y2, b.Y2)}
}

func (g *Grid) bounds() geo.Rect { return geo.Rect{X2: g.width - 1, Y2: g.height - 1} }

// routeStepFromAnywhere is a route's first step from a height that need not be a stand.
func (g *Grid) routeStepFromAnywhere(from geo.Point, d geo.Direction, m Mover) (to geo.Point, ok bool) {
	if d.Diagonal() {
		m &^= OpensDoors
	}
	to = from.Moved(d)
	to.Z, ok = g.stepByRules(from, d, m)
	return to, ok
}

// reachWork is what MayReach spends before it gives the benefit of the doubt.
const reachWork = 128 * regionWork

var surveyors = sync.Pool{New: func() any { return new(Searcher) }}

// MayReach is false if m certainly cannot walk from one point to the other, as when either is in a
// sealed room or on an islet, or the second is on a roof or is no place to stand. It does not
// search tiles, and is true when each end lies in more than about 60 regions of open country.
func (g *Grid) MayReach(from, to geo.Point, m Mover) bool {
	if !g.covers(from.X, from.Y, m) || !g.covers(to.X, to.Y, m) {
		return false
	}
	s := surveyors.Get().(*Searcher)
	defer surveyors.Put(s)
	s.pages.reset(g, m)
	return s.survey.run(&s.pages, &Request{From: from, To: to, Mover: m}, g.bounds(), reachWork) != Unreachable
}
