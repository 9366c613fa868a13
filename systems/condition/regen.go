package condition

import (
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/space"
)

// beat is how often a mobile with a pool that is not full is looked at.
const beat = time.Second

// rates is the seconds that a point of each pool takes to come back, and the prop that says otherwise.
var rates = [...]struct {
	prop    string
	seconds float64
}{{"regen.hits", 5}, {"regen.mana", 4}, {"regen.stamina", 3}}

// progress is the seconds that have gone towards the next point of each pool.
type progress [len(rates)]float64

func poolsOf(stats *components.Stats) [len(rates)]*components.Pool {
	return [...]*components.Pool{&stats.Hits, &stats.Mana, &stats.Stamina}
}

func (s *System) needsMending(e ecs.Entity) bool {
	stats := s.store.Stats.Get(e)
	return s.IsAlive(e) && (stats.Hits.Now < stats.Hits.Max || stats.Mana.Now < stats.Mana.Max || stats.Stamina.Now < stats.Stamina.Max)
}

// Mend starts the regeneration of a mobile that needs it.
func (s *System) Mend(e ecs.Entity) {
	if _, already := s.mending[e]; !already && s.needsMending(e) {
		s.mending[e] = progress{}
		s.beats.Add(s.clock.After(beat), e)
	}
}

func (s *System) regenerate() {
	for _, change := range s.space.Changes() {
		if change.What&space.Jumped != 0 && !change.Placed { // a player who has come back
			s.Mend(change.Entity)
		}
	}
	for {
		e, due := s.beats.Pop(s.clock.Now())
		switch {
		case !due:
			return
		case !s.needsMending(e):
			delete(s.mending, e)
			continue
		case s.space.Awake(s.store.Position.Get(e).Place()):
			s.recuperate(e)
		}
		s.beats.Add(s.clock.After(beat), e)
	}
}

func (s *System) recuperate(e ecs.Entity) {
	stats, towards := *s.store.Stats.Get(e), s.mending[e]
	for i, pool := range poolsOf(&stats) {
		seconds, set := s.props.Get(e, rates[i].prop).(float64)
		if !set {
			seconds = rates[i].seconds
		}
		if pool.Now >= pool.Max || !(seconds > 0) || pool == &stats.Hits && s.store.Ailments.Has(e) {
			towards[i] = 0
			continue
		}
		towards[i] += beat.Seconds()
		if points := int32(min(towards[i]/seconds, float64(pool.Max))); points > 0 {
			pool.Now += points
			towards[i] -= float64(points) * seconds
		}
	}
	s.mending[e] = towards
	s.SetStats(e, stats)
}
