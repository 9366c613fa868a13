package combat

import (
	"cmp"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/nav"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/report"
)

// Swing has a mobile strike at another now. It reports false if the attacker is frozen, has not
// recovered from its last swing, is out of range, sight or ammunition, or may not fight the other.
func (s *System) Swing(attacker, defender ecs.Entity) bool {
	fight, arms := s.fightOf(attacker), s.Arms(attacker)
	if fight.SwingAt > s.now() || !s.mayFight(attacker, defender) || s.Store.Mobile.Get(attacker).Is(components.Frozen) ||
		!s.reaches(attacker, defender, arms) {
		return false
	}
	fight.SwingAt = s.now() + s.SwingTime(attacker).Milliseconds()
	if arms.ammunition != 0 {
		if spent := s.SpendAmmunition(attacker); !spent {
			s.Store.Fight.Set(attacker, fight)
			s.Speech.Tell(attacker, "You are out of ammunition.")
			return false
		}
	}
	fight.LapseAt = s.now() + s.Rules.Combat.FightSeconds.Duration().Milliseconds()
	s.Store.Fight.Set(attacker, fight)
	s.showSwing(attacker, defender, arms)
	s.noteAttack(attacker, defender)

	at, attack, defence := s.Store.Position.Get(defender).Place(), s.Skills.Points(attacker, arms.skill), s.Skills.Points(defender, s.Arms(defender).skill)
	if !s.Skills.Try(attacker, arms.skill, s.hitChance(attack, defence)) {
		s.Speech.PlaySound(at, arms.missSound)
		return true
	}
	if !s.parries(defender) {
		s.Speech.PlaySound(at, arms.hitSound)
		s.dealBlow(attacker, defender, arms)
	}
	return true
}

func (s *System) hitChance(attack, defence float64) float64 {
	rules := &s.Rules.Combat
	return min(1, (attack+rules.HitSkillBase)/(defence+rules.HitSkillBase)*(rules.HitPercent/100))
}

func (s *System) reaches(attacker, defender ecs.Entity, arms Arms) bool {
	from, to := s.Store.Position.Get(attacker).Place(), s.Store.Position.Get(defender).Point()
	return from.Distance(to) <= arms.reach && (arms.reach > 1 || nav.Arrived(from.Point, to, 1)) && s.Senses.EyeToEye(from, to)
}

// SpendAmmunition takes one arrow or bolt from a player, and reports false if there is none for the
// weapon. An NPC never runs out.
func (s *System) SpendAmmunition(e ecs.Entity) bool {
	if !s.Store.Player.Has(e) {
		return s.Arms(e).ammunition != 0
	}
	_, stack := s.Ammunition(e)
	shot := s.Factory.Transfer()
	shot.Consume(stack, 1)
	return shot.Commit() == factory.Done
}

func (s *System) showSwing(attacker, defender ecs.Entity, arms Arms) {
	if !s.Store.Player.Has(attacker) { // a player's client turns by itself
		s.Movement.Face(attacker, s.Store.Position.Get(defender).Point())
	}
	swing := report.Swing{Attacker: attacker, Defender: defender}
	s.Outbox.To(attacker, swing)
	s.Outbox.To(defender, swing)
	s.animateAttack(attacker, arms)
	s.playCry(attacker, template.SoundAttack)
	if arms.missile != 0 {
		s.Effects.Moving(attacker, defender, effect.Of(arms.missile))
	}
}

// dealBlow deals a blow that has hit.
func (s *System) dealBlow(attacker, defender ecs.Entity, arms Arms) {
	s.Skills.Check(attacker, tactics, 0, float64(s.Rules.Skills.TacticsBelow))
	s.Skills.Check(attacker, anatomy, 0, float64(s.Rules.Skills.TacticsBelow))
	t, stream, armour := s.Kinds.Mobile(attacker), s.Store.Random.Get(attacker), s.Armour(defender)
	least, most := s.OwnDamage(cmp.Or(arms.Item, attacker))
	percent := s.damagePercent(attacker, arms)
	damage := stream.Between(scaled(least, percent), scaled(most, percent))
	if t != nil && arms.Weapon == nil && !components.ValueOf(s.Store.Ratings, attacker).HasDamage {
		damage = scaled(t.Damage.Roll(stream), percent)
	}
	stopped := func(percent float64) int { return int(float64(armour) * percent / 100) }
	damage -= stream.Between(stopped(s.Rules.Combat.ArmorPercentMin), stopped(s.Rules.Combat.ArmorPercentMax))
	bleeds := t != nil && t.BleedChance.Set && stream.IntN(100) < t.BleedChance.Value
	blow := Wound{defender, attacker, s.resisted(defender, damage, template.Physical), template.Physical}
	dealt := s.propose(blow)
	if dealt.Damage == 0 && blow.Damage > 0 {
		return
	}
	if bleeds {
		s.bleed(defender, attacker)
	}
	s.spillBlood(defender)
	dealt.Damage = s.wound(dealt)
	s.OnBlow.Emit(dealt)
}
