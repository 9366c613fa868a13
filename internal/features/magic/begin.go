package magic

import (
	"math"
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/movement"
)

// The client's texts.
const (
	rooted, notInBook, concentrationLost = 500111, 500015, 500641
	disabled, lacksMana                  = 502345, 502625
	stillCasting, frozen, recovering     = 502642, 502643, 502644
	dead, notInPack                      = 1019048, 1042001
)

type phase uint8

const (
	idle phase = iota
	inDelay
	atCursor
	resolving
)

// caster is the state of a mobile that casts, or has done so. It is no component, since adding and removing
// one for each spell would move the mobile from table to table.
type caster struct {
	Cast
	phase phase
	// attempt counts its casts, so that whoever has let a script run can tell whether theirs is still on.
	attempt uint32
	// aimed is set if Target was named at the start, and so there is no cursor.
	aimed                    bool
	beganAt, endsAt, readyAt tick.Count
	timer                    *tick.Timer[*caster]
}

func (s *System) phaseOf(e ecs.Entity) phase {
	if c := s.casters[e]; c != nil {
		return c.phase
	}
	return idle
}

// IsCasting reports whether a mobile is in a spell's delay, or at its cursor.
func (s *System) IsCasting(e ecs.Entity) bool { return s.phaseOf(e) != idle }

// Cast begins a spell from a player's book, or from an NPC's head, and reports whether it did. A nil
// spell is one that no book has. With no target, a player gets a cursor; an NPC aims a harmful spell at
// whom it fights, and any other at itself.
func (s *System) Cast(e ecs.Entity, spell *template.Spell, at *Target) bool {
	if spell == nil || s.Store.Player.Has(e) && s.FindBook(e, spell).IsZero() {
		s.tell(e, notInBook)
		return false
	}
	return s.begin(Cast{Caster: e, Spell: spell}, at)
}

// CastScroll is Cast from a scroll in the backpack.
func (s *System) CastScroll(e, scroll ecs.Entity, at *Target) bool {
	spell := s.OnScroll(scroll)
	if spell == nil {
		return false
	}
	if !s.inPack(e, scroll) {
		s.tell(e, notInPack)
		return false
	}
	return s.begin(Cast{Caster: e, Spell: spell, Scroll: scroll}, at)
}

func (s *System) begin(cast Cast, at *Target) bool {
	e := cast.Caster
	if s.BeforeCast.Heard() && s.Condition.IsAlive(e) && s.BeforeCast.Ask(cast) || !s.Store.Position.Has(e) {
		return false
	}
	if refusal, refused := s.refusal(cast); refused {
		if refusal != 0 {
			s.tell(e, refusal)
		}
		return false
	}
	isPlayer := s.Store.Player.Has(e)
	switch {
	case at != nil:
		cast.Target = *at
	case isPlayer:
	case cast.Spell.Harmful && cast.Spell.Target != template.TargetNone:
		if cast.Target.Entity = s.Combat.Target(e); cast.Target.Entity.IsZero() {
			return false
		}
	default:
		cast.Target.Entity = e
	}
	c := s.casters[e]
	if c == nil {
		c = &caster{}
		s.casters[e] = c
	}
	*c = caster{
		Cast: cast, phase: inDelay, attempt: c.attempt + 1, aimed: at != nil || !isPlayer,
		beganAt: s.Clock.Now(), endsAt: s.Clock.After(cast.Spell.Cost.Delay),
	}
	s.Condition.Mark(e, components.Hidden, false)
	s.sayMantra(cast)
	s.gesture(c)
	return true
}

// refusal is why a mobile cannot begin. The text is 0 where there is no need to say.
func (s *System) refusal(cast Cast) (cliloc uint32, refused bool) {
	e := cast.Caster
	c, mobile := s.casters[e], s.Store.Mobile.Get(e)
	switch {
	case mobile.Is(components.Dead):
		return dead, true
	case c != nil && c.phase == inDelay:
		return stillCasting, true
	case c != nil && c.phase != idle:
		return 0, true
	case !s.works(cast.Spell):
		return disabled, true
	case mobile.Is(components.Frozen):
		return frozen, true
	case c != nil && c.readyAt > s.Clock.Now():
		return recovering, true
	case !s.hasMana(cast):
		return lacksMana, true
	}
	return 0, false
}

func (s *System) works(spell *template.Spell) bool {
	return spell != nil && spell.Enabled && s.scripts != nil && s.scripts.has(spell)
}

func (s *System) hasMana(cast Cast) bool {
	return int(s.Store.Stats.Get(cast.Caster).Mana.Now) >= cast.Spell.Cost.Mana
}

func (s *System) queueOf(e ecs.Entity) *tick.Timers[*caster] {
	if s.Store.Player.Has(e) {
		return &s.players
	}
	return &s.npcs
}

// Tick goes on with the casts whose delays are over. The NPCs' have a turn of the scripts, and the rest wait.
func (s *System) Tick() {
	if s.players.Len()+s.npcs.Len() == 0 {
		return
	}
	for _, queue := range [...]*tick.Timers[*caster]{&s.players, &s.npcs} {
		for over := s.scripts.BeginTurn(); !over(); {
			c, due := queue.Pop(s.Clock.Now())
			if !due {
				break
			}
			if c.timer = nil; !s.Store.Position.Has(c.Caster) {
				s.fail(c, Canceled)
			} else if c.endsAt > s.Clock.Now() {
				s.gesture(c)
			} else {
				s.endDelay(c)
			}
		}
	}
}

// after is the tick so many seconds on, which for 0 is this one.
func (s *System) after(seconds float64) tick.Count {
	if seconds == 0 {
		return s.Clock.Now()
	}
	return s.Clock.After(time.Duration(seconds * float64(time.Second)))
}

// Cancel ends a cast in silence, and reports whether there was one.
func (s *System) Cancel(e ecs.Entity) bool {
	was := s.phaseOf(e)
	if was == idle {
		return false
	}
	if s.fail(s.casters[e], Canceled); was == atCursor {
		s.Targets.Cancel(e)
	}
	return true
}

// Disturb ruins a spell in its delay, if the rules let damage do so. The earlier it comes, the longer the recovery.
func (s *System) Disturb(e ecs.Entity) {
	rules := &s.Rules.Magic
	if !rules.DisturbNPCs && !s.Store.Player.Has(e) {
		return
	}
	c := s.casters[e]
	if c == nil || c.phase != inDelay || c.Spell.Circle < rules.DisturbCircle {
		return
	}
	done := min(1, float64(s.Clock.Now()-c.beganAt)/float64(c.endsAt-c.beganAt))
	c.readyAt = s.after(max(rules.DisturbedSecondsMin, rules.DisturbedSecondsMax*(1-math.Sqrt(done))))
	s.tell(e, concentrationLost)
	s.fail(c, Disturbed)
}

func (s *System) fail(c *caster, why Reason) {
	s.queueOf(c.Caster).Cancel(c.timer)
	c.phase, c.timer = idle, nil
	s.OnFailure.Emit(Failure{c.Cast, why})
}

func (s *System) refuse(c *caster, cliloc uint32) {
	s.tell(c.Caster, cliloc)
	s.fail(c, Refused)
}

func (s *System) forget(e ecs.Entity) {
	if s.Store.Mobile.Has(e) {
		s.Cancel(e)
		delete(s.casters, e)
		s.forgetDeadlines(e)
	}
}

// roots refuses a player's step during a delay.
func (s *System) roots(step movement.Stride) bool {
	refused := s.players.Len() > 0 && s.Rules.Magic.RootsCaster && s.phaseOf(step.Player) == inDelay
	if refused {
		s.tell(step.Player, rooted)
	}
	return refused
}
