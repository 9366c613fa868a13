package magic

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/dialog"
	"moonstone/systems/report"
	"moonstone/systems/target"
)

// The client's texts.
const wrongTarget, tooFar, unseen = 501857, 500446, 500237

// endDelay goes on to the cursor or, if the target is known, past it.
func (s *System) endDelay(c *caster) {
	c.readyAt = s.after(s.Rules.Magic.RecoverySeconds)
	if !s.stillAble(c) {
		return
	}
	if c.aimed || c.Spell.Target == template.TargetNone {
		s.resolve(c)
		return
	}
	attempt := c.attempt
	isOn := func() bool { return c.attempt == attempt && c.phase == atCursor }
	cancel := func(dialog.Reason) {
		if isOn() {
			s.fail(c, Canceled)
		}
	}
	c.phase = atCursor
	s.Speech.Tell(c.Caster, c.Spell.Prompt)
	asked := s.Targets.Ask(c.Caster, target.Cursor{
		Location: c.Spell.Target == template.TargetLocation, Intent: intentOf(c.Spell), Reach: s.Rules.Magic.Range, OnCancel: cancel,
		OnPick: func(pick target.Pick) {
			if isOn() && s.stillAble(c) {
				c.Target = Target{pick.Entity, pick.Place}
				s.resolve(c)
			}
		},
	})
	if !asked {
		cancel(dialog.Disconnected)
	}
}

func intentOf(spell *template.Spell) report.Intent {
	switch {
	case spell.Harmful:
		return report.Harmful
	case spell.Target == template.TargetMobile:
		return report.Helpful
	}
	return report.Neutral
}

// stillAble ends a cast whose caster has been frozen meanwhile, or whose spell a reload has taken away.
func (s *System) stillAble(c *caster) bool {
	switch spell := s.Spells().Numbered(c.Spell.Number); {
	case !s.works(spell) || spell.ID != c.Spell.ID:
		s.refuse(c, disabled)
	case s.Store.Mobile.Get(c.Caster).Is(components.Frozen):
		s.refuse(c, frozen)
	default:
		c.Spell = spell
		return true
	}
	return false
}

// aim checks a cast's target and finds its place. It gives what is wrong, or 0.
func (s *System) aim(cast *Cast) (cliloc uint32) {
	kind, at, from := cast.Spell.Target, &cast.Target, s.placeOf(cast.Caster)
	if kind == template.TargetNone {
		*at = Target{Place: from}
		return 0
	}
	if !at.Entity.IsZero() {
		holder := s.Inventory.Holder(at.Entity)
		if !s.Store.Position.Has(holder) || !s.perceives(cast.Caster, at.Entity) {
			return unseen
		}
		if holder != at.Entity && holder != cast.Caster && s.Store.Mobile.Has(holder) {
			return wrongTarget
		}
		at.Place = s.placeOf(holder)
	}
	switch {
	case kind == template.TargetMobile && !s.Store.Mobile.Has(at.Entity), kind == template.TargetItem && !s.Store.Item.Has(at.Entity):
		return wrongTarget
	case !from.Within(at.Place, s.Rules.Magic.Range) || !s.Space.Contains(at.Place):
		return tooFar
	case !s.Targets.Sees(cast.Caster, target.Pick{Entity: at.Entity, Place: at.Place}):
		return unseen
	case kind == template.TargetLocation:
		at.Entity = ecs.Entity{}
	}
	return 0
}

func (s *System) perceives(caster, e ecs.Entity) bool {
	if s.Store.Player.Has(caster) {
		return caster == e || s.Reach.Perceives(caster, e)
	}
	return s.Kinds.Shows(caster, e)
}
