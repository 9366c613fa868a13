package guilds

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/names"
	"moonstone/systems/report"
	"moonstone/systems/speech"
)

// The most characters in what players write. A guild's name is as long as a character's.
const (
	abbreviationMax = 4
	titleMax        = 20
	charterMax      = 200
)

// tidy makes one line of a text, with no spare spaces, in memory of its own.
func tidy(text string) string {
	return strings.Clone(strings.Join(strings.Fields(strings.Map(speech.Printable, text)), " "))
}

func checkLength(what, text string, most int) Refusal {
	if utf8.RuneCountInString(text) > most {
		return refuse("%s has at most %d characters.", what, most)
	}
	return ""
}

// checkWords holds whatever is shown beside a player's name to the rules for names.
func (s *System) checkWords(what, text string, most int) Refusal {
	if why := checkLength("The "+what, text, most); why != "" {
		return why
	}
	if err := s.Naming.Check(text, components.PlainPlayer); err != nil {
		return refuse("The %s is refused: %v.", what, err)
	}
	return ""
}

func (s *System) checkNames(guild ecs.Entity, name, abbreviation string) Refusal {
	if why := cmp.Or(s.checkWords("name", name, names.LengthMax), s.checkWords("abbreviation", abbreviation, abbreviationMax)); why != "" {
		return why
	}
	taken := func(by map[string]ecs.Entity, text string) bool {
		holder, found := by[names.Skeleton(text)]
		return found && holder != guild
	}
	switch {
	case strings.ContainsFunc(abbreviation, unicode.IsSpace):
		return "An abbreviation has no spaces."
	case taken(s.byName, name):
		return "Another guild has that name, or one too like it."
	case taken(s.byAbbreviation, abbreviation):
		return "Another guild has that abbreviation, or one too like it."
	}
	return ""
}

// announce tells the members who are playing.
func (s *System) announce(guild ecs.Entity, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	for _, player := range s.rolls[guild] {
		s.Speech.Tell(player, text)
	}
}

// notify tells one player now, or else at the next login.
func (s *System) notify(player ecs.Entity, format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !s.Speech.Tell(player, text) {
		s.notices.Set(player, notice(text))
	}
}

// greet tells a player who has come what has happened meanwhile.
func (s *System) greet(player ecs.Entity) {
	s.noteSeen(player)
	if missed := s.notices.Get(player); missed != nil {
		s.Speech.Tell(player, string(*missed))
		s.notices.Remove(player)
	}
}

// Channel is whom a member speaks to, numbered as on the wire.
type Channel report.Tone

// The channels.
const (
	ToGuild    Channel = 13
	ToAlliance Channel = 14
)

// Chat is what a member says.
type Chat struct {
	Player         ecs.Entity
	To             Channel
	Text, Language string
}

// Say passes a member's words to the guild or its whole alliance, wherever they are.
func (s *System) Say(chat Chat) Refusal {
	chat.Text = tidy(speech.Cut(chat.Text))
	if _, why := s.audience(chat); why != "" || chat.Text == "" || s.BeforeChat.Ask(chat) {
		return why
	}
	guilds, why := s.audience(chat) // which whoever was asked may have changed
	if why != "" {
		return why
	}
	words := report.Text{Voice: s.Speech.VoiceOf(chat.Player, report.Tone(chat.To)), Text: chat.Text, Language: chat.Language}
	for _, guild := range guilds {
		for _, player := range s.rolls[s.Store.Lookup(guild)] {
			s.Outbox.To(player, words)
		}
	}
	return ""
}

func (s *System) audience(chat Chat) ([]components.Serial, Refusal) {
	member := s.members.Get(chat.Player)
	if member == nil {
		return nil, "You are in no guild."
	} else if chat.To == ToGuild {
		return []components.Serial{member.Guild}, ""
	}
	if alliance := s.guilds.Get(s.Of(chat.Player)).Alliance; len(alliance) > 0 {
		return alliance, ""
	}
	return nil, "Your guild is in no alliance."
}
