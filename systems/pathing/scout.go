package pathing

import (
	"moonstone/engine/ecs"
	"moonstone/engine/nav"
)

// scouting holds the NPCs whose searches stopped at new land, and are too dear to repeat until they get
// through it. The scout charts the way for the first of them, and its search then rejoins the queue.
type scouting struct {
	waiting []ecs.Entity
	scout   nav.Scout
	out     bool
}

func (s *System) advanceScout() {
	c := &s.scouting
	for !c.out && len(c.waiting) > 0 {
		var j job
		if c.out = s.prepare(&j, c.waiting[0]); c.out {
			c.scout.Start(s.space.Facet(j.facet).Grid, j.request)
		} else {
			c.waiting = c.waiting[1:]
		}
	}
	if !c.out || s.left <= 0 {
		return
	}
	work, done := c.scout.Advance()
	if s.spend(work); done {
		s.queue.waiting, c.waiting, c.out = append(s.queue.waiting, c.waiting[0]), c.waiting[1:], false
	}
}
