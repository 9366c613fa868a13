// Package travel carries mobiles by moongate, teleporter or script, and keeps the public network.
// Every trip takes one path, [System.Go], and so meets the same checks and the same rule.
package travel

import (
	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/systems/effect"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// What a trip by gate looks and sounds like.
const smoke, chime = 0x3728, 0x1FE

// tooFar is a text of the client's.
const tooFar = 500446

// Way is a kind of travel, named as scripts know it.
type Way string

// The ways.
const (
	PublicMoongate Way = "public_moongate"
	Moongate       Way = "moongate"
	Teleporter     Way = "teleporter"
	// Script and Stuck need no gate: the caller checks where the traveller stands.
	Script Way = "script"
	Stuck  Way = "stuck"
)

func (w Way) isGate() bool { return w == PublicMoongate || w == Moongate }

// Trip is a mobile's wish to go somewhere, usually through an item.
type Trip struct {
	Traveller, Gate ecs.Entity
	Way             Way
	To              geo.Place
	// Group and Destination are the ids of a public moongate's destination.
	Group, Destination string
}

// Verdict is a rule's answer. A refusal may come with a text or a cliloc for the traveller.
type Verdict struct {
	Refused bool
	Text    string
	Cliloc  uint32
	// Broken says that the rule failed, so that it is not worth asking about other destinations.
	Broken bool
}

// Config is what the system works with.
type Config struct {
	Settings settings.Travel
	Store    *components.Store
	Kinds    *kind.Registry
	Space    *space.Space
	Factory  *factory.Factory
	Movement *movement.System
	Effects  *effect.System
	Speech   *speech.System
	Log      zerolog.Logger
}

// System runs travel. Its methods may run the Rule, so a script must not call them directly.
type System struct {
	Config
	// Rule judges each trip. It may be a script, which may change anything.
	Rule func(Trip) Verdict
	// Detains asks for a reason why a mobile may go nowhere just now. It goes before the Rule.
	Detains event.Question[ecs.Entity, string]
	// Bars asks for a reason why a traveller may not make one trip, and goes next. Its listeners must change nothing.
	Bars event.Question[Trip, string]
	// BeforeTrip cancels a trip that is about to be made, by an answer of true. Its listeners may change anything.
	BeforeTrip event.Question[Trip, bool]
	groups     []Group
}

// New makes a system with no network, and a rule that allows everything.
func New(config Config) *System {
	return &System{Config: config, Rule: func(Trip) Verdict { return Verdict{} }}
}

// atGate reports whether a traveller is placed to use an item: on a teleporter, which may be
// invisible, or beside a gate that is not hidden from them. Height does not count.
func (s *System) atGate(trip Trip) bool {
	at, gate := s.Store.Position.Get(trip.Traveller), s.Store.Position.Get(trip.Gate)
	switch {
	case at == nil || !s.Store.Mobile.Has(trip.Traveller):
		return false
	case trip.Way == Script || trip.Way == Stuck:
		return true
	case gate == nil || !s.Store.Item.Has(trip.Gate):
		return false
	case trip.Way == Teleporter:
		return at.Place().Within(gate.Place(), 0)
	case trip.Way == PublicMoongate && !s.Store.Moongate.Has(trip.Gate):
		return false
	}
	return at.Place().Within(gate.Place(), 1) && s.Kinds.Shows(trip.Traveller, trip.Gate)
}

// shortOfGate reports whether a player can see a gate, and is not beside it.
func (s *System) shortOfGate(trip Trip) bool {
	gate := s.Store.Position.Get(trip.Gate)
	return trip.Way.isGate() && gate != nil && s.Store.Playing(trip.Traveller) && s.Kinds.Shows(trip.Traveller, trip.Gate) &&
		!s.Store.Position.Get(trip.Traveller).Place().Within(gate.Place(), 1)
}

// Objection is the answer of Detains, or else of Bars. It runs no script.
func (s *System) Objection(trip Trip) string {
	if why := s.Detains.Ask(trip.Traveller); why != "" {
		return why
	}
	return s.Bars.Ask(trip)
}

// judge is the one answer to whether a trip may be made.
func (s *System) judge(trip Trip) Verdict {
	if s.shortOfGate(trip) {
		return Verdict{Refused: true, Cliloc: tooFar}
	}
	if !s.atGate(trip) || !s.Space.Contains(trip.To) {
		return Verdict{Refused: true}
	}
	if why := s.Objection(trip); why != "" {
		return Verdict{Refused: true, Text: why}
	}
	verdict := s.Rule(trip)
	verdict.Refused = verdict.Refused || verdict.Broken || !s.atGate(trip)
	return verdict
}

func (s *System) explain(traveller ecs.Entity, refusal Verdict) {
	if refusal.Cliloc != 0 {
		s.Speech.TellCliloc(traveller, refusal.Cliloc, "")
	} else if refusal.Text != "" {
		s.Speech.Tell(traveller, refusal.Text)
	}
}

// Allows reports whether a trip could be made now, and tells a traveller who is refused why.
func (s *System) Allows(trip Trip) bool {
	verdict := s.judge(trip)
	if verdict.Refused {
		s.explain(trip.Traveller, verdict)
	}
	return !verdict.Refused
}

// Go makes a trip if it may be made, and reports whether the traveller moved. Arriving is not a
// step, so it sets off no teleporter at the other end.
func (s *System) Go(trip Trip) bool {
	if !s.Allows(trip) || s.BeforeTrip.Ask(trip) || !s.atGate(trip) {
		return false
	}
	from := s.Store.Position.Get(trip.Traveller).Place()
	if from == trip.To {
		if trip.Way.isGate() {
			s.Speech.Tell(trip.Traveller, "You are there already.")
		}
		return false
	}
	s.Movement.Teleport(trip.Traveller, trip.To)
	if trip.Way.isGate() && !s.Store.Mobile.Get(trip.Traveller).Is(components.Hidden) {
		s.Effects.At(from, effect.Of(smoke))
		s.Effects.At(trip.To, effect.Of(smoke))
		s.Speech.PlaySound(trip.To, chime)
	}
	return true
}
