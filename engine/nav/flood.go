package nav

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

// flood is A* over stands, anywhere on the map. A step lengthens the best possible route by 0, 1 or 2, so it needs no
// priority queue: round k takes the steps that cost 2 from the nodes of round k-2, those that cost
// 1 from round k-1, and then, depth first, those that cost nothing. A stand is therefore first
// reached by a shortest way, and is never reached again.
type flood struct {
	pages    *pages
	goal     geo.Point
	within   int
	bounds   geo.Rect
	windowed bool // the bounds are less than the map
	allowed  *[256]directions

	nodes  []node
	seen   seen
	tasks  []task   // what is left of this round, taken from the end
	rounds [2]int32 // where the last round and this one begin among the nodes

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
	row    int32         // in seen: of its tile, on the storey where its steps end, or else on its own
	step   geo.Direction // that led here
	inRow  directions    // the steps that end on the storey of that row
	steps  directions    // that lead on
	facing uint8         // which of the headings
	storey uint8         // on which its steps end
	_      [3]byte       // a power of two is quicker to index
}

// task is some steps to be taken from a node.
type task struct {
	node  int32
	steps directions
}

func (f *flood) start(p *pages, r *Request, bounds geo.Rect) {
	*f = flood{
		pages: p, from: r.From, goal: r.To, within: r.Within, bounds: bounds,
		windowed: bounds != p.grid.bounds(), allowed: &allowedSteps[r.Mover/CutsCorners&1],
		nodes: f.nodes[:0], seen: f.seen[:0], tasks: f.tasks[:0], free: geo.Rect{X1: 1},
	}
	for _, held := range r.Avoid {
		if !p.grid.covers(held.X, held.Y, r.Mover) {
			continue
		}
		page := p.list[f.open(held.X, held.Y)]
		for n := page.chunk.bottom(held.X, held.Y); n != noStand; n = page.chunk.above(n) {
			if at := page.chunk.point(n); abs(at.Z-held.Z) < StoreyHeight && at != r.To {
				f.seen.mark(page.row(held.Y, page.chunk.storeyOf(n)), held.X)
			}
		}
	}

	page := f.open(r.From.X, r.From.Y)
	c := p.list[page].chunk
	n := c.find(r.From)
	root := node{x: int32(r.From.X), y: int32(r.From.Y), page: page, stand: int32(n), row: blankRow, storey: mixedStoreys}
	root.facing = facing(r.To.X-r.From.X, r.To.Y-r.From.Y)
	if n != noStand {
		root.steps = p.grid.routeSteps(c, n, r.Mover)
		f.seen.mark(p.list[page].row(r.From.Y, c.storeyOf(n)), r.From.X)
	} else {
		for d := range geo.Direction(geo.Directions) {
			if _, ok := p.grid.routeStepFromAnywhere(r.From, d, r.Mover); ok {
				root.steps |= 1 << d
			}
		}
	}
	f.grow()
	f.nodes, f.tasks = append(f.nodes, root), append(f.tasks, task{0, root.steps & headings[root.facing].detours[0]})
}

func (f *flood) open(x, y int) int32 {
	page := f.pages.open(x, y)
	f.seen = extend(f.seen, f.pages.rows)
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
// as much as the node does. So the tests here and in take mostly count, rather than branch.
func (f *flood) run(limit int) Outcome {
	for len(f.nodes) < limit {
		last := len(f.tasks) - 1
		if last < 0 {
			if int(f.rounds[0]) == len(f.nodes) {
				return Unreachable
			}
			f.nextRound()
			continue
		}
		t := f.tasks[last]
		f.tasks = f.tasks[:last]
		if cap(f.nodes)-len(f.nodes) < geo.Directions {
			f.grow()
		}
		n := &f.nodes[t.node]
		// The most direct step is taken last, so that the flood goes on from there first.
		for steps := t.steps &^ f.beenTo(n); steps != 0; {
			d := headings[n.facing].leastDirect[steps]
			if steps &^= 1 << (d & 7); f.take(n, t.node, d) {
				return Found
			}
		}
	}
	return OutOfWork
}

// grow makes room, so that nodes can be filled in place. There are never more tasks than nodes.
func (f *flood) grow() {
	f.nodes = slices.Grow(f.nodes, 2*geo.Directions)
	f.tasks = slices.Grow(f.tasks, cap(f.nodes)-len(f.tasks))
}

// nextRound lists the detours from the last two rounds. The newest nodes come off the list first, as
// they tend to be the nearest to the goal.
func (f *flood) nextRound() {
	ends := [3]int32{f.rounds[0], f.rounds[1], int32(len(f.nodes))}
	tasks, listed := f.tasks[:ends[2]-ends[0]], 0
	for round := range 2 {
		for i := ends[round]; i < ends[round+1]; i++ {
			n := &f.nodes[i]
			steps := n.steps &^ f.beenTo(n) & headings[n.facing].detours[2-round]
			tasks[listed] = task{i, steps}
			listed += count(steps != 0)
		}
	}
	f.tasks, f.rounds = tasks[:listed], [2]int32{ends[1], ends[2]}
}

// beenTo is those of a node's steps that plainly end where the flood has been.
func (f *flood) beenTo(n *node) directions { return f.seen.around(n.row, n.x) & n.inRow }

// take makes a node of where a step from node n leads, unless that has been seen, and reports whether
// it has arrived.
func (f *flood) take(n *node, from int32, d geo.Direction) bool {
	dx, dy := d.Offset()
	x, y, page := int(n.x)+dx, int(n.y)+dy, n.page
	if f.windowed && !f.bounds.Contains(x, y) {
		return false
	}
	if (x^int(n.x)|(y^int(n.y)))>>overlay.ChunkShift != 0 {
		if page = f.cross(x, y); page < 0 {
			return false
		}
	}
	p, storey := &f.pages.list[page], n.storey
	if storey == mixedStoreys {
		storey = f.storeyAfter(n, d, p.chunk)
	}
	if f.seen.mark(p.row(y, storey), x) {
		return false
	}

	number, tile := len(f.nodes), overlay.TileIndex(x, y)
	f.nodes = f.nodes[:number+1]
	next, s := &f.nodes[number], p.lowest[tile]
	next.x, next.y, next.page, next.stand, next.parent, next.step = int32(x), int32(y), page, int32(tile), from, d
	if storey != 0 {
		next.stand = int32(p.chunk.onStorey(tile, storey))
		s = p.chunk.upper[next.stand-chunkTiles]
	}
	next.steps, next.storey, next.row, next.inRow = f.allowed[s.enterable], s.traits.storey(), blankRow, everyWay
	if next.storey < p.storeys { // a storey that the chunk lacks is in the next one
		next.row = p.row(y, next.storey)
	} else if next.storey == mixedStoreys {
		next.row, next.inRow = p.row(y, storey), p.chunk.stepsOnto(int(next.stand), storey)
	}
	toX, toY := f.goal.X-x, f.goal.Y-y
	next.facing = facing(toX, toY)
	if s.traits&nearDoor != 0 || max(uint(toX+f.within), uint(toY+f.within)) <= uint(2*f.within) {
		if f.finishNear(next) {
			return true
		}
	}
	free, listed := next.steps&headings[next.facing].detours[0], len(f.tasks)
	f.tasks[:listed+1][listed] = task{int32(number), free}
	f.tasks = f.tasks[:listed+count(free != 0)]
	return false
}

// finishNear finishes a node that is near a door or the goal, and reports whether it has arrived.
func (f *flood) finishNear(n *node) bool {
	c := f.pages.list[n.page].chunk
	n.steps = f.pages.grid.routeSteps(c, int(n.stand), f.pages.mover)
	return Arrived(c.point(int(n.stand)), f.goal, f.within)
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

// gap is the square of a distance, counting four units of height as a tile.
func gap(p, goal geo.Point) int { return 16*squaredDistance(p, goal) + (p.Z-goal.Z)*(p.Z-goal.Z) }

// nearest is the node nearest to the goal. Of equals it is the one that was reached first.
func (f *flood) nearest() int32 {
	best, least := 0, gap(f.from, f.goal)
	for i := 1; i < len(f.nodes); i++ {
		if g := gap(f.pages.list[f.nodes[i].page].chunk.point(int(f.nodes[i].stand)), f.goal); g < least {
			best, least = i, g
		}
	}
	return int32(best)
}
