package magic

import (
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/effect"
	"moonstone/systems/pet"
)

const (
	// summonerKey is the prop of who called a creature up, and ownerKey that of a pet's owner.
	summonerKey, ownerKey = "summon.master", "owner"

	dismissalGraphic, dismissalSound = 0x3728, 0x201
)

// HasRoomFor reports whether a mobile could have one more follower of a template. An NPC always could.
func (s *System) HasRoomFor(master ecs.Entity, t *template.Mobile) bool {
	return !s.Store.Player.Has(master) || s.Pets.Followers(master)+pet.SlotsOf(t) <= s.Rules.Pets.FollowersMax
}

// Summon makes a creature that lasts so long. A player's is that player's pet.
func (s *System) Summon(master ecs.Entity, t *template.Mobile, at geo.Place, lasts time.Duration) ecs.Entity {
	e, serial := s.Factory.NPC(t, at), float64(s.Store.SerialOf(master))
	s.Props.Impose(e, pet.SummonedKey, float64(s.Clock.Time().Add(lasts+time.Second-1).Unix()))
	s.Props.Impose(e, summonerKey, serial)
	s.schedule(deadline{e, pet.SummonedKey})
	if s.Store.Player.Has(master) {
		s.Props.Impose(e, ownerKey, serial)
		s.Pets.PropChanged(e, ownerKey)
	}
	return e
}

// vanishes keeps a summoned creature from leaving a corpse, and so its things.
func (s *System) vanishes(e ecs.Entity) bool { return !s.Store.Player.Has(e) && s.Pets.IsSummoned(e) }

// dismiss ends a summoned creature, in the world or away with its owner.
func (s *System) dismiss(e ecs.Entity) {
	if !s.vanishes(e) {
		return
	}
	if s.Store.Position.Has(e) {
		s.Effects.At(s.placeOf(e), effect.Of(dismissalGraphic))
		s.Speech.PlaySound(s.placeOf(e), dismissalSound)
	}
	s.Factory.Delete(e)
}
