// Package names says which names a player may give to a character or a pet.
package names

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// File is the operator's list in a shard folder.
const File = "data/banned_names.toml"

// LengthMax is the room that packets have for a name.
const LengthMax = 30

// List is what a name may not be taken for. The zero List bans nothing.
type List struct {
	prefixes, words map[string]string // by skeleton, as the operator wrote them
}

// NewList bans names that start with one of the prefixes, or that hold one of the words.
func NewList(prefixes, words []string) List {
	index := func(entries []string) map[string]string {
		bySkeleton := make(map[string]string, len(entries))
		for _, entry := range entries {
			bySkeleton[Skeleton(entry)] = entry
		}
		return bySkeleton
	}
	return List{index(prefixes), index(words)}
}

// Check says why a name is refused, in words for the player.
func (l List) Check(name string) error {
	if err := CheckForm(name); err != nil {
		return err
	}
	// A digit may stand for a letter, as in "Adm1n", or beside a word, as in "Admin1".
	for _, inWord := range []func(rune) bool{isLetterOrDigit, unicode.IsLetter} {
		words := split(name, inWord)
		for first := range words {
			run := "" // of words, so that "G.M." and "Game Master" are each one
			for _, word := range words[first:] {
				run += Skeleton(word)
				if entry, banned := l.words[run]; banned {
					return fmt.Errorf("a name may not pass for %q", entry)
				}
			}
		}
	}
	whole := Skeleton(name)
	for end := range len(whole) {
		if entry, banned := l.prefixes[whole[:end+1]]; banned {
			return fmt.Errorf("a name may not start with %q", entry)
		}
	}
	return nil
}

// CheckForm refuses what a client could not show as it was typed, or would read as markup.
func CheckForm(name string) error {
	foreign := func(r rune) bool { return r > unicode.MaxLatin1 || !isAllowed(r) }
	switch {
	case utf8.RuneCountInString(name) > LengthMax:
		return fmt.Errorf("a name has at most %d characters", LengthMax)
	case strings.ContainsFunc(name, foreign):
		return errors.New("a name has only Western letters, digits, spaces and the marks - . ' _")
	case !strings.ContainsFunc(name, isLetterOrDigit):
		return errors.New("a name needs a letter")
	}
	return nil
}

// Clean drops from a name its spare spaces, and whatever a client or a gump would read as markup.
// It keeps the letters of any alphabet, for the names that do not come from a client.
func Clean(name string) string {
	kept := slices.DeleteFunc([]rune(name), func(r rune) bool { return !isAllowed(r) })
	return strings.Join(strings.Fields(string(kept)), " ")
}

func isAllowed(r rune) bool { return isLetterOrDigit(r) || strings.ContainsRune(" -.'_", r) }

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// split cuts a name at its marks and spaces, and before a capital that begins a word: "GMBob" is two.
func split(name string, inWord func(rune) bool) (words []string) {
	for _, field := range strings.FieldsFunc(name, func(r rune) bool { return !inWord(r) }) {
		letters, start := []rune(field), 0
		for i := 1; i < len(letters); i++ {
			if unicode.IsUpper(letters[i]) && (unicode.IsLower(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1])) {
				words, start = append(words, string(letters[start:i])), i
			}
		}
		words = append(words, string(letters[start:]))
	}
	return words
}

var lookAlikes = strings.NewReplacer("0", "o", "ø", "o", "1", "i", "l", "i", "3", "e", "4", "a", "5", "s", "7", "t", "ð", "d")

// Skeleton is equal for names that a reader could take for each other: it has no case, accents,
// marks or spaces, and one letter for those that look alike.
func Skeleton(name string) string {
	return lookAlikes.Replace(strings.Map(func(r rune) rune {
		if isLetterOrDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name)))
}
