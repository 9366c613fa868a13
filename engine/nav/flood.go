package nav

import (
	"slices"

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
	seen    []uint8  // by stand of the pages: 0 or 1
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
	inner  int32         // its tile's place in seen, if all its steps end on lowest stands of its own chunk
	step   geo.Direction // that led here
	steps  directions    // that lead on
	facing uint8         // which of the headings
	storey uint8         // on which its steps end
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
				f.seen[int(page.first)+n] = 1
			}
		}
	}

	page := f.open(r.From.X, r.From.Y)
	c := p.list[page].chunk
	n := c.find(r.From)
	root := node{x: int32(r.From.X), y: int32(r.From.Y), page: page, stand: int32(n), storey: mixedStoreys}
	root.facing = uint8(headingIndex(r.To.X-r.From.X, r.To.Y-r.From.Y))
	if n != noStand {
		root.steps = p.grid.routeSteps(c, n, r.Mover)
		f.seen[int(p.list[page].first)+n] = 1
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
		if n.inner != 0 {
			n.steps &^= f.seenAround(n.inner)
		}
		if steps := n.steps & headings[n.facing].detours[detour]; steps != 0 && f.expand(from, steps) {
			return Found
		}
	}
	return OutOfWork
}

// innerTiles is 1 for the tiles of a chunk that are not on its edge.
var innerTiles = func() (inner [chunkTiles]uint8) {
	for tile := range inner {
		if x, y := tile%chunkSide, tile/chunkSide; min(x, y) > 0 && max(x, y) < chunkSide-1 {
			inner[tile] = 1
		}
	}
	return inner
}()

// seenAround is the neighbours of an inner tile that have been seen. Most steps lead to one, and
// this rules them all out without a branch.
func (f *flood) seenAround(inner int32) directions {
	const north, here, south = 1, 1 + chunkSide, 1 + 2*chunkSide
	s := (*[south + 2]uint8)(f.seen[inner-here:])
	return directions(s[north] | s[north+1]<<1 | s[here+1]<<2 | s[south+1]<<3 | s[south]<<4 | s[south-1]<<5 | s[here-1]<<6 | s[north-1]<<7)
}

// expand takes some steps from a node, the most direct first, and reports whether one of them arrived.
func (f *flood) expand(from int32, steps directions) bool {
	// Room is made first so that nodes can be filled in place, which is faster than appending them.
	firstNew := len(f.nodes)
	f.nodes = slices.Grow(f.nodes, geo.Directions)
	n := &f.nodes[from]
	h := &headings[n.facing]
	for ranks := h.ranks(steps); ranks != 0; ranks &= ranks - 1 {
		d := h.order[ranks.first()&7]
		dx, dy := d.Offset()
		x, y, page := int(n.x)+dx, int(n.y)+dy, n.page
		if !f.bounds.Contains(x, y) {
			continue
		}
		if (x^int(n.x)|(y^int(n.y)))>>overlay.ChunkShift != 0 {
			if page = f.cross(x, y); page < 0 {
				continue
			}
		}
		c, first, tile := f.pages.list[page].chunk, f.pages.list[page].first, overlay.TileIndex(x, y)
		var landing int
		if n.storey == mixedStoreys {
			landing = f.landing(n, d, c, x, y)
		} else {
			landing = c.onStorey(tile, n.storey)
		}
		seen := &f.seen[int(first)+landing]
		if *seen != 0 {
			continue
		}
		*seen = 1

		s, toX, toY := c.stand(landing), f.goal.X-x, f.goal.Y-y
		f.nodes = f.nodes[:len(f.nodes)+1]
		next := &f.nodes[len(f.nodes)-1]
		next.x, next.y, next.page, next.stand, next.parent, next.step = int32(x), int32(y), page, int32(landing), from, d
		next.steps, next.facing, next.storey = f.pages.mover.allowed(s.enterable), uint8(headingIndex(toX, toY)), s.traits.storey()
		next.inner = (first + int32(tile)) * int32(innerTiles[tile])
		if next.storey != 0 {
			next.inner = 0
		}
		if s.traits&nearDoor != 0 {
			next.steps = f.pages.grid.routeSteps(c, landing, f.pages.mover)
		}
		if max(toX, -toX, toY, -toY) <= f.within && Arrived(geo.Point{X: x, Y: y, Z: int(s.z)}, f.goal, f.within) {
			f.arrival = int32(len(f.nodes) - 1)
			return true
		}
	}
	for i := len(f.nodes) - 1; i >= firstNew; i-- {
		f.fresh = append(f.fresh, int32(i))
	}
	return false
}

// cross is the page for a tile of the map in another chunk, or -1 if the flood may not go there.
func (f *flood) cross(x, y int) int32 {
	page := f.pages.known(x, y)
	if f.corridor && (page < 0 || !f.pages.list[page].admitted) && !f.free.Contains(x&-chunkSide, y&-chunkSide) {
		f.confined = true
		return -1
	}
	if page < 0 {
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
