package practice

import (
	"maps"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/systems/movement"
)

// The client's texts.
const revealed, atPeace, tranceBroken = 500814, 501846, 500134

// sneak spends a hidden player's step. In a shard that teaches neither hiding nor stealth, only a
// player who was given steps can run out of them.
func (s *System) sneak(step movement.Stride) {
	mobile := s.Store.Mobile.Get(step.Player)
	if !mobile.Is(components.Hidden) || mobile.Is(components.Dead) || mobile.IsStaff() {
		return
	}
	switch left, counted := s.steps[step.Player]; {
	case left > 0 && !step.Running:
		s.steps[step.Player]--
	case counted || s.isUsable(hiding) || s.isUsable(stealth):
		s.Condition.Mark(step.Player, components.Hidden, false)
		s.Speech.TellCliloc(step.Player, revealed, "")
	}
}

// trance speeds a mobile's mana for as long as it stays at a place, and loses neither hits nor mana.
type trance struct {
	factor     float64
	at         geo.Place
	hits, mana int32
}

func (s *System) enterTrance(e ecs.Entity, factor float64) {
	stats := s.Store.Stats.Get(e)
	s.trances[e] = trance{factor, s.Store.Position.Get(e).Place(), stats.Hits.Now, stats.Mana.Now}
}

func (s *System) breakTrance(e ecs.Entity) {
	if _, entranced := s.trances[e]; entranced {
		delete(s.trances, e)
		s.Speech.TellCliloc(e, tranceBroken, "")
	}
}

// watchTrances looks at the numbers, and so need not hear of each way to move, to be hurt or to spend mana.
func (s *System) watchTrances() {
	for e, t := range s.trances {
		switch stats := s.Store.Stats.Get(e); {
		case !s.Condition.IsAlive(e):
			delete(s.trances, e)
		case s.Store.Position.Get(e).Place() != t.at || stats.Hits.Now < t.hits || stats.Mana.Now < t.mana || !s.Combat.Target(e).IsZero():
			s.breakTrance(e)
		case stats.Mana.Now >= stats.Mana.Max:
			delete(s.trances, e)
			s.Speech.TellCliloc(e, atPeace, "")
		default:
			s.enterTrance(e, t.factor)
		}
	}
}

func (s *System) manaSpeed(e ecs.Entity) float64 {
	speed := 1.0
	if s.Kinds.Catalog().Skills != nil {
		speed += s.Skills.Points(e, meditation) * s.Skills.Rules.Regeneration.MeditationPercent / 100 / 100
	}
	if t, entranced := s.trances[e]; entranced {
		speed *= t.factor
	}
	return speed
}

// isCalm is false for one who strikes back at an attack.
func (s *System) isCalm(e ecs.Entity) bool {
	return s.calmed[e] > s.Clock.Now() && s.Combat.Target(e).IsZero()
}

func (s *System) holdsBack(attacker ecs.Entity) bool {
	calm := s.isCalm(attacker)
	if calm {
		s.Speech.Tell(attacker, "You are too much at peace to begin a fight.")
	}
	return calm
}

// scale multiplies all of a mobile's skills until a tick.
type scale struct {
	factor float64
	until  tick.Count
}

func (s *System) scaleOf(e ecs.Entity) float64 {
	if own := s.scales[e]; own.until > s.Clock.Now() {
		return own.factor
	}
	return 1
}

// setScale listens only while there is a scale, since each blow asks for several skills.
func (s *System) setScale(e ecs.Entity, own scale) {
	if s.scales[e] = own; s.unscale == nil {
		s.unscale = s.Skills.Scale.Listen(s.scaleOf)
	}
}

func (s *System) sweepScales(now tick.Count) {
	maps.DeleteFunc(s.scales, func(_ ecs.Entity, own scale) bool { return own.until <= now })
	if len(s.scales) == 0 && s.unscale != nil {
		s.unscale()
		s.unscale = nil
	}
}
