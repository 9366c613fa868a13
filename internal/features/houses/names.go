package houses

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"moonstone/engine/ecs"
	"moonstone/internal/features/naming"
	"moonstone/internal/names"
)

// RefusesName is why the banned names forbid a player to call a house or a ship so. Such a name may be longer than
// a character's and have any marks, so it is checked in runs of as many words as a character's could hold.
func (s *System) RefusesName(player ecs.Entity, name string) string {
	if s.isStaff(player) {
		return ""
	}
	words := latinWords(name)
	for first, end := 0, 0; end < len(words); first++ {
		for end < len(words) && (end == first || len(strings.Join(words[first:end+1], " ")) <= names.LengthMax) {
			end++
		}
		if err := s.Kinds.Catalog().BannedNames.Check(strings.Join(words[first:end], " ")); err != nil {
			return naming.Refusal(err)
		}
	}
	return ""
}

// latinWords gives the words of a text without their accents, each short enough to be a character's name.
func latinWords(text string) (words []string) {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r <= unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			return r
		}
		return ' '
	}, norm.NFKD.String(text))
	for word := range strings.FieldsSeq(plain) {
		for part := range slices.Chunk([]rune(word), names.LengthMax) {
			words = append(words, string(part))
		}
	}
	return words
}
