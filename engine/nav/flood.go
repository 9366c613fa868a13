package nav

import (
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// flood is A* over stands. A step lengthens the best possible route by 0, 1 or 2, so it needs no
// priority queue: round k takes the steps that cost 2 from the nodes of round k-2, those that cost
// 1 from round k-1, and then, depth first, those that cost nothing. A stand is therefore first
// reached by a shortest way, and is never reached again.
type flood struct {
	pages  *pages
	goal   geo.Point
	within int
	bounds geo.Rect

	nodes   []node
	seen    []bool   // by stand of the pages
	fresh   []int32  // nodes whose free steps are still to be taken
	rounds  [3]int32 // where the last two rounds and this one begin among the nodes
	cursor  int32    // the earlier rounds are done from here up
	arrival int32

	from     geo.Point // the start
	corridor bool      // only admitted pages, and those whose corner is in free, may be entered
	free     geo.Rect
	confined bool // the corridor has refused a step
}

type node struct {
	x, y   int32
	page   int32
	stand  int32
	parent int32
	step   geo.Direction // that led here
	steps  directions    // that lead on
	facing uint8         // which of the headings
	climbs bool
}

func (f *flood) start(p *pages, r *Request, bounds geo.Rect) {
	*f = flood{
		pages: p, from: r.From, goal: r.To, within: r.Within, bounds: bounds,
		nodes: f.nodes[:0], seen: f.seen[:0], fresh: append(f.fresh[:0], 0), free: geo.Rect{X1: 1},
	}
	for _, held := range r.Avoid {
		if !p.grid.covers(held.X, held.Y, r.Mover) {
			continue
		}
		page := p.list[f.open(held.X, held.Y)]
		for n := page.chunk.bottom(held.X, held.Y); n != noStand; n = page.chunk.above(n) {
			if at := page.chunk.point(n); abs(at.Z-held.Z) < StoreyHeight && at != r.To {
				f.seen[int(page.first)+n] = true
			}
		}
	}

	page := f.open(r.From.X, r.From.Y)
	c := p.list[page].chunk
	n := c.find(r.From)
	root := node{x: int32(r.From.X), y: int32(r.From.Y), page: page, stand: int32(n), climbs: true}
	root.facing = uint8(headingIndex(r.To.X-r.From.X, r.To.Y-r.From.Y))
	if n != noStand {
		root.steps = p.grid.routeSteps(c, n, r.Mover)
		f.seen[int(p.list[page].first)+n] = true
	} else {
		for d := range geo.Direction(geo.Directions) {
			if _, ok := p.grid.routeStepFromAnywhere(r.From, d, r.Mover); ok {
				root.steps |= 1 << d
			}
		}
	}
	f.nodes = append(f.nodes, root)
}

func (f *flood) open(x, y int) int32 {
	page := f.pages.open(x, y)
	f.seen = extend(f.seen, f.pages.marks)
	return page
}

func (f *flood) admit(x, y int) {
	if f.pages.grid.covers(x, y, f.pages.mover) {
		page := f.open(x, y)
		f.pages.list[page].admitted = true
	}
}

// run goes on until it arrives, has been everywhere or has so many nodes. It can then be run again.
func (f *flood) run(limit int) Outcome {
	for len(f.nodes) < limit {
		var from int32
		detour := 0
		switch last := len(f.fresh) - 1; {
		case last >= 0:
			from, f.fresh = f.fresh[last], f.fresh[:last]
		case f.cursor > f.rounds[0]:
			// The newest nodes go first, as they tend to be the nearest to the goal.
			f.cursor--
			if from, detour = f.cursor, 1; from < f.rounds[1] {
				detour = 2
			}
		case int(f.rounds[1]) == len(f.nodes):
			return Unreachable
		default:
			f.cursor = int32(len(f.nodes))
			f.rounds = [3]int32{f.rounds[1], f.rounds[2], f.cursor}
			continue
		}
		n := &f.nodes[from]
		if steps := n.steps & headings[n.facing].detours[detour]; steps != 0 && f.expand(from, steps) {
			return Found
		}
	}
	return OutOfWork
}

// expand takes some steps from a node, and reports whether one of them arrived.
func (f *flood) expand(from int32, steps directions) bool {
	n := f.nodes[from]
	home := f.pages.list[n.page]
	firstNew := len(f.nodes)
	for ; steps != 0; steps &= steps - 1 {
		d := steps.first()
		dx, dy := d.Offset()
		x, y := int(n.x)+dx, int(n.y)+dy
		page, c, first := n.page, home.chunk, home.first
		if (x^int(n.x)|(y^int(n.y)))>>overlay.ChunkShift != 0 {
			if page = f.cross(x, y); page < 0 {
				continue
			}
			c, first = f.pages.list[page].chunk, f.pages.list[page].first
		}
		landing := int(overlay.TileIndex(x, y))
		if n.climbs {
			landing = f.landing(&n, d, c, x, y)
		}
		seen := &f.seen[int(first)+landing]
		if *seen || !f.bounds.Contains(x, y) {
			continue
		}
		*seen = true

		s := c.stand(landing)
		onward := f.pages.mover.allowed(s.enterable)
		if s.traits&nearDoor != 0 {
			onward = f.pages.grid.routeSteps(c, landing, f.pages.mover)
		}
		toX, toY := f.goal.X-x, f.goal.Y-y
		f.nodes = append(f.nodes, node{
			x: int32(x), y: int32(y), page: page, stand: int32(landing), parent: from,
			step: d, steps: onward, facing: uint8(headingIndex(toX, toY)), climbs: s.traits&climbs != 0,
		})
		if max(toX, -toX, toY, -toY) <= f.within && Arrived(geo.Point{X: x, Y: y, Z: int(s.z)}, f.goal, f.within) {
			f.arrival = int32(len(f.nodes) - 1)
			return true
		}
	}
	f.stack(firstNew, &headings[n.facing])
	return false
}

// stack makes the nodes from first on fresh, with the one that came the most direct way on top.
func (f *flood) stack(first int, h *heading) {
	bottom := len(f.fresh)
	for i := first; i < len(f.nodes); i++ {
		f.fresh = append(f.fresh, int32(i))
		rank := h.rank[f.nodes[i].step&7]
		for j := len(f.fresh) - 1; j > bottom && h.rank[f.nodes[f.fresh[j-1]].step&7] < rank; j-- {
			f.fresh[j], f.fresh[j-1] = f.fresh[j-1], f.fresh[j]
		}
	}
}

// cross is the page for a tile in another chunk, or -1 if the flood may not go there.
func (f *flood) cross(x, y int) int32 {
	if !f.bounds.Contains(x, y) {
		return -1
	}
	page := f.pages.known(x, y)
	if f.corridor && (page < 0 || !f.pages.list[page].admitted) && !f.free.Contains(x&-chunkSide, y&-chunkSide) {
		f.confined = true
		return -1
	}
	if page < 0 || len(f.seen) < f.pages.marks {
		return f.open(x, y)
	}
	return page
}

func (f *flood) landing(n *node, d geo.Direction, next *chunk, x, y int) int {
	if n.stand == noStand {
		to, _ := f.pages.grid.routeStepFromAnywhere(f.from, d, f.pages.mover)
		return next.find(to)
	}
	return f.pages.list[n.page].chunk.landing(int(n.stand), d, next, x, y)
}

// nearest is the node nearest to the goal, counting four units of height as a tile. Of equals it
// is the one that was reached first.
func (f *flood) nearest() int32 {
	gap := func(p geo.Point) int { return 16*squaredDistance(p, f.goal) + (p.Z-f.goal.Z)*(p.Z-f.goal.Z) }
	best, least := 0, gap(f.from)
	for i := 1; i < len(f.nodes); i++ {
		if g := gap(f.pages.list[f.nodes[i].page].chunk.point(int(f.nodes[i].stand))); g < least {
			best, least = i, g
		}
	}
	return int32(best)
}
