package pathing

import (
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/tick"
	"moonstone/systems/movement"
)

const (
	fieldRadius = 24
	// fieldWork is about what a field costs. One is built when searches for a goal have cost as much,
	// so a goal never costs more than twice what the better choice would have.
	fieldWork = (2*fieldRadius + 1) * (2*fieldRadius + 1)
	// fieldLife is how long fields, and the counts that lead to them, are kept.
	fieldLife = time.Second
	// fieldsMax bounds the fields at one time. Past it, chasers search for themselves.
	fieldsMax = 256
)

type fieldKey struct {
	x, y, z int16
	facet   geo.Facet
	mover   nav.Mover
}

func keyOf(facet geo.Facet, r nav.Request) fieldKey {
	return fieldKey{int16(r.To.X), int16(r.To.Y), int16(r.To.Z), facet, r.Mover}
}

// fields are the shared ways to popular goals.
type fields struct {
	spent   map[fieldKey]int
	built   map[fieldKey]*nav.Field
	pool    []*nav.Field // the first len(built) are in use
	expires tick.Count
}

func (f *fields) expire(clock *tick.Clock) {
	if clock.Now() >= f.expires {
		clear(f.spent)
		clear(f.built)
		f.expires = clock.After(fieldLife)
	}
}

// noteDemand counts the work spent on a goal nearby, and builds its field once that would pay.
func (s *System) noteDemand(facet geo.Facet, r nav.Request, work int) {
	f, key := &s.fields, keyOf(facet, r)
	if r.From.Distance(r.To) > fieldRadius || !s.space.Contains(geo.Place{Point: r.To, Facet: facet}) {
		return
	}
	// One dear search is no crowd.
	f.spent[key] += min(work+searchOverhead, fieldWork/4)
	if f.spent[key] < fieldWork || f.built[key] != nil || len(f.built) == fieldsMax {
		return
	}
	if len(f.built) == len(f.pool) {
		f.pool = append(f.pool, &nav.Field{})
	}
	field := f.pool[len(f.built)]
	s.spend(field.Build(s.space.Facet(facet).Grid, r.To, r.Mover, fieldRadius))
	s.stats.Fields++
	f.built[key] = field
}

// fieldFor is the goal's field, if it has one that suits an NPC with this route, or with none.
func (s *System) fieldFor(route *components.Route, facet geo.Facet, r nav.Request) *nav.Field {
	// A field knows nothing of mobiles, so it would lead an NPC off its detour and back into the crowd.
	keepsToRoute := route != nil && leadsOn(route, r.From) && s.clock.Now() < route.RestUntil
	if keepsToRoute || len(s.fields.built) == 0 || r.From.Distance(r.To) > fieldRadius {
		return nil
	}
	return s.fields.built[keyOf(facet, r)]
}

// followField steps down a field, if a way down is free.
func (s *System) followField(npc ecs.Entity, field *nav.Field, from geo.Point, running bool) bool {
	s.steps = field.Next(from, s.steps[:0])
	for _, d := range s.steps {
		if _, outcome := s.movement.Check(npc, d); outcome == movement.Moved {
			s.movement.Step(npc, d, running)
			return true
		}
	}
	return false
}
