// Package condition changes a mobile's state: its looks, numbers and standing with the law, and
// whether it is hidden, frozen, at war, dead or alive.
package condition

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// System changes states, and lets everyone see the change.
type System struct {
	// BeforeFreeze is told of a mobile that is about to be frozen or freed, even if it is so already.
	BeforeFreeze event.Signal[ecs.Entity]
	// OnHiding tells of a mobile that hides, even if it is hidden already, or that is revealed.
	OnHiding event.Signal[ecs.Entity]
	// ManaSpeed asks how many times as fast as usual a mobile's mana comes back. It must change nothing.
	ManaSpeed event.Question[ecs.Entity, float64]
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	store  *components.Store
	space  *space.Space
	outbox *report.Outbox
	kinds  *kind.Registry
	clock  *tick.Clock
	props  *props.System

	pardons  tick.Timers[ecs.Entity] // by Unix seconds
	pardonOf map[ecs.Entity]*tick.Timer[ecs.Entity]

	regenQueue   tick.Timers[ecs.Entity]
	regenerating map[ecs.Entity]progress
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, clock *tick.Clock, outbox *report.Outbox, props *props.System) *System {
	s := &System{
		Rules: settings.DefaultRules(),
		store: store, kinds: kinds, space: space, clock: clock, outbox: outbox, props: props,
		pardonOf: map[ecs.Entity]*tick.Timer[ecs.Entity]{}, regenerating: map[ecs.Entity]progress{},
	}
	space.OnWake.Listen(s.StartRegeneration)
	return s
}

// Tick pardons the criminals whose time is up, and lets the hurt regenerate.
func (s *System) Tick() {
	s.pardon()
	s.regenerate()
}

// Restore takes up the pardons and the regeneration of a world that has been loaded.
func (s *System) Restore() {
	s.restorePardons()
	s.judgeMurderers()
	for _, e := range s.store.World.Query(s.store.Stats, s.store.Position).Entities() {
		s.StartRegeneration(e)
	}
}

// FollowRules applies changed rules to who is a murderer, and to the limits in players' status bars.
func (s *System) FollowRules() {
	s.judgeMurderers()
	for _, player := range s.store.World.Query(s.store.Player, s.store.Position).Entities() {
		s.space.Note(player, space.Vitals)
	}
}

// IsAlive reports whether e is a living mobile in the world.
func (s *System) IsAlive(e ecs.Entity) bool {
	mobile := s.store.Mobile.Get(e)
	return mobile != nil && !mobile.Is(components.Dead) && s.store.Position.Has(e)
}

// Mark turns a mobile's Hidden, Frozen or WarMode on or off. A ghost shows itself to the living by
// entering war mode, and fades by leaving it.
func (s *System) Mark(e ecs.Entity, flags components.MobileFlags, on bool) {
	if flags == components.WarMode && s.store.IsDead(e) {
		s.Mark(e, components.Hidden, !on)
	}
	if flags&components.Frozen != 0 {
		s.BeforeFreeze.Emit(e)
	}
	changes := s.store.Mobile.Get(e).Is(flags) != on
	if changes {
		s.store.Mobile.Edit(e).Mark(flags, on)
		s.space.Restyle(e)
	}
	if flags&components.Hidden != 0 && (on || changes) {
		s.OnHiding.Emit(e)
	}
}

// SetWarMode is Mark for a change of war mode that the mobile's own client has not asked for.
func (s *System) SetWarMode(e ecs.Entity, on bool) {
	if s.store.Mobile.Get(e).Is(components.WarMode) != on {
		s.Mark(e, components.WarMode, on)
		s.outbox.To(e, report.WarMode{On: on})
	}
}

// MakeGhost gives a player the state and the body of a ghost, and reports false for one who is dead
// already. Package death does the rest.
func (s *System) MakeGhost(player ecs.Entity) bool {
	mobile := s.store.Mobile.Edit(player)
	if mobile.Is(components.Dead) {
		return false
	}
	mobile.Mark(components.Dead, true)
	mobile.Mark(components.WarMode, false)
	mobile.Body = uint16(s.looksOf(mobile).GhostBody)
	stats := s.store.Stats.Edit(player)
	stats.Hits.Now, stats.Mana.Now, stats.Stamina.Now = 0, 0, 0
	s.outbox.To(player, report.Died{})
	s.space.Note(player, space.Restyled|space.Vitals)
	return true
}

// Resurrect raises a ghost, and reports false for anyone else.
func (s *System) Resurrect(ghost ecs.Entity) bool {
	mobile := s.store.Mobile.Edit(ghost)
	if !mobile.Is(components.Dead) || !mobile.IsPlayer() {
		return false
	}
	mobile.Mark(components.Dead|components.Hidden, false)
	mobile.Body = uint16(s.looksOf(mobile).Body)
	stats := s.store.Stats.Edit(ghost)
	stats.Hits.Now, stats.Stamina.Now = min(int32(s.Rules.Regeneration.ResurrectionHits), stats.Hits.Max), stats.Stamina.Max
	s.space.Note(ghost, space.Restyled|space.Vitals)
	s.StartRegeneration(ghost)
	return true
}

func (s *System) looksOf(mobile *components.Mobile) template.Looks {
	gender := template.Male
	if mobile.Is(components.Female) {
		gender = template.Female
	}
	return s.kinds.Catalog().Newcomers.Looks(template.Race(mobile.Race), gender)
}
