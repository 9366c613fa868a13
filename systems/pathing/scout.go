package pathing

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

const (
	// patienceMax is how many chunks the scout charts for a search. To prove that there is no way it would have
	// to chart a whole landmass. A near goal gets no fewer, since the bridge to it may be as far.
	patienceMax = 2048
	// packRange is how near each other two searches begin and end, if to give up on one is to give up on both.
	packRange = 16
)

// scouting holds the NPCs whose searches stopped at new land, and are too dear to repeat until they get
// through it. The scout charts the way for the first of them, and its search then rejoins the queue.
type scouting struct {
	waiting  []ecs.Entity
	scout    nav.Scout
	out      bool
	errand   job
	patience int // the chunks that it may yet chart
}

func (s *System) advanceScout() {
	c := &s.scouting
	for !c.out && len(c.waiting) > 0 {
		if c.out = s.prepare(&c.errand, c.waiting[0]); c.out {
			c.scout.Start(s.space.Facet(c.errand.facet).Grid, c.errand.request)
			c.patience = patienceMax
		} else {
			c.waiting = c.waiting[1:]
		}
	}
	if !c.out || s.left <= 0 {
		return
	}
	work, done := c.scout.Advance()
	s.spend(work)
	if c.patience -= nav.FreshMax; !done && c.patience > 0 {
		return
	}
	first := c.waiting[0]
	c.waiting, c.out = c.waiting[1:], false
	if done || !s.giveUp(first) {
		s.queue.waiting = append(s.queue.waiting, first)
	}
	if !done {
		c.waiting = slices.DeleteFunc(c.waiting, s.giveUp)
	}
}

// giveUp ends an NPC's search as a failure if it is much the same as the scout's. That proves nothing, so
// an NPC that still wants the goal searches again after a rest, and gets farther.
func (s *System) giveUp(npc ecs.Entity) bool {
	var own job
	if !s.prepare(&own, npc) {
		return false
	}
	errand, r := &s.scouting.errand, own.request
	near := func(a, b geo.Point) bool { return a.Distance(b) <= packRange }
	if own.facet != errand.facet || r.Mover != errand.request.Mover || !near(r.From, errand.request.From) || !near(r.To, errand.request.To) {
		return false
	}
	route := s.store.Route.Get(npc)
	route.State, route.Steps, route.Next, route.At = components.RouteMissed, route.Steps[:0], 0, r.From
	route.RestUntil, route.RetryAfter = s.clock.After(rest), s.clock.After(rest)
	route.Obstacles = s.space.Facet(own.facet).Obstacles - 1 // as if something had moved since
	s.stats.Searches++
	return true
}
