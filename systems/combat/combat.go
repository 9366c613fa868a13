// Package combat runs fights: who has whom for a target, the swings, and the wounds. It moves
// nobody: players and scripts do the walking.
package combat

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/condition"
	"moonstone/systems/death"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/movement"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/sense"
	"moonstone/systems/skill"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

const (
	// fightRangeMax is the most tiles between two who fight.
	fightRangeMax = sense.RangeMax
	// passiveProp, if true, keeps a mobile from striking back.
	passiveProp = "combat.passive"
)

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Movement  *movement.System
	Condition *condition.System
	Props     *props.System
	Senses    *sense.Senses
	Speech    *speech.System
	Effects   *effect.System
	Outbox    *report.Outbox
	Skills    *skill.System
	Law       *law.System
	Death     *death.System
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// Wound is a loss of hits. The attacker may be the zero Entity.
type Wound struct {
	Victim, Attacker ecs.Entity
	Damage           int
	Element          template.Element
}

// Healing is a gain of hits.
type Healing struct {
	Mobile ecs.Entity
	Hits   int
}

// System runs the fights. Its cost follows the mobiles that are fighting, poisoned or bleeding.
type System struct {
	Config
	// BeforeWound may change a wound's Damage, or cancel it by an answer of true. Its listeners may change anything.
	BeforeWound event.Question[*Wound, bool]
	// OnHeal tells of Heal, if that gave any hits.
	OnHeal event.Signal[Healing]
	// OnWound comes before the victim dies of it. It may come inside a script's call, so its listeners
	// may post hooks but not ask them.
	OnWound event.Signal[Wound]
	// OnBlow follows the wound of a swing, with the hits lost. Its listeners may change anything.
	OnBlow event.Signal[Wound]
	// ExtraArmour asks what a mobile has besides its hide and what it wears. Workers may ask.
	ExtraArmour event.Question[ecs.Entity, int]
	// BeforeAttack refuses an Attack by an answer of true about the attacker, who may still strike back.
	BeforeAttack event.Question[ecs.Entity, bool]
	// OnParry tells of a shield that has stopped a blow.
	OnParry event.Signal[ecs.Entity]
	// OnCallOff tells of each mobile whose attack is ended lest it become a crime.
	OnCallOff event.Signal[ecs.Entity]
	// OnAilment is told of a mobile whose poison or bleeding has begun, gone on or ended.
	OnAilment event.Signal[ecs.Entity]

	// Deprecated: listen to OnWound.
	Hit []func(victim, attacker ecs.Entity, damage int)

	fighters, ailing *ecs.Query
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	store := config.Store
	s := &System{Config: config, fighters: store.World.Query(store.Fight), ailing: store.World.Query(store.Ailments, store.Position)}
	s.Death.OnDying.Listen(func(k death.Killing) {
		s.Stop(k.Victim)
		s.Cure(k.Victim)
		s.Store.Ailments.Remove(k.Victim)
		s.playCry(k.Victim, template.SoundDeath)
	})
	s.forwardToCallbacks()
	return s
}

func (s *System) now() int64 { return s.Clock.Time().UnixMilli() }

func (s *System) fightOf(e ecs.Entity) components.Fight {
	return components.ValueOf(s.Store.Fight, e)
}

// Target is the living mobile that e fights, or the zero Entity. Workers may ask.
func (s *System) Target(e ecs.Entity) ecs.Entity {
	if target := s.Store.Find(s.fightOf(e).Target); s.Condition.IsAlive(target) {
		return target
	}
	return ecs.Entity{}
}

// vulnerable reports whether e is a living mobile in the world that is neither invulnerable nor staff.
func (s *System) vulnerable(e ecs.Entity) bool {
	mobile := s.Store.Mobile.Get(e)
	return s.Condition.IsAlive(e) && !mobile.IsStaff() && template.Notoriety(mobile.Notoriety) != template.Invulnerable
}

func (s *System) mayFight(attacker, target ecs.Entity) bool {
	return attacker != target && s.Condition.IsAlive(attacker) && s.vulnerable(target) &&
		!s.Store.Mobile.Get(target).Is(components.Hidden) &&
		s.Store.Position.Get(attacker).Place().Within(s.Store.Position.Get(target).Place(), fightRangeMax)
}

// Attack puts a mobile in war mode with a target. It reports false if either is dead, or the target
// is hidden, far away or not vulnerable, and for a pet whose defence of its master would be a crime.
func (s *System) Attack(attacker, target ecs.Entity) bool {
	if !s.mayFight(attacker, target) || s.defendsUnlawfully(attacker, target) || s.BeforeAttack.Ask(attacker) {
		return false
	}
	if s.Target(attacker) != target {
		s.engage(attacker, target)
		s.noteAttack(attacker, target)
	}
	return true
}

func (s *System) engage(attacker, target ecs.Entity) {
	fight := s.fightOf(attacker)
	fight.Target, fight.LapseAt = s.Store.SerialOf(target), s.now()+s.Rules.Combat.FightSeconds.Duration().Milliseconds()
	s.Store.Fight.Set(attacker, fight)
	s.Condition.SetWarMode(attacker, true)
	s.Outbox.To(attacker, report.Opponent{Target: target})
	s.playCry(attacker, template.SoundStartAttack)
}

// noteAttack is what follows any attempt to hurt: the attacker is seen and judged, and a victim that has
// no target takes the attacker for one. A player does so only in war mode, and a pet never takes its master.
func (s *System) noteAttack(attacker, victim ecs.Entity) {
	if attacker == victim || !s.Store.Mobile.Has(attacker) {
		return
	}
	if s.Condition.IsAlive(attacker) && !s.Store.Mobile.Get(attacker).IsStaff() {
		s.Condition.Mark(attacker, components.Hidden, false)
	}
	s.Law.Harm(attacker, victim)
	mobile := s.Store.Mobile.Get(victim)
	if s.Target(victim).IsZero() && (!mobile.IsPlayer() || mobile.Is(components.WarMode)) && s.mayFight(victim, attacker) &&
		s.Props.Get(victim, passiveProp) != true && s.Law.Answerable(victim) != s.Law.Answerable(attacker) {
		s.engage(victim, attacker)
	}
}

// Stop ends a mobile's attack, and reports whether it had a target. An NPC leaves war mode.
func (s *System) Stop(e ecs.Entity) bool {
	if s.fightOf(e).Target == 0 {
		return false
	}
	s.Store.Fight.Edit(e).Target = 0
	if s.Store.Player.Has(e) {
		s.Outbox.To(e, report.Opponent{})
	} else {
		s.Condition.SetWarMode(e, false)
	}
	return true
}

// Tick makes the swings that are due, ends the fights that are over, and lets poison and wounds work.
func (s *System) Tick() {
	now := s.now()
	for _, e := range s.dueFighters(now) {
		fight := s.fightOf(e)
		switch target := s.Store.Find(fight.Target); {
		case fight.Target == 0:
			if fight.SwingAt <= now { // kept until then, so that stopping and starting gains no time
				s.Store.Fight.Remove(e)
			}
		case fight.LapseAt <= now || !s.mayFight(e, target) || !s.Store.Mobile.Get(e).Is(components.WarMode):
			s.Stop(e)
		case fight.SwingAt > now:
		case s.Law.BeginsCrime(e, target):
			s.callOff(e)
			s.Speech.Tell(s.Law.Answerable(e), "The attack on "+s.Kinds.Name(target)+" ends, as it would now be a crime.")
		default:
			s.Swing(e, target)
		}
	}
	for _, e := range s.ailing.Entities() {
		if s.Store.Position.Has(e) { // a listener to an earlier wound may have taken it away
			s.applyAilments(e, now)
		}
	}
}
