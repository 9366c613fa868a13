// Package law says how mobiles stand in each other's eyes, and turns attacks, looting and killings
// into crimes and murders.
package law

import (
	"time"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/condition"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// The client's texts.
const committedCrime, reportedForMurder = 1005040, 1049067

// Clash is a fight: who started it, and with whom.
type Clash struct{ Aggressor, Defender ecs.Entity }

// Looting is one mobile's taking from the corpse of another.
type Looting struct{ Looter, Owner ecs.Entity }

// System judges. Workers may call SeenBy, Impartial and ForbidsLooting while the world is still.
type System struct {
	Config
	// MasterOf asks for the owner of a pet. A pet has its master's standing, and what is done by or to
	// it is done by or to the master.
	MasterOf event.Question[ecs.Entity, ecs.Entity]
	// SameSide asks whether two mobiles are allies, as a party's members are. Harm between them is no
	// crime, but whoever begins it is the aggressor.
	SameSide event.Question[[2]ecs.Entity, bool]
	// AtWar asks whether two mobiles who are not allies are enemies. Harm between them is no crime.
	AtWar event.Question[[2]ecs.Entity, bool]
	// HasSide asks whether SameSide or AtWar could be true of a mobile and any other.
	HasSide event.Question[ecs.Entity, bool]
	// LootAllowed asks whether the owner of a corpse has given another leave to take from it.
	LootAllowed event.Question[Looting, bool]
	// OnClash tells of each blow or attack, by either side.
	OnClash event.Signal[Clash]
	// BeforeCount keeps a murder from being counted, by an answer of true. Whoever answers so may call Count later.
	BeforeCount event.Question[Murder, bool]
	// OnCount tells of each murder that is counted.
	OnCount event.Signal[Murder]

	// Deprecated: listen to MasterOf.
	Master func(e ecs.Entity) ecs.Entity
	// Deprecated: listen to SameSide.
	Allied func(a, b ecs.Entity) bool
	// Deprecated: listen to HasSide.
	HasAllies func(e ecs.Entity) bool
	// Deprecated: listen to LootAllowed.
	MayLoot func(looter, owner ecs.Entity) bool

	withAggressors, withMurders *ecs.Query
}

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Space     *space.Space
	Clock     *tick.Clock
	Condition *condition.System
	Speech    *speech.System
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// New makes the system.
func New(config Config) *System {
	config.Rules = config.Rules.OrDefault()
	store := config.Store
	s := &System{Config: config, withAggressors: store.World.Query(store.Aggressors), withMurders: store.World.Query(store.Penance)}
	s.forwardToCallbacks()
	return s
}

// Answerable is who answers for a mobile: its master, or else itself.
func (s *System) Answerable(e ecs.Entity) ecs.Entity {
	if s.Store.Mind.Has(e) {
		if master := s.MasterOf.Ask(e); s.Store.Mobile.Has(master) {
			return master
		}
	}
	return e
}

// SeenBy is a mobile's notoriety in a viewer's eyes or, for the zero Entity, in a stranger's.
func (s *System) SeenBy(viewer, e ecs.Entity) template.Notoriety {
	if template.Notoriety(s.Store.Mobile.Get(e).Notoriety) == template.Invulnerable {
		return template.Invulnerable
	}
	viewer, e = s.Answerable(viewer), s.Answerable(e)
	standing := template.Notoriety(s.Store.Mobile.Get(e).Notoriety)
	switch {
	case standing != template.Innocent || viewer == e || !s.Store.Mobile.Has(viewer):
		return standing
	case s.SameSide.Ask([2]ecs.Entity{viewer, e}):
		return template.Ally
	case s.AtWar.Ask([2]ecs.Entity{viewer, e}):
		return template.Enemy
	case s.attackBy(e, viewer) >= 0:
		return template.Attackable
	}
	return standing
}

// Impartial reports whether a player sees everyone as a stranger would.
func (s *System) Impartial(player ecs.Entity) bool {
	return !s.Store.Aggressors.Has(player) && !s.HasSide.Ask(player)
}

func (s *System) makeCriminal(player ecs.Entity) {
	if s.Store.Mobile.Get(player).IsStaff() {
		return
	}
	if !s.Store.Criminal.Has(player) {
		s.Speech.TellCliloc(player, committedCrime, "")
	}
	s.Condition.SetCriminal(player, true)
}

// ForbidsLooting reports whether an item is a corpse from which it is a crime for a player to take.
func (s *System) ForbidsLooting(player, item ecs.Entity) bool {
	corpse := s.Store.Corpse.Get(item)
	if corpse == nil || corpse.Owner == 0 {
		return false
	}
	owner := s.Store.Find(corpse.Owner)
	if owner.IsZero() {
		return true
	}
	attack, attacked := s.recordOf(owner, player)
	return owner != player && (!attacked || attack.Retaliates) && !s.LootAllowed.Ask(Looting{player, owner})
}

// Looted records that a player has taken something from a container, which may be a corpse.
func (s *System) Looted(player, container ecs.Entity) {
	if s.ForbidsLooting(player, container) {
		s.makeCriminal(player)
	}
}

// Killed counts a player's death as a murder by each who attacked the player criminally.
func (s *System) Killed(player ecs.Entity) {
	for _, aggressor := range components.ValueOf(s.Store.Aggressors, player) {
		killer := s.Store.Find(aggressor.Who)
		s.forgetRetaliation(player, killer)
		if s.recolour(killer); !aggressor.Criminal || killer.IsZero() {
			continue
		}
		if murder := (Murder{killer, player}); !s.BeforeCount.Ask(murder) {
			s.Count(murder)
		}
	}
	s.Store.Aggressors.Remove(player)
}

func seconds(hours settings.Hours) int64 { return int64(hours.Duration().Seconds()) }

// Tick forgets old attacks and old murders, once a second.
func (s *System) Tick() {
	if s.Clock.Now()%s.Clock.Ticks(time.Second) != 0 {
		return
	}
	now := s.Clock.Time().Unix()
	for _, e := range s.withAggressors.Entities() {
		s.forget(e, now)
	}
	for _, e := range s.withMurders.Entities() {
		s.decayMurders(e, now)
	}
}

func (s *System) decayMurders(e ecs.Entity, now int64) {
	penance, murders := *s.Store.Penance.Get(e), s.Condition.MurdersOf(e)
	switch {
	case murders.Kills <= 0:
		s.Store.Penance.Remove(e)
		return
	case penance.ShortTermAt <= now:
		penance.ShortTermAt += seconds(s.Rules.Law.ShortTermHours)
		murders.ShortTerm = max(0, murders.ShortTerm-1)
	case penance.KillsAt <= now:
		penance.KillsAt += seconds(s.Rules.Law.KillHours)
		murders.Kills--
	default:
		return
	}
	s.Store.Penance.Set(e, penance)
	s.Condition.SetMurders(e, murders)
}
