package magic

import (
	"time"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/effect"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

const (
	// mantraTone lets a client show the words of power in a colour of their own.
	mantraTone report.Tone = 10
	// gestureTime is how long a client takes over the animation of a cast.
	gestureTime = 1500 * time.Millisecond

	fizzleGraphic, fizzleSound, reflectGraphic = 0x3735, 0x5C, 0x37B9
)

func (s *System) bodyOf(e ecs.Entity) template.BodyType {
	return template.TypeOfBody(int(s.Store.Mobile.Get(e).Body))
}

func (s *System) sayMantra(cast Cast) {
	e, at := cast.Caster, s.placeOf(cast.Caster)
	if cast.Spell.Mantra != "" && s.Space.Watched(at) && (s.Store.Player.Has(e) || s.Rules.Magic.NPCMantras && s.bodyOf(e) == template.BodyHuman) {
		s.Outbox.Near(at, s.Rules.Speech.Range, report.Text{Voice: s.Speech.VoiceOf(e, mantraTone), Text: cast.Spell.Mantra})
	}
}

// gesture animates a caster, and queues it for its next gesture or for the end of the delay.
func (s *System) gesture(c *caster) {
	const monsterCast, frames = 12, 7
	e, next := c.Caster, c.endsAt
	if at := s.placeOf(e); s.Space.Watched(at) && s.Inventory.Worn(e, template.LayerMount).IsZero() {
		switch s.bodyOf(e) {
		case template.BodyHuman:
			s.Outbox.Near(at, speech.Range, report.Animation{Of: e, Action: c.Spell.Action, Frames: frames, Repeats: 1})
		case template.BodyMonster:
			s.Outbox.Near(at, speech.Range, report.Animation{Of: e, Action: monsterCast, Frames: frames, Repeats: 1})
		default:
		}
		next = min(next, s.Clock.After(gestureTime))
	}
	c.timer = s.queueOf(e).Add(next, c)
}

func (s *System) showOn(e ecs.Entity, graphic uint16) {
	if s.Space.Watched(s.placeOf(e)) {
		look := effect.Of(graphic)
		look.Duration = 30
		s.Effects.On(e, look)
	}
}
