package combat

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/effect"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// humanSounds is the sounds of a human body whose template has none, for a man and for a woman.
var humanSounds = [template.SoundKinds][2]int{template.SoundHurt: {0x154, 0x14B}, template.SoundDeath: {0x15A, 0x150}}

func (s *System) bodyType(e ecs.Entity) template.BodyType {
	return s.Kinds.BodyType(s.Store.Mobile.Get(e).Body)
}

func (s *System) playCry(e ecs.Entity, kind template.SoundKind) {
	sound := 0
	if s.bodyType(e) == template.BodyHuman {
		sound = humanSounds[kind][template.Male]
		if s.Store.Mobile.Get(e).Is(components.Female) {
			sound = humanSounds[kind][template.Female]
		}
	}
	if t := s.Kinds.Mobile(e); t != nil {
		sound = t.Sounds[kind].Or(sound)
	}
	if sound != 0 {
		s.Speech.PlaySound(s.Store.Position.Get(e).Place(), uint16(sound))
	}
}

func (s *System) isRiding(e ecs.Entity) bool {
	return !s.Inventory.Worn(e, template.LayerMount).IsZero()
}

// Feint has a mobile face a tile and go through the motions of a blow.
func (s *System) Feint(e ecs.Entity, at geo.Point) {
	s.Movement.Face(e, at)
	s.animateAttack(e, s.Arms(e))
}

// Missile is the graphic of what flies from the arms, or 0.
func (a Arms) Missile() uint16 { return a.missile }

func (s *System) animateAttack(e ecs.Entity, arms Arms) {
	const monsterAttack, animalAttack = 4, 5
	action := arms.oneHanded
	switch body := s.bodyType(e); {
	case body == template.BodyMonster:
		action = monsterAttack
	case body != template.BodyHuman:
		action = animalAttack
	case s.isRiding(e):
		action = arms.riding
	case arms.Weapon != nil && arms.Weapon.TwoHandedWeapon:
		action = arms.twoHands
	}
	s.animate(e, action)
}

func (s *System) animatePain(e ecs.Entity) {
	actions := [...]int{template.BodyMonster: 10, template.BodySea: 7, template.BodyAnimal: 7, template.BodyHuman: 20, template.BodyEquipment: 20}
	if !s.isRiding(e) {
		s.animate(e, actions[s.bodyType(e)])
	}
}

func (s *System) animate(e ecs.Entity, action int) {
	const frames = 7
	if place := s.Store.Position.Get(e).Place(); s.Space.Watched(place) {
		s.Outbox.Near(place, speech.Range, report.Animation{Of: e, Action: action, Frames: frames, Repeats: 1})
	}
}

// bloodHue is negative for a mobile that has no blood.
func (s *System) bloodHue(e ecs.Entity) int {
	t := s.Kinds.Mobile(e)
	if t == nil {
		return 0
	}
	return s.rollFixed(e, t.BloodHue.Roll)
}

// spillBlood shows a splash for a few seconds. It is an effect, so that a battle makes no items.
func (s *System) spillBlood(e ecs.Entity) {
	const firstSplash, splashes, duration = 0x122A, 5, 60
	if hue := s.bloodHue(e); hue >= 0 {
		look := effect.Of(uint16(firstSplash + s.Store.Random.Get(e).IntN(splashes)))
		look.Hue, look.Duration = uint16(hue), duration
		s.Effects.At(s.Store.Position.Get(e).Place(), look)
	}
}
