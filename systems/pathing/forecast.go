package pathing

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

// Forecast is the searches of a rehearsed WalkTo. Each serves only for the same request on an unchanged
// facet, and is paid for when it does, so consulting a forecast changes nothing but the time taken.
type Forecast struct {
	facet    *space.Facet
	revision uint32
	searches []knownSearch
}

type knownSearch struct {
	request nav.Request
	steps   []geo.Direction
	outcome nav.Outcome
	work    int
}

// Consult has WalkTo take what searches it can from a forecast. The zero Forecast has none.
func (s *System) Consult(f Forecast) { s.forecast = f }

func (f *Forecast) find(facet *space.Facet, r *nav.Request) *knownSearch {
	if facet != f.facet || facet.Revision() != f.revision {
		return nil
	}
	for i := range f.searches {
		if k := &f.searches[i].request; k.From == r.From && k.To == r.To && k.Within == r.Within && k.Mover == r.Mover && k.Window == r.Window &&
			k.MaxWork == r.MaxWork && k.Partial == r.Partial && k.Wary == r.Wary && slices.Equal(k.Avoid, r.Avoid) {
			return &f.searches[i]
		}
	}
	return nil
}

// Planner makes forecasts on one worker, while the world stands still.
type Planner struct {
	system *System
	twin   System // for its scratch space

	// The memory of its forecasts.
	searches []knownSearch
	steps    []geo.Direction
	avoid    []geo.Point
}

// NewPlanner makes the planner of a worker.
func (s *System) NewPlanner(worker int) *Planner {
	return &Planner{system: s, twin: System{
		store: s.store, kinds: s.kinds, space: s.space, clock: s.clock, movement: s.movement, searchers: s.searchers[worker : worker+1],
	}}
}

// Reset ends the life of its forecasts, none of which may be consulted any more.
func (p *Planner) Reset() { p.searches, p.steps, p.avoid = p.searches[:0], p.steps[:0], p.avoid[:0] }

// Rehearse makes the searches that WalkTo would make at once, for a goal that GoalNear has yet to place.
func (p *Planner) Rehearse(npc ecs.Entity, goal geo.Point, within int) Forecast {
	s := &p.twin
	at, own := *s.store.Position.Get(npc), s.store.Route.Get(npc)
	r := nav.Request{From: at.Point(), To: s.GoalNear(npc, goal), Within: within, Mover: s.kinds.Mover(s.store.Mobile.Get(npc))}
	if nav.Arrived(r.From, r.To, within) || !p.system.affordsQuickSearch() || p.system.fieldFor(own, at.Facet, r) != nil {
		return Forecast{}
	}
	var route components.Route
	if own != nil {
		route = *own
	}
	facet, first := s.space.Facet(at.Facet), len(p.searches)
	if s.needsSearch(&route, at, r) && route.State != components.RouteQueued {
		route = components.Route{State: components.RouteFound, Steps: p.search(facet, quick(r)), At: r.From}
	}
	if route.State == components.RouteFound && leadsOn(&route, r.From) && s.mayDetour(&route, r) {
		if _, outcome := s.movement.Check(npc, route.Steps[route.Next]); outcome == movement.Occupied {
			round, _ := s.wayRound(&route, at.Facet, r)
			p.search(facet, round)
		}
	}
	return Forecast{facet, facet.Revision(), p.searches[first:]}
}

// search keeps a search, unless its end could change with the chart. The steps are good until the next.
func (p *Planner) search(facet *space.Facet, r nav.Request) []geo.Direction {
	result := p.twin.searchers[0].Find(facet.Grid, r, p.twin.steps)
	if p.twin.steps = result.Steps; result.Fresh.IsEmpty() {
		steps, avoid := len(p.steps), len(p.avoid)
		p.steps, p.avoid = append(p.steps, result.Steps...), append(p.avoid, r.Avoid...)
		r.Avoid = p.avoid[avoid:]
		p.searches = append(p.searches, knownSearch{r, p.steps[steps:], result.Outcome, result.Work})
	}
	return result.Steps
}
