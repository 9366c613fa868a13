package magic

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
)

const evaluatingIntelligence, magery template.Skill = 16, 25

// The client's texts.
const lacksReagents, fizzles, cannotHarm = 502630, 502632, 1001018

// resolve takes a cast from its target to its script. No script is running.
func (s *System) resolve(c *caster) {
	c.phase = resolving
	aimedAt, attempt := c.Target, c.attempt
	if !s.mayStrike(c) {
		return
	}
	if s.BeforeEffect.Heard() || s.scripts.checks(c.Spell) {
		refused := s.BeforeEffect.Ask(c.Cast) || c.phase == resolving && !s.scripts.allows(c.Cast)
		if c.attempt != attempt || c.phase != resolving {
			return
		}
		if refused || !s.Store.Position.Has(c.Caster) {
			s.fail(c, Refused)
			return
		}
		if c.Target = aimedAt; !s.mayStrike(c) { // a script may have changed anything
			return
		}
	}
	if refusal := s.takeReagents(c.Cast); refusal != 0 {
		s.refuse(c, refusal)
		return
	}
	if !s.succeeds(c.Cast) || !c.Scroll.IsZero() && !s.Carry.Consume(c.Scroll, 1) {
		s.fizzle(c)
		return
	}
	stats := *s.Store.Stats.Get(c.Caster)
	stats.Mana.Now -= int32(c.Spell.Cost.Mana)
	s.Condition.SetStats(c.Caster, stats)
	c.phase = idle
	cast := s.land(c.Cast)
	s.OnCast.Emit(cast)
	s.scripts.cast(cast)
}

// mayStrike ends a cast that has a bad target, or has lost its scroll.
func (s *System) mayStrike(c *caster) bool {
	switch refusal := s.aim(&c.Cast); {
	case refusal != 0:
		s.refuse(c, refusal)
	case !c.Scroll.IsZero() && (!s.inPack(c.Caster, c.Scroll) || s.OnScroll(c.Scroll) != c.Spell):
		s.fizzle(c)
	case c.Spell.Harmful && c.Spell.Target == template.TargetMobile && !s.Combat.Vulnerable(c.Target.Entity):
		s.refuse(c, cannotHarm)
	default:
		return true
	}
	return false
}

// takeReagents takes all or none, and none from one who is short of mana. It gives what is lacking, or 0.
func (s *System) takeReagents(cast Cast) (cliloc uint32) {
	if !s.hasMana(cast) {
		return lacksMana
	}
	if !s.Rules.Magic.Reagents || !cast.Scroll.IsZero() || !s.Store.Player.Has(cast.Caster) {
		return 0
	}
	t, pack := s.Factory.Transfer(), s.Inventory.Worn(cast.Caster, template.LayerBackpack)
	for _, reagent := range cast.Spell.Reagents {
		wanted := reagent.Amount
		for item := range s.Inventory.Carried(pack) {
			if int(s.Store.Item.Get(item).Graphic) != reagent.Item.Graphic || len(s.Inventory.Contents(item)) > 0 || s.Inventory.LockedAway(item) {
				continue
			}
			if taken := min(wanted, t.Left(item)); taken > 0 {
				t.Consume(item, taken)
				wanted -= taken
			}
		}
		if wanted > 0 {
			t.Refuse(factory.Missing)
		}
	}
	if t.Commit() != factory.Done {
		return lacksReagents
	}
	return 0
}

func (s *System) succeeds(cast Cast) bool {
	e, least := cast.Caster, cast.Spell.Cost.BookSkill
	if !cast.Scroll.IsZero() {
		least = cast.Spell.Cost.ScrollSkill
	}
	if s.Store.Player.Has(e) { // only so that it may grow
		s.Skills.Check(e, evaluatingIntelligence, 0, float64(s.Condition.SkillsOf(e).Get(uint8(evaluatingIntelligence)).Cap)/10)
	}
	return s.Skills.Check(e, magery, least, least+s.Rules.Magic.SkillSpan)
}

func (s *System) fizzle(c *caster) {
	s.tell(c.Caster, fizzles)
	s.showOn(c.Caster, fizzleGraphic)
	s.Speech.PlaySound(s.placeOf(c.Caster), fizzleSound)
	s.fail(c, Fizzled)
}

// land has the law judge a spell on another mobile, and gives the cast as any reflection leaves it.
func (s *System) land(cast Cast) Cast {
	switch other := cast.Target.Entity; {
	case cast.Spell.Target != template.TargetMobile || other == cast.Caster:
	case !cast.Spell.Harmful:
		s.Combat.Law.Aid(cast.Caster, other)
	default:
		if s.Combat.Aggress(cast.Caster, other); cast.Spell.Reflectable && s.reflects(other) {
			cast.Reflector, cast.Target = other, Target{cast.Caster, s.placeOf(cast.Caster)}
		}
	}
	return cast
}

func (s *System) inPack(e, item ecs.Entity) bool {
	pack := s.Inventory.Worn(e, template.LayerBackpack)
	return !pack.IsZero() && s.Store.Item.Has(item) && s.Inventory.Within(item, pack) && !s.Inventory.LockedAway(item)
}
