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
	seen    []uint8  // by cell of the pages: 0 or 1
	tasks   []task   // what is left of this round, taken from the end
	rounds  [2]int32 // where the last round and this one begin among the nodes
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
	cell   int32         // its tile's place in seen, on the storey where its steps end
	inside directions    // the steps that end beside that cell
	step   geo.Direction // that led here
	steps  directions    // that lead on
	facing uint8         // which of the headings
	storey uint8         // on which its steps end
}

// task is some steps to be taken from a node.
type task struct {
	node  int32
	steps directions
}

func (f *flood) start(p *pages, r *Request, bounds geo.Rect) {
	*f = flood{
		pages: p, from: r.From, goal: r.To, within: r.Within, bounds: bounds,
		nodes: f.nodes[:0], seen: f.seen[:0], tasks: f.tasks[:0], free: geo.Rect{X1: 1},
	}
	for _, held := range r.Avoid {
		if !p.grid.covers(held.X, held.Y, r.Mover) {
			continue
		}
		page := p.list[f.open(held.X, held.Y)]
		for n := page.chunk.bottom(held.X, held.Y); n != noStand; n = page.chunk.above(n) {
			if at := page.chunk.point(n); abs(at.Z-held.Z) < StoreyHeight && at != r.To {
				f.seen[page.cell(overlay.TileIndex(held.X, held.Y), page.chunk.storeyOf(n))] = 1
			}
		}
	}

	page := f.open(r.From.X, r.From.Y)
	c := p.list[page].chunk
	n := c.find(r.From)
	root := node{x: int32(r.From.X), y: int32(r.From.Y), page: page, stand: int32(n), cell: seenMargin, storey: mixedStoreys}
	root.facing = uint8(headingIndex(r.To.X-r.From.X, r.To.Y-r.From.Y))
	if n != noStand {
		root.steps = p.grid.routeSteps(c, n, r.Mover)
		f.seen[p.list[page].cell(overlay.TileIndex(r.From.X, r.From.Y), c.storeyOf(n))] = 1
	} else {
		for d := range geo.Direction(geo.Directions) {
			if _, ok := p.grid.routeStepFromAnywhere(r.From, d, r.Mover); ok {
				root.steps |= 1 << d
			}
		}
	}
	f.nodes, f.tasks = append(f.nodes, root), append(f.tasks, task{0, root.steps & headings[root.facing].detours[0]})
}

func (f *flood) open(x, y int) int32 {
	page := f.pages.open(x, y)
	f.seen = extend(f.seen, f.pages.cells+seenMargin)
	return page
}

func (f *flood) admit(x, y int) {
	if f.pages.grid.covers(x, y, f.pages.mover) {
		page := f.open(x, y)
		f.pages.list[page].admitted = true
	}
}

// run goes on until it arrives, has been everywhere or has so many nodes. It can then be run again.
//
// Whether a node has anywhere left to go is close to a coin toss, and a wrong guess costs the processor
// as much as the node does. So the tests here and in expand mostly count, rather than branch.
func (f *flood) run(limit int) Outcome {
	for len(f.nodes) < limit {
		if last := len(f.tasks) - 1; last >= 0 {
			t := f.tasks[last]
			if f.tasks = f.tasks[:last]; f.expand(t.node, t.steps) {
				return Found
			}
		} else if int(f.rounds[0]) == len(f.nodes) {
			return Unreachable
		} else {
			f.nextRound()
		}
	}
	return OutOfWork
}

// nextRound lists the detours from the last two rounds. The newest nodes come off the list first, as
// they tend to be the nearest to the goal.
func (f *flood) nextRound() {
	ends := [3]int32{f.rounds[0], f.rounds[1], int32(len(f.nodes))}
	tasks, listed := slices.Grow(f.tasks, int(ends[2]-ends[0]))[:ends[2]-ends[0]], 0
	for round := range 2 {
		for i := ends[round]; i < ends[round+1]; i++ {
			n := &f.nodes[i]
			steps := f.unseen(n) & headings[n.facing].detours[2-round]
			tasks[listed] = task{i, steps}
			listed += count(steps != 0)
		}
	}
	f.tasks, f.rounds = tasks[:listed], [2]int32{ends[1], ends[2]}
}

// insideSteps is the steps from each tile that stay in its chunk.
var insideSteps = func() (inside [chunkTiles]directions) {
	var c chunk
	for tile := range inside {
		for d := range geo.Direction(geo.Directions) {
			if to := (geo.Point{X: tile % chunkSide, Y: tile / chunkSide}).Moved(d); c.holds(to.X, to.Y) {
				inside[tile] |= 1 << d
			}
		}
	}
	return inside
}()

// unseen is the steps of a node, less those that plainly end where the flood has been.
func (f *flood) unseen(n *node) directions {
	const north, here, south = 1, seenMargin, 1 + 2*chunkSide
	s := (*[south + 2]uint8)(f.seen[n.cell-here:])
	seen := s[north] | s[north+1]<<1 | s[here+1]<<2 | s[south+1]<<3 | s[south]<<4 | s[south-1]<<5 | s[here-1]<<6 | s[north-1]<<7
	return n.steps &^ (directions(seen) & n.inside)
}

// expand takes some steps from a node, and reports whether one of them arrived. It takes the most
// direct last, so that the flood goes on from there first.
func (f *flood) expand(from int32, steps directions) bool {
	if steps &= f.unseen(&f.nodes[from]); steps == 0 {
		return false
	}
	// Room is made first so that nodes can be filled in place, which is faster than appending them.
	f.nodes, f.tasks = slices.Grow(f.nodes, geo.Directions), slices.Grow(f.tasks, geo.Directions)
	n := &f.nodes[from]
	h := &headings[n.facing]
	for ranks := h.ranks(steps); ranks != 0; {
		rank := ranks.last()
		ranks &^= 1 << rank
		d := h.order[rank]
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
		p, tile, storey := &f.pages.list[page], overlay.TileIndex(x, y), n.storey
		if storey == mixedStoreys {
			storey = f.storeyAfter(n, d, p.chunk)
		}
		seen := &f.seen[p.cell(tile, storey)]
		if *seen != 0 {
			continue
		}
		*seen = 1

		landing := p.chunk.onStorey(tile, storey)
		s, toX, toY, number := p.chunk.stand(landing), f.goal.X-x, f.goal.Y-y, len(f.nodes)
		f.nodes = f.nodes[:number+1]
		next := &f.nodes[number]
		next.x, next.y, next.page, next.stand, next.parent, next.step = int32(x), int32(y), page, int32(landing), from, d
		next.steps, next.facing, next.storey = f.pages.mover.allowed(s.enterable), uint8(headingIndex(toX, toY)), s.traits.storey()
		// A storey that this chunk lacks can only be in the next one.
		even := count(int32(next.storey) < min(p.chunk.height, mixedStoreys))
		next.cell, next.inside = p.cell(tile, next.storey*uint8(even)), insideSteps[tile]*directions(even)
		if s.traits&nearDoor != 0 {
			next.steps = f.pages.grid.routeSteps(p.chunk, landing, f.pages.mover)
		}
		if max(toX, -toX, toY, -toY) <= f.within && Arrived(geo.Point{X: x, Y: y, Z: int(s.z)}, f.goal, f.within) {
			f.arrival = int32(number)
			return true
		}
		free, listed := next.steps&headings[next.facing].detours[0], len(f.tasks)
		f.tasks[:listed+1][listed] = task{int32(number), free}
		f.tasks = f.tasks[:listed+count(free != 0)]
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

// storeyAfter is the storey on which a step ends, in the chunk next, for a node whose steps differ in that.
func (f *flood) storeyAfter(n *node, d geo.Direction, next *chunk) uint8 {
	if n.stand == noStand {
		to, _ := f.pages.grid.routeStepFromAnywhere(f.from, d, f.pages.mover)
		return next.storeyOf(next.find(to))
	}
	return f.pages.list[n.page].chunk.storeyAfter(int(n.stand), d)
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
