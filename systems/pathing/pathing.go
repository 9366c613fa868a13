// Package pathing gets NPCs to where they want to be, a step at a time, within a budget of search
// work for each tick.
//
// A short search runs at once. One that proves long, or finds the budget spent, waits in a queue for
// the workers. When many NPCs have spent a field's worth of work on one goal, they share a field.
// A search that failed is not repeated until the goal, the NPC or an obstacle has moved.
package pathing

import (
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/door"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

// Progress is the answer to a wish to be somewhere.
type Progress uint8

// The answers.
const (
	Arrived Progress = iota
	Moving           // it stepped, or opened a door
	Blocked          // the step was refused, or it waits for a search
	NoPath           // the last search did not reach the goal
)

const (
	// quickWork is the most that a search may cost and still run at once.
	quickWork = 2000
	// chartedMax is how many chunks may be surveyed for the first time in a tick, before searches wait.
	chartedMax = 16
	// cheapWork is the most that a search may cost and still be repeated whenever the goal moves.
	cheapWork = 200
	// rest is the time between dearer searches for much the same goal.
	rest = 2 * time.Second
	// drift is how far a goal may move and still be much the same.
	drift = 8
)

// Stats is what the system has done.
type Stats struct {
	Searches, Fields, Work uint64
	Queued                 int
}

// Knock is an NPC at a shut door.
type Knock struct{ NPC, Door ecs.Entity }

// System walks NPCs along routes.
type System struct {
	// MeetsDoor offers each shut door that an NPC would open. With an answer of true it waits instead, and keeps its route.
	// Listeners may post hooks, but not ask them.
	MeetsDoor event.Question[Knock, bool]

	store    *components.Store
	kinds    *kind.Registry
	space    *space.Space
	clock    *tick.Clock
	workers  *tick.Workers
	movement *movement.System
	doors    *door.System

	budget, left int // work for each tick; what is left of it, or owed
	charted      int // in this tick
	bakes        int // that Find and Between have yet to be charged for
	searchers    []nav.Searcher
	queue        queue
	scouting     scouting
	fields       fields
	stats        Stats
	forecast     Forecast

	near    []spatial.Entry
	avoid   []geo.Point
	heights []int
	steps   []geo.Direction
}

// New makes a system that does about budget units of search work in a tick.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, clock *tick.Clock, workers *tick.Workers,
	movement *movement.System, doors *door.System, budget int,
) *System {
	s := &System{
		store: store, kinds: kinds, space: space, clock: clock, workers: workers, movement: movement, doors: doors,
		budget: budget, left: budget, searchers: make([]nav.Searcher, workers.Count()),
	}
	s.fields.spent, s.fields.built = map[fieldKey]int{}, map[fieldKey]*nav.Field{}
	s.queue.searchAt = s.searchQueued
	return s
}

// Stats is what the system has done so far.
func (s *System) Stats() Stats {
	s.stats.Queued = len(s.queue.waiting) + len(s.scouting.waiting)
	return s.stats
}

// WalkTo takes an NPC one step toward a goal on its facet, unless it is within so many tiles already.
func (s *System) WalkTo(npc ecs.Entity, goal geo.Point, within int, running bool) Progress {
	at, mobile := *s.store.Position.Get(npc), s.store.Mobile.Get(npc)
	request := nav.Request{From: at.Point(), To: goal, Within: within, Mover: s.kinds.Mover(mobile)}
	switch {
	case nav.Arrived(request.From, goal, within):
		return Arrived
	case mobile.Is(components.Frozen):
		return Blocked
	}
	route := s.store.Route.Get(npc)
	if field := s.fieldFor(route, at.Facet, request); field != nil && s.followField(npc, field, request.From, running) {
		return Moving
	}
	if route == nil {
		s.store.Route.Set(npc, components.Route{})
		route = s.store.Route.Get(npc)
	}
	if s.needsSearch(route, at, request) {
		s.plan(npc, route, at.Facet, request)
	}
	switch {
	case route.State == components.RouteMissed:
		return NoPath
	case !leadsOn(route, request.From):
		return Blocked
	}
	return s.follow(npc, at.Facet, request, running)
}

func leadsOn(route *components.Route, from geo.Point) bool {
	return route.Next < len(route.Steps) && route.At == from
}

func (s *System) needsSearch(route *components.Route, at components.Position, r nav.Request) bool {
	goal := geo.Place{Point: r.To, Facet: at.Facet}
	same := route.Goal == goal && route.Within == r.Within
	rested := s.clock.Now() >= route.RestUntil
	switch {
	case route.State == components.RouteNone || !route.Goal.Within(goal, drift):
		route.Steps = route.Steps[:0]
		return true
	case route.State == components.RouteQueued:
		route.Goal, route.Within = goal, r.Within
		return false
	case route.State == components.RouteMissed && same && route.At == r.From:
		return s.clock.Now() >= route.RetryAfter && route.Obstacles != s.space.Facet(at.Facet).Obstacles
	case route.State == components.RouteMissed:
		return rested
	}
	return !leadsOn(route, r.From) || !same && rested
}

// plan searches at once if that is quick, and otherwise queues the search.
func (s *System) plan(npc ecs.Entity, route *components.Route, facet geo.Facet, r nav.Request) {
	route.Goal, route.Within = geo.Place{Point: r.To, Facet: facet}, r.Within
	if route.State == components.RouteQueued {
		return
	}
	if s.affordsQuickSearch() {
		result := s.search(facet, quick(r))
		s.noteDemand(facet, r, result.Work)
		if result.Outcome != nav.OutOfWork && result.Outcome != nav.Uncharted {
			s.adopt(route, r.From, result)
			return
		}
	}
	route.State = components.RouteQueued
	s.queue.waiting = append(s.queue.waiting, npc)
}

func quick(r nav.Request) nav.Request {
	r.MaxWork, r.Wary = quickWork, true
	return r
}

// affordsQuickSearch keeps half of the budgets for those who are queued, if any are.
func (s *System) affordsQuickSearch() bool {
	if len(s.queue.waiting) > 0 {
		return s.left > s.budget/2 && s.charted < chartedMax/2
	}
	return s.left > 0 && s.charted < chartedMax
}

func (s *System) search(facet geo.Facet, r nav.Request) nav.Result {
	var result nav.Result
	if known := s.forecast.find(s.space.Facet(facet), &r); known != nil {
		result = nav.Result{Steps: append(s.steps[:0], known.steps...), Outcome: known.outcome, Work: known.work}
	} else {
		result = s.searchers[0].Find(s.space.Facet(facet).Grid, r, s.steps)
	}
	if cap(result.Steps) > cap(s.steps) {
		s.steps = result.Steps
	}
	s.account(facet, &result)
	return result
}

// account pays for a search, and for the land that it was the first to survey.
func (s *System) account(facet geo.Facet, result *nav.Result) {
	if result.Outcome != nav.Uncharted { // or else it has yet to end
		s.stats.Searches++
	}
	s.spend(result.Work)
	s.charted += s.space.Facet(facet).Grid.Chart(&result.Fresh)
}

// searchOverhead is the work that any search is taken to cost, however soon it ends.
const searchOverhead = 8

func (s *System) spend(work int) {
	s.left -= work + searchOverhead
	s.stats.Work += uint64(work + searchOverhead)
}

func (s *System) adopt(route *components.Route, from geo.Point, result nav.Result) {
	route.Steps, route.Next, route.At = append(route.Steps[:0], result.Steps...), 0, from
	route.State, route.Obstacles = components.RouteFound, s.space.Facet(route.Goal.Facet).Obstacles
	route.RestUntil, route.RetryAfter = 0, 0
	if result.Work > cheapWork {
		route.RestUntil = s.clock.After(rest)
	}
	if result.Outcome != nav.Found {
		route.State, route.RetryAfter = components.RouteMissed, s.clock.After(rest)
		if result.Work > quickWork {
			route.RetryAfter = s.clock.After(5 * rest)
		}
	}
}

// follow takes the next step of the NPC's route.
func (s *System) follow(npc ecs.Entity, facet geo.Facet, r nav.Request, running bool) Progress {
	route := s.store.Route.Get(npc)
	d := route.Steps[route.Next]
	outcome := s.movement.Step(npc, d, running)
	if outcome == movement.Occupied && s.detour(route, facet, r) {
		d = route.Steps[0]
		outcome = s.movement.Step(npc, d, running)
	} else if outcome == movement.Occupied && s.meetsHeadOn(facet, r.From, d) {
		outcome = s.movement.Squeeze(npc, d, running)
	}
	switch outcome {
	case movement.Moved:
		route.Next++
		route.At = s.store.Position.Get(npc).Point()
		return Moving
	case movement.Occupied:
		return Blocked
	}
	switch door := s.doorAhead(facet, r, d); {
	case !door.IsZero() && s.MeetsDoor.Ask(Knock{npc, door}):
	case s.doors.Open(door):
		return Moving
	default: // something has come to stand in the way
		route.Steps = route.Steps[:0]
	}
	return Blocked
}

// doorAhead is the door that bars the way of a mover who opens doors, or the zero Entity.
func (s *System) doorAhead(facet geo.Facet, r nav.Request, d geo.Direction) (door ecs.Entity) {
	if id, ahead := s.space.Facet(facet).Grid.DoorAhead(r.From, d); ahead && r.Mover&nav.OpensDoors != 0 {
		return s.store.Find(components.Serial(id))
	}
	return door
}
