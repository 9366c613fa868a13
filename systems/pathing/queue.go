package pathing

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/prefetch"
)

// wave is how many queued searches the workers take between two looks at the budget. It is fixed,
// so that what gets done in a tick does not depend on the number of workers.
const wave = 4

// queue holds the NPCs whose searches wait, oldest first. Each is in it at most once, so the
// population bounds it.
type queue struct {
	waiting  []ecs.Entity
	jobs     [wave]job
	searchAt func(worker, job int)
	wanted   prefetch.List
}

type job struct {
	npc     ecs.Entity
	facet   geo.Facet
	request nav.Request
	result  nav.Result
}

// Tick gives what is left of the budget to the queued searches, and starts the next tick's. A
// search that overdraws the budget is paid for by the ticks that follow.
func (s *System) Tick() {
	s.advanceScout()
	q := &s.queue
	for warm := 0; s.left > 0 && s.charted < chartedMax && len(q.waiting) > 0; {
		if warm <= 0 {
			warm = s.warmQueue()
		}
		count := 0
		for ; count < wave && len(q.waiting) > 0; warm-- {
			if s.prepare(&q.jobs[count], q.waiting[0]) {
				count++
			}
			q.waiting = q.waiting[1:]
		}
		s.workers.Each(count, 1, q.searchAt)
		for _, done := range q.jobs[:count] {
			switch s.account(done.facet, &done.result); {
			case done.result.Outcome != nav.Uncharted:
				s.noteDemand(done.facet, done.request, done.result.Work)
				s.adopt(s.store.Route.Get(done.npc), done.request.From, done.result)
			case done.result.Work > quickWork:
				s.scouting.waiting = append(s.scouting.waiting, done.npc)
			default:
				q.waiting = append(q.waiting, done.npc)
			}
		}
	}
	s.left, s.charted = min(s.left+s.budget, s.budget), 0
	s.fields.expire(s.clock)
}

// warmQueue fetches what the next few searches will need, and gives how many those are.
func (s *System) warmQueue() int {
	const most = 32
	q := &s.queue
	next := q.waiting[:min(len(q.waiting), most)]
	for _, npc := range next {
		prefetch.Want(&q.wanted, s.store.Route.Get(npc))
		prefetch.Want(&q.wanted, s.store.Position.Get(npc))
	}
	q.wanted.Fetch()
	for _, npc := range next {
		if route, at := s.store.Route.Get(npc), s.store.Position.Get(npc); route != nil && at != nil {
			s.space.Facet(at.Facet).Grid.WantRoute(&q.wanted, at.Point(), route.Goal.Point, s.kinds.Mover(s.store.Mobile.Get(npc)))
			prefetch.WantAll(&q.wanted, route.Steps[:cap(route.Steps)])
		}
	}
	q.wanted.Fetch()
	return len(next)
}

// prepare fills in the search that an NPC wants now, if it still wants one.
func (s *System) prepare(j *job, npc ecs.Entity) bool {
	route, at := s.store.Route.Get(npc), s.store.Position.Get(npc)
	if route == nil {
		return false
	}
	if at == nil || at.Facet != route.Goal.Facet {
		route.State = components.RouteNone
		return false
	}
	j.npc, j.facet = npc, at.Facet
	j.request = nav.Request{From: at.Point(), To: route.Goal.Point, Within: route.Within, Mover: s.kinds.Mover(s.store.Mobile.Get(npc)), Wary: true}
	return true
}

func (s *System) searchQueued(worker, i int) {
	j := &s.queue.jobs[i]
	j.result = s.searchers[worker].Find(s.space.Facet(j.facet).Grid, j.request, j.result.Steps)
}
