package nav

import (
	"slices"

	"moonstone/engine/geo"
)

const (
	// MaxDistance is how many tiles away a goal may be. For a farther one Find is OutOfWork at once.
	MaxDistance = 1024
	// DefaultMaxWork is the budget of a request that names none: a few milliseconds once baked.
	DefaultMaxWork = 200_000
)

// Request asks for a route.
type Request struct {
	From, To geo.Point
	// Within is how near to To the route must end: see Arrived.
	Within int
	Mover  Mover
	// Window, unless it is the zero value, is the only area that the route may enter.
	Window geo.Rect
	// MaxWork bounds the search, in places visited; 0 means DefaultMaxWork. It may be exceeded by 8.
	MaxWork int
	// Partial asks, if the goal is not reached, for the route to the nearest place that was.
	Partial bool
	// Avoid is where a few other mobiles stand. The route enters none of those places but To.
	Avoid []geo.Point
	// Wary ends the search as Uncharted rather than let it bake much: see Fresh.
	Wary bool
}

// Outcome is how a search ended.
type Outcome uint8

// The outcomes. Only the last two come with steps.
const (
	Unreachable Outcome = iota // there is no route
	OutOfWork                  // there may be one, but the budget ran out
	Uncharted                  // there may be one: chart Result.Fresh and ask again
	Found                      // the steps arrive; there are none if From has arrived already
	Partial                    // the steps end nearer to the goal than From is
)

// String is the outcome in words.
func (o Outcome) String() string {
	return [...]string{"unreachable", "out of work", "uncharted", "found", "partial"}[o]
}

// Result is the answer to a Request. It depends on the terrain, the overlay and the request alone, and
// for a wary one on the chart.
type Result struct {
	Steps   []geo.Direction
	Outcome Outcome
	Work    int
	Fresh   Fresh
}

// Searcher finds routes, and allocates nothing once its memory has grown. The zero value is ready.
// It serves one goroutine at a time, on any grid.
type Searcher struct {
	pages  pages
	survey survey
	arena  *arena // made when first needed
	flood  flood
	detour detour
}

const (
	// surveyAfter is the work, beyond two units a tile of distance, after which a search has
	// evidently met an obstacle and the labels are worth asking.
	surveyAfter = 16
	// arenaLeeway is how many times as far the arena goes before that, in about the same time.
	arenaLeeway = 4
	// nearby is the distance up to which a search may always use the whole of the surroundings.
	nearby = 40
	// partialWork, and as much again for each 64 tiles, goes into getting near a hopeless goal.
	partialWork = 2048
)

// Find searches for the route with the fewest steps, and puts it in buf's memory if it fits. A long
// route is the shortest along a corridor of chunks.
func (s *Searcher) Find(g *Grid, r Request, buf []geo.Direction) Result {
	r.Within = max(0, min(r.Within, MaxDistance))
	if r.MaxWork <= 0 {
		r.MaxWork = DefaultMaxWork
	}
	result := Result{Steps: buf[:0]}
	switch {
	case Arrived(r.From, r.To, r.Within):
		result.Outcome = Found
		return result
	case !g.covers(r.From.X, r.From.Y, r.Mover):
		return result
	case r.From.Distance(r.To) > MaxDistance:
		result.Outcome = OutOfWork
		return result
	}
	bounds := g.bounds()
	if r.Window != (geo.Rect{}) {
		bounds = bounds.Overlap(r.Window)
	}
	result = s.findBaked(g, &r, bounds, result.Steps)
	if g.overlay.AnyMoving() {
		return s.detour.mend(g, &r, bounds, result)
	}
	return result
}

// findBaked is Find as if nothing that moves were there.
func (s *Searcher) findBaked(g *Grid, r *Request, bounds geo.Rect, buf []geo.Direction) (result Result) {
	steps, arrived := g.straightRoute(r, bounds, buf)
	if arrived {
		return Result{Steps: steps, Outcome: Found, Work: len(steps)}
	}
	s.pages.reset(g, r.Mover)
	result.Steps, s.survey.fresh = steps[:0], Fresh{mover: r.Mover}
	if r.From.Distance(r.To) <= nearby && !r.Partial {
		s.searchArena(r, bounds, &result)
		if result.Fresh = s.survey.fresh; result.Outcome != outgrown {
			return result
		}
	}
	rest := *r
	rest.MaxWork -= result.Work
	outcome, work := s.search(&rest, bounds)
	result.Outcome, result.Work, result.Fresh = outcome, result.Work+work, s.survey.fresh
	end := int32(len(s.flood.nodes) - 1)
	if result.Outcome != Found {
		if !r.Partial || result.Outcome == Uncharted {
			return result
		}
		if end = s.flood.nearest(); end == 0 {
			return result
		}
		result.Outcome = Partial
	}
	for ; end != 0; end = s.flood.nodes[end].parent {
		result.Steps = append(result.Steps, s.flood.nodes[end].step)
	}
	slices.Reverse(result.Steps)
	return result
}

// searchArena is search for a nearby goal, which needs no corridor.
func (s *Searcher) searchArena(r *Request, bounds geo.Rect, result *Result) {
	if s.arena == nil {
		s.arena = new(arena)
	}
	a, surveyed, waived := s.arena, 0, 0
	outcome := a.start(&s.pages, r, bounds)
	if outcome == OutOfWork {
		outcome = a.run(min(r.MaxWork, arenaLeeway*(surveyAfter+2*r.From.Distance(r.To))))
	}
	if left := r.MaxWork - int(a.count); outcome == OutOfWork && left > 0 {
		outcome = s.survey.run(s.pages.grid, r, bounds, left)
		if surveyed = min(s.survey.work, left); outcome == Found {
			outcome = a.run(r.MaxWork - surveyed)
		} else if outcome != OutOfWork {
			// The leeway is for the sake of routes, and must not use up the budget of a horde that has none.
			waived = int(a.count - a.count/arenaLeeway)
		}
	}
	if outcome == Found {
		result.Steps = a.route(result.Steps)
	}
	result.Outcome, result.Work = outcome, int(a.count)+surveyed-waived
	a.clear()
}

// search floods tiles for a little while, which is enough on open ground. Then it has the survey
// either refuse the goal or mark out a corridor, and floods on within that.
func (s *Searcher) search(r *Request, bounds geo.Rect) (outcome Outcome, work int) {
	f, distance := &s.flood, r.From.Distance(r.To)
	f.start(&s.pages, r, bounds)
	if outcome = f.run(min(r.MaxWork, surveyAfter+2*distance)); outcome != OutOfWork || len(f.nodes) >= r.MaxWork {
		return outcome, len(f.nodes)
	}

	outcome = s.survey.run(s.pages.grid, r, bounds, r.MaxWork-len(f.nodes))
	work = min(s.survey.work, r.MaxWork-len(f.nodes))
	if outcome != Found {
		if r.Partial && f.run(min(r.MaxWork-work, partialWork*(1+distance/64))) == Found {
			outcome = Found
		}
		return outcome, work + len(f.nodes)
	}

	s.markCorridor(r)
	if outcome = f.run(r.MaxWork - work); outcome == Unreachable && f.confined {
		// The labels know nothing of mobiles or of doors that stand open, so look outside too.
		work += len(f.nodes)
		f.start(&s.pages, r, bounds)
		outcome = f.run(r.MaxWork - work)
	}
	return outcome, work + len(f.nodes)
}

// markCorridor confines the flood to the chunks on and beside the survey's route.
func (s *Searcher) markCorridor(r *Request) {
	f := &s.flood
	f.corridor = true
	if r.From.Distance(r.To) <= nearby {
		f.free = geo.Around(geo.Point{X: (r.From.X + r.To.X) / 2, Y: (r.From.Y + r.To.Y) / 2}, nearby)
	}
	for _, v := range s.survey.joint {
		for ; v >= 0; v = s.survey.visits[v].parent {
			at := s.survey.visits[v]
			for i := range 9 {
				if x, y := int(at.x)&-chunkSide+(i%3-1)*chunkSide, int(at.y)&-chunkSide+(i/3-1)*chunkSide; !f.free.Contains(x, y) {
					f.admit(x, y)
				}
			}
		}
	}
}
