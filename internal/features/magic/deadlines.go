package magic

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/pet"
	"moonstone/systems/props"
	"moonstone/systems/space"
)

// deadlinesPerTickMax is how many a tick meets. The rest wait for the next.
const deadlinesPerTickMax = 64

// timedKeys is the props that hold a time at which the engine must act.
var timedKeys = [...]string{pet.SummonedKey, armourUntilKey}

type deadline struct {
	of  ecs.Entity
	key string
}

// deadlines is only an index of the saved props, by Unix seconds.
type deadlines struct {
	due    tick.Timers[deadline]
	queued map[deadline]*tick.Timer[deadline]
}

func (s *System) propChanged(change props.Change) {
	switch change.Key {
	case pet.SummonedKey:
		s.schedule(deadline{change.Entity, change.Key})
	case armourUntilKey:
		s.schedule(deadline{change.Entity, change.Key})
		s.showArmour(change.Entity)
	case ownerKey: // or releasing one would free its slots for another
		if s.Pets.IsSummoned(change.Entity) && s.propsOf(change.Entity)[ownerKey] == nil {
			s.Props.Set(change.Entity, pet.SummonedKey, float64(s.Clock.Time().Unix()))
		}
	case armourKey:
		s.showArmour(change.Entity)
	}
}

func (s *System) schedule(d deadline) {
	s.unschedule(d)
	if until, isTime := s.propsOf(d.of)[d.key].(float64); isTime && until < math.MaxUint32 && s.Store.Mobile.Has(d.of) {
		s.queued[d] = s.due.Add(tick.Count(math.Ceil(max(0, until))), d)
	}
}

func (s *System) unschedule(d deadline) {
	s.due.Cancel(s.queued[d])
	delete(s.queued, d)
}

func (s *System) forgetDeadlines(e ecs.Entity) {
	for _, key := range timedKeys {
		s.unschedule(deadline{e, key})
	}
}

func (s *System) restoreDeadlines() {
	for _, e := range s.Store.World.Query(s.Store.Mobile, s.Store.Props).Entities() {
		for _, key := range timedKeys {
			s.schedule(deadline{e, key})
		}
	}
}

func (s *System) meetDeadlines() {
	if s.due.Len() == 0 {
		return
	}
	for range deadlinesPerTickMax {
		d, due := s.due.Pop(tick.Count(s.Clock.Time().Unix()))
		if !due {
			return
		}
		if delete(s.queued, d); d.key == pet.SummonedKey {
			s.dismiss(d.of)
		} else {
			s.showArmour(d.of)
		}
	}
}

func (s *System) showArmour(e ecs.Entity) {
	if s.Store.Playing(e) {
		s.Space.Note(e, space.Vitals)
	}
}
