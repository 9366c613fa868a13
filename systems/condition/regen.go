package condition

import (
	"cmp"
	"time"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/space"
)

const (
	// regenInterval is how often a mobile with a pool that is not full is looked at, while it is awake.
	regenInterval = time.Second
	// regenPerTickMax is how many a tick looks at. The rest wait, and lose nothing by it.
	regenPerTickMax = 2048
)

// rateProps is the props that say how many seconds a point of each pool takes to come back, in place of the rules.
var rateProps = [...]string{"regen.hits", "regen.mana", "regen.stamina"}

// progress is the seconds that had gone towards the next point of each pool, at a tick.
type progress struct {
	seconds [len(rateProps)]float64
	at      tick.Count
}

func poolsOf(stats *components.Stats) [len(rateProps)]*components.Pool {
	return [...]*components.Pool{&stats.Hits, &stats.Mana, &stats.Stamina}
}

func (s *System) needsRegeneration(e ecs.Entity) bool {
	stats := s.store.Stats.Get(e)
	return s.IsAlive(e) && (stats.Hits.Now < stats.Hits.Max || stats.Mana.Now < stats.Mana.Max || stats.Stamina.Now < stats.Stamina.Max) &&
		s.space.Awake(s.store.Position.Get(e).Place())
}

// Regenerating is how many mobiles are awake and have a pool that is not full.
func (s *System) Regenerating() int { return len(s.regenerating) }

// StartRegeneration does nothing for a mobile that needs none. One that sleeps starts when it wakes.
func (s *System) StartRegeneration(e ecs.Entity) {
	if _, already := s.regenerating[e]; !already && s.needsRegeneration(e) {
		s.regenerating[e] = progress{at: s.clock.Now()}
		s.regenQueue.Add(s.clock.After(regenInterval), e)
	}
}

func (s *System) regenerate() {
	for _, change := range s.space.Changes() {
		if change.What&space.Jumped != 0 && !change.Placed { // a player who has come back
			s.StartRegeneration(change.Entity)
		}
	}
	for range regenPerTickMax {
		e, due := s.regenQueue.Pop(s.clock.Now())
		switch {
		case !due:
			return
		case !s.needsRegeneration(e):
			delete(s.regenerating, e)
		default:
			s.regeneratePools(e)
			s.regenQueue.Add(s.clock.After(regenInterval), e)
		}
	}
}

func (s *System) regeneratePools(e ecs.Entity) {
	stats, last := *s.store.Stats.Get(e), s.regenerating[e]
	towards, passed := last.seconds, time.Duration(s.clock.Now()-last.at)*s.clock.Interval()
	rules := &s.Rules.Regeneration
	rates := [...]float64{rules.HitsSeconds, rules.ManaSeconds, rules.StaminaSeconds}
	for i, pool := range poolsOf(&stats) {
		seconds, set := s.props.Get(e, rateProps[i]).(float64)
		if !set {
			seconds = rates[i]
		}
		if pool.Now >= pool.Max || !(seconds > 0) || pool == &stats.Hits && s.store.Ailments.Has(e) {
			towards[i] = 0
			continue
		}
		speed := 1.0
		if pool == &stats.Mana {
			speed = cmp.Or(s.ManaSpeed.Ask(e), speed)
		}
		towards[i] += passed.Seconds() * speed
		if points := int32(min(towards[i]/seconds, float64(pool.Max))); points > 0 {
			pool.Now += points
			towards[i] -= float64(points) * seconds
		}
	}
	s.regenerating[e] = progress{towards, s.clock.Now()}
	s.SetStats(e, stats)
}
