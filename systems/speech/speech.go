// Package speech carries words and sounds to whoever is near enough to hear them.
package speech

import (
	"slices"
	"strings"
	"unicode"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/internal/wrap"
	"moonstone/systems/hook"
	"moonstone/systems/kind"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

const (
	// TextMax is the most characters in one saying. The rest is cut.
	TextMax = 128
	// Range is how many tiles sounds and animations carry.
	Range       = 15
	keywordsMax = 50
	linesMax    = 16
	// Hue is the colour of the shard's and the NPCs' words.
	Hue = 0x3B2
)

// Spoken is what a player has said aloud, alive or dead.
type Spoken struct {
	Player ecs.Entity
	Utterance
}

// System speaks.
type System struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	OnSpeech event.Signal[Spoken]

	store   *components.Store
	kinds   *kind.Registry
	space   *space.Space
	outbox  *report.Outbox
	scripts hook.Scripts
	near    []spatial.Entry
}

// New makes the system.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, outbox *report.Outbox, scripts hook.Scripts) *System {
	return &System{Rules: settings.DefaultRules(), store: store, kinds: kinds, space: space, outbox: outbox, scripts: scripts}
}

// Cut is the first TextMax characters of text.
func Cut(text string) string {
	count := 0
	for i := range text {
		if count++; count > TextMax {
			return text[:i]
		}
	}
	return text
}

// Lines is a message in lines of TextMax characters, which every client shows whole. It is cut after 16.
func Lines(text string) []string { return wrap.Lines(text, TextMax, linesMax) }

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// VoiceOf is the voice of a mobile or an item.
func (s *System) VoiceOf(e ecs.Entity, tone report.Tone) report.Voice {
	voice := report.Voice{Serial: s.store.SerialOf(e), Name: s.kinds.Name(e), Tone: tone, Hue: Hue}
	if mobile := s.store.Mobile.Get(e); mobile != nil {
		voice.Body = mobile.Body
	} else if item := s.store.Item.Get(e); item != nil {
		voice.Body = item.Graphic
	}
	return voice
}

// Say shows text over a mobile in the world. No script hears it. It reports false for blank text.
func (s *System) Say(e ecs.Entity, text string) bool {
	if text = Cut(text); blank(text) {
		return false
	}
	if place := s.store.Position.Get(e).Place(); s.space.Watched(place) {
		s.outbox.Near(place, s.Rules.Speech.Range, report.Text{Voice: s.VoiceOf(e, report.Regular), Text: text})
	}
	return true
}

// SayCliloc is Say for a text of the client's.
func (s *System) SayCliloc(e ecs.Entity, cliloc report.Cliloc) {
	cliloc.Voice = s.VoiceOf(e, report.Regular)
	s.outbox.Near(s.store.Position.Get(e).Place(), s.Rules.Speech.Range, cliloc)
}

// Tell sends one player a message from the shard, as Lines. It reports false for blank text or no client.
func (s *System) Tell(player ecs.Entity, text string) (told bool) {
	for _, line := range Lines(text) {
		told = !blank(line) && s.outbox.To(player, report.Text{Voice: report.Voice{Hue: Hue}, Text: line}) || told
	}
	return told
}

// TellCliloc is Tell for a text of the client's.
func (s *System) TellCliloc(player ecs.Entity, number uint32, args string) bool {
	return s.outbox.To(player, report.Cliloc{Voice: report.Voice{Hue: Hue}, Number: number, Args: args})
}

// Broadcast tells every player. It reports false for blank text.
func (s *System) Broadcast(text string) bool {
	if text = Cut(text); blank(text) {
		return false
	}
	s.outbox.Everyone(report.Text{Voice: report.Voice{Hue: Hue}, Text: text})
	return true
}

// PlaySound plays a sound at a place in the world.
func (s *System) PlaySound(place geo.Place, id uint16) {
	if s.space.Watched(place) {
		s.outbox.Near(place, Range, report.Sound{ID: id, At: place.Point})
	}
}

// Utterance is what a player's client sent to be said.
type Utterance struct {
	Text, Language string
	Tone           report.Tone
	Hue            uint16
	Keywords       []int
}

// Utter has a player speak, to the players, the NPCs and the items on the ground in earshot.
func (s *System) Utter(player ecs.Entity, said Utterance) {
	said.Text = strings.TrimSpace(strings.Map(Printable, Cut(said.Text)))
	if said.Text == "" || len(said.Keywords) > keywordsMax {
		return
	}
	reach := s.Rules.Speech.Range
	switch said.Tone {
	case report.Emote:
	case report.Whisper:
		reach = s.Rules.Speech.WhisperRange
	case report.Yell:
		reach = s.Rules.Speech.YellRange
	default: // a client must not be able to pass its words off as a label or the shard's
		said.Tone = report.Regular
	}
	place := s.store.Position.Get(player).Place()
	dead := s.store.Mobile.Get(player).Is(components.Dead)
	s.reachPlayers(player, place, reach, said, dead)
	s.scripts.Emit(player, hook.PlayerSay, hook.Fields{"text": said.Text, "type": int(said.Tone)})
	s.OnSpeech.Emit(Spoken{player, said})
	if dead {
		return
	}
	facet := s.space.Facet(place.Facet)
	var who, text, keywords any = s.store.SerialOf(player), said.Text, said.Keywords // boxed once, for a crowd of listeners
	for _, listeners := range []*spatial.Index{facet.NPCs, facet.Items} {
		s.near = slices.DeleteFunc(listeners.Near(s.near[:0], place.Point, reach), func(e spatial.Entry) bool { return !s.scripts.Has(e.Entity, hook.Speech) })
		spatial.SortByDistance(s.near, place.Point)
		for _, listener := range s.near {
			s.scripts.Post(listener.Entity, hook.Speech, who, text, keywords, int(said.Tone))
		}
	}
}

func (s *System) reachPlayers(speaker ecs.Entity, place geo.Place, reach int, said Utterance, dead bool) {
	words := report.Text{Voice: s.VoiceOf(speaker, said.Tone), Text: said.Text, Language: said.Language}
	words.Hue = said.Hue
	wail := words
	if dead {
		wail.Text = strings.Map(ghostly, said.Text)
	}
	var toKnowing, toOthers report.Report = words, wail // boxed once, for a crowd of hearers
	s.near = s.space.Facet(place.Facet).Players.Near(s.near[:0], place.Point, reach)
	for _, hearer := range s.near {
		if mobile := s.store.Mobile.Get(hearer.Entity); mobile.Is(components.Dead) || mobile.IsStaff() {
			s.outbox.To(hearer.Entity, toKnowing)
		} else {
			s.outbox.To(hearer.Entity, toOthers)
		}
	}
}

// Printable turns a control character into a space, for strings.Map.
func Printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// ghostly is how the living hear each letter of the dead.
func ghostly(r rune) rune {
	switch {
	case r == ' ':
		return r
	case r%2 == 0:
		return 'o'
	}
	return 'O'
}
