// Package practice lets players use their skills, and has the small parts that the skills' scripts build on.
// See docs/skills.md.
package practice

import (
	"maps"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/lua/script"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/condition"
	"moonstone/systems/movement"
	"moonstone/systems/roster"
	"moonstone/systems/skill"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "practice", Install: install, Lua: declare, Packets: packets}

// System keeps what is left of each use of a skill. Only the stat locks are saved.
type System struct {
	use.Config
	Clock     *tick.Clock
	Condition *condition.System
	Skills    *skill.System
	Combat    *combat.System
	Host      *script.Host

	// BeforeUse refuses a use by an answer of true. Whoever answers so tells the player why, and may change anything.
	BeforeUse event.Question[Use, bool]
	// Unscripted offers the use of a skill that has no script. An answer of true takes it.
	Unscripted event.Question[Use, bool]

	beforeOpen event.Question[opening, bool]
	onStatGain event.Signal[statGain]

	using     *use.System
	statLocks *ecs.Map[statLocks]
	trained   []statGain
	resting   deadlines[statGain]
	waits     deadlines[ecs.Entity]
	nagged    deadlines[ecs.Entity]
	calmed    deadlines[ecs.Entity]
	scales    map[ecs.Entity]scale
	unscale   func() // set while there are scales
	steps     map[ecs.Entity]int
	trances   map[ecs.Entity]trance
	arrows    map[ecs.Entity]*arrow
}

// deadlines is the tick at which each of some states ends.
type deadlines[K comparable] map[K]tick.Count

func (d deadlines[K]) sweep(now tick.Count) {
	maps.DeleteFunc(d, func(_ K, end tick.Count) bool { return end <= now })
}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		using: feature.Get[*use.System](w), statLocks: declareStatLocks(w.Store),
		resting: deadlines[statGain]{}, waits: deadlines[ecs.Entity]{}, nagged: deadlines[ecs.Entity]{}, calmed: deadlines[ecs.Entity]{},
		scales: map[ecs.Entity]scale{}, steps: map[ecs.Entity]int{}, trances: map[ecs.Entity]trance{}, arrows: map[ecs.Entity]*arrow{},
	})))
	s.Skills.OnPractice.Listen(s.train)
	s.using.BeforeReach.Listen(s.snoop)
	s.using.UseItem.Listen(s.staysShut)
	s.Condition.ManaSpeed.Listen(s.manaSpeed)
	s.Condition.OnHiding.Listen(func(e ecs.Entity) { delete(s.steps, e) })
	s.Combat.BeforeAttack.Listen(s.holdsBack)
	s.Combat.OnWound.Listen(func(wound combat.Wound) { delete(s.calmed, wound.Victim) })
	feature.Get[*movement.System](w).BeforeStep.Listen(func(step movement.Stride) bool {
		s.sneak(step)
		return false
	})
	feature.Get[*roster.Roster](w).OnLeave.Listen(func(player ecs.Entity) { delete(s.steps, player) })
	w.EachTick(feature.States, s.growStats, s.sweep)
	w.EachTick(feature.Systems, s.watchTrances)
	w.EachTick(feature.HUD, s.aimArrows)
}

func (s *System) sweep() {
	now := s.Clock.Now()
	if now%s.Clock.Ticks(time.Second) != 0 {
		return
	}
	s.resting.sweep(now)
	s.waits.sweep(now)
	s.nagged.sweep(now)
	s.calmed.sweep(now)
	s.sweepScales(now)
}

// after is the tick that comes so many seconds from now.
func (s *System) after(seconds float64) tick.Count {
	if !(seconds > 0) {
		return s.Clock.Now()
	}
	return s.Clock.After(time.Duration(min(seconds, secondsMax) * float64(time.Second)))
}

// secondsMax is the longest wait, calm or scale.
const secondsMax = 3600
