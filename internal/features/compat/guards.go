package compat

import (
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/effect"
	"moonstone/systems/speech"
)

const (
	// guardID is the id, or else the script, of the template that answers a call.
	guardID      = "guard"
	summonedProp = "guard.summoned"

	guardsKeyword       = 7
	callRange           = 14
	guardsPerCall       = 3
	guardSeconds        = 60
	smoke, arrivalSound = 0x3728, 0x1FE
)

// summons is a guard who has come for an offender, until a moment of Unix time.
type summons struct {
	guard, offender ecs.Entity
	until           int64
}

// hear answers a living player's call for the guards, in a guarded region.
func (s *system) hear(said speech.Spoken) {
	isCall := slices.Contains(said.Keywords, guardsKeyword) || strings.Contains(strings.ToLower(said.Text), "guards")
	if !isCall || s.Store.IsDead(said.Player) || !s.isInTown(said.Player) {
		return
	}
	at, sent := s.Store.Position.Get(said.Player).Place(), 0
	for _, near := range s.Space.Facet(at.Facet).MobilesNear(nil, at.Point, callRange) {
		pursued := slices.ContainsFunc(s.summons, func(other summons) bool { return other.offender == near.Entity })
		if pursued || !s.isWanted(near.Entity) {
			continue
		}
		guard := guardOf(s.Kinds.Catalog())
		if guard == nil {
			s.Speech.Tell(said.Player, "This shard has no guards to answer you.")
			return
		}
		s.summon(guard, near.Entity)
		if sent++; sent == guardsPerCall {
			return
		}
	}
}

func guardOf(catalog *template.Catalog) *template.Mobile {
	if t := catalog.Mobile(guardID); t != nil && !t.Abstract() {
		return t
	}
	if i := slices.IndexFunc(catalog.Mobiles, func(t *template.Mobile) bool { return t.Script.ID == guardID && !t.Abstract() }); i >= 0 {
		return catalog.Mobiles[i]
	}
	return nil
}

func (s *system) isInTown(e ecs.Entity) bool {
	at := s.Store.Position.Get(e)
	return at != nil && s.Regions.At(at.Place()).Guarded
}

func (s *system) isWanted(e ecs.Entity) bool {
	if !s.isInTown(e) {
		return false
	}
	mobile := s.Store.Mobile.Get(e)
	if mobile.Is(components.Dead) || mobile.Is(components.Hidden) || mobile.IsStaff() || s.Props.Get(e, summonedProp) != nil {
		return false
	}
	notoriety := s.Combat.Law.SeenBy(ecs.Entity{}, e)
	return notoriety == template.Criminal || notoriety == template.Murderer
}

func (s *system) beside(offender ecs.Entity) geo.Place {
	at := s.Store.Position.Get(offender).Place()
	if spot, found := s.Movement.SpotBeside(at); found {
		return spot
	}
	return at
}

func (s *system) summon(t *template.Mobile, offender ecs.Entity) {
	spot := s.beside(offender)
	guard := s.Factory.NPC(t, spot)
	s.Props.Set(guard, summonedProp, true)
	s.puff(spot)
	s.Combat.Attack(guard, offender)
	s.summons = append(s.summons, summons{guard, offender, s.Clock.Time().Unix() + guardSeconds})
}

func (s *system) puff(at geo.Place) {
	s.Effects.At(at, effect.Of(smoke))
	s.Speech.PlaySound(at, arrivalSound)
}

// tendGuards keeps each summoned guard at its offender's side, whatever its script does, and sends it off afterwards.
func (s *system) tendGuards() {
	s.summons = slices.DeleteFunc(s.summons, func(call summons) bool {
		if !s.Store.Position.Has(call.guard) {
			return true
		}
		at := s.Store.Position.Get(call.guard).Place()
		if s.second >= call.until || !s.isWanted(call.offender) {
			s.puff(at)
			s.Factory.Delete(call.guard)
			return true
		}
		if !at.Within(s.Store.Position.Get(call.offender).Place(), s.Combat.Arms(call.guard).Range()) {
			spot := s.beside(call.offender)
			s.Movement.Teleport(call.guard, spot)
			s.puff(spot)
		}
		if s.Combat.Target(call.guard) != call.offender {
			s.Combat.Attack(call.guard, call.offender)
		}
		return false
	})
}

// restoreGuards has the guards that were out at a save leave in the first tick.
func (s *system) restoreGuards() {
	if !s.isActive() {
		return
	}
	for _, e := range s.Store.World.Query(s.Store.Mind, s.Store.Props).Entities() {
		if s.Props.Get(e, summonedProp) == true {
			s.summons = append(s.summons, summons{guard: e})
		}
	}
}
