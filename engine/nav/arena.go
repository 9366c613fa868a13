package nav

import (
	"slices"

	"moonstone/engine/geo"
)

const (
	// arenaNodes is more than nearly any route to a nearby goal needs.
	arenaNodes = 4096
	// outgrown is the outcome of a search that the arena cannot hold.
	outgrown = Partial + 1
	// atStart is the trail of the start.
	atStart = 0xFFFF
)

// arena is the search for a nearby goal, which most are. It goes by rounds as the flood does, but over flat
// memory of a fixed size, into which it copies the plans that it needs. So a step is an addition, and none
// is tried in vain. Indexes are taken modulo the sizes only to spare the bounds checks.
type arena struct {
	held []spot // what Request.Avoid has marked
	board
	goal              geo.Point
	within            int
	aim               spot  // added to a spot, it gives the place in bearings
	near, span        uint8 // at the distances from near, for span more, a node is neither the goal nor on the rim
	count, round      uint  // of nodes, and the first of this round
	waiting, deferred uint  // of tasks, and of later

	reached reached
	nodes   [arenaNodes]lead
	trails  [arenaNodes]uint16 // by node: its parent, times 8, and the step from there
	tasks   [arenaNodes]lead   // what is left of this round, taken from the end
	later   [arenaNodes]lead   // what the last round leaves for the next
}

// start is OutOfWork if the search can now be run. Whatever comes of it, it must then be cleared.
func (a *arena) start(p *pages, r *Request, bounds geo.Rect) Outcome {
	a.place(p, r.To, bounds)
	a.goal, a.within, a.aim = r.To, r.Within, middle-spot(a.cell(r.To, 0))
	a.near = uint8(min(r.Within+1, arenaRim))
	a.span, a.count, a.round, a.waiting, a.deferred = arenaRim-a.near, 0, 0, 0, 0
	for _, held := range r.Avoid {
		if p.grid.covers(held.X, held.Y, r.Mover) && held.Distance(r.To) <= arenaRim {
			a.hold(held)
		}
	}
	c := a.chunk(r.From.X, r.From.Y)
	n := c.find(r.From)
	if n == noStand || c.storeyOf(n) >= arenaStoreys || !bounds.Contains(r.From.X, r.From.Y) {
		return outgrown
	}
	root := a.cell(r.From, c.storeyOf(n))
	a.reached.around(spot(root)).mark(root)
	a.trails[0] = atStart
	return a.inspect(root)
}

// hold keeps the search off the stands that a mobile takes up.
func (a *arena) hold(held geo.Point) {
	c := a.chunk(held.X, held.Y)
	for n := c.bottom(held.X, held.Y); n != noStand && c.storeyOf(n) < arenaStoreys; n = c.above(n) {
		if at := c.point(n); abs(at.Z-held.Z) < StoreyHeight && at != a.goal {
			taken := a.cell(at, c.storeyOf(n))
			a.held = append(a.held, spot(taken))
			a.reached.around(spot(taken)).mark(taken)
		}
	}
}

// clear undoes a search, at a cost that follows its size and not the arena's.
func (a *arena) clear() {
	for _, n := range a.nodes[:a.count] {
		a.reached.around(n.spot()).wipe()
	}
	for _, held := range a.held {
		a.reached.around(held).wipe()
	}
	a.held = a.held[:0]
	a.unload()
}

func (a *arena) bearing(at spot) bearing { return bearings[(at+a.aim)%arenaTiles] }

// untried is a lead without the exits that end where the search has been.
func (a *arena) untried(l lead) lead { return l.without(a.reached.around(l.spot()).middle()) }

// run goes on until it arrives, has been everywhere or has so many nodes. It can then be run again.
func (a *arena) run(limit int) Outcome {
	const room = arenaNodes - arenaPairs
	for {
		switch {
		case int(a.count) >= limit:
			return OutOfWork
		case a.count >= room:
			return outgrown
		case a.waiting > 0:
			if at, odd := a.spread(uint(min(limit, room))); odd {
				if outcome := a.inspect(at); outcome != OutOfWork {
					return outcome
				}
			}
		case a.round == a.count && a.deferred == 0:
			return Unreachable
		default:
			a.nextRound()
		}
	}
}

// spread works on this round's tasks, depth first and by the most direct step, until they are done, there are
// so many nodes, or it reaches a cell that must be inspected. It calls nothing, and so keeps to registers.
func (a *arena) spread(limit uint) (_ cell, odd bool) {
	nodes, waiting := a.count, a.waiting
	for waiting > 0 {
		waiting--
		for l := a.untried(a.tasks[waiting%arenaNodes]); l.exits() != 0; {
			d := l.heading().mostDirect[l.exits().steps()] & 7
			at := spot(int(l.spot()) + spotSteps[d])
			to := cell(at) | cell(l>>d&0x100)<<8
			a.trails[nodes%arenaNodes] = l.node()<<3 | uint16(d)
			l &^= 0x0101 << d
			a.tasks[waiting%arenaNodes] = l
			waiting += uint(count(l.exits() != 0))

			b, e, square := a.bearing(at), a.exitsAt(to), a.reached.around(at)
			been := square.middle()
			square.mark(to)
			if e.isIntricate() || b.distance-a.near >= a.span || nodes+1 >= limit {
				a.count, a.waiting = nodes, waiting
				return to, true
			}
			l = newLead(e, nodes, at, b.facing)
			a.nodes[nodes%arenaNodes] = l
			nodes++
			l = l.without(been | b.detours)
		}
	}
	a.count, a.waiting = nodes, 0
	return 0, false
}

// inspect makes the node of any cell at all, whose trail is written, and is OutOfWork unless the search ends there.
func (a *arena) inspect(at cell) Outcome {
	distance, trail := int(a.bearing(spot(at)).distance), a.trails[a.count]
	if distance <= a.within {
		if c, n := a.stand(at); Arrived(c.point(n), a.goal, a.within) {
			a.add(spot(at), 0, trail)
			return Found
		}
	}
	if distance >= arenaRim {
		a.add(spot(at), 0, trail)
		return outgrown
	}
	a.load(at)
	e := a.exitsAt(at)
	if !e.isIntricate() {
		a.add(spot(at), e, trail)
		return OutOfWork
	}
	// It gets a node for each pair of storeys that its steps lead to. Clearing needs one on its own pair.
	c, n := a.stand(at)
	steps := e.steps() & a.pages.grid.routeSteps(c, n, a.pages.mover)
	for pair := range uint8(arenaPairs) {
		if e = c.exitsOnto(n, steps, pair); e != 0 || pair == at.storey()/2 {
			a.add(spot(at).onPair(pair), e, trail)
			steps &^= e.steps()
		}
	}
	if steps != 0 {
		return outgrown
	}
	return OutOfWork
}

func (a *arena) add(at spot, e exits, trail uint16) {
	b := a.bearing(at)
	l := newLead(e, a.count, at, b.facing)
	a.nodes[a.count], a.trails[a.count], a.tasks[a.waiting] = l, trail, l.without(b.detours)
	a.count, a.waiting = a.count+1, a.waiting+1
}

// nextRound lists the detours that cost 2 from the round before last, and then those that cost 1 from the last.
// The newest come off the list first, as they tend to be the nearest to the goal.
func (a *arena) nextRound() {
	var listed, put uint
	for _, l := range a.later[:a.deferred] {
		l = a.untried(l)
		a.tasks[listed%arenaNodes] = l
		listed += uint(count(l.exits() != 0))
	}
	for _, l := range a.nodes[a.round:a.count] {
		// The steps that cost nothing have all been taken.
		l = a.untried(l)
		farther := either(l.heading().detours[2])
		aside, back := l.without(farther), l.without(^farther)
		a.tasks[listed%arenaNodes], a.later[put%arenaNodes] = aside, back
		listed, put = listed+uint(count(aside.exits() != 0)), put+uint(count(back.exits() != 0))
	}
	a.waiting, a.deferred, a.round = listed, put, a.count
}

// route appends the steps to the newest node.
func (a *arena) route(steps []geo.Direction) []geo.Direction {
	for trail := a.trails[a.count-1]; trail != atStart; trail = a.trails[trail>>3] {
		steps = append(steps, geo.Direction(trail&7))
	}
	slices.Reverse(steps)
	return steps
}
