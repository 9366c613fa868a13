package template

import (
	"fmt"
	"regexp"
	"strconv"
)

const (
	// MessagesFile holds a shard's Messages.
	MessagesFile = "data/messages.toml"
	// DefaultLanguage is that of a shard that names none.
	DefaultLanguage = "eng"
)

// Messages is a shard's texts, in its language.
type Messages struct {
	Language string
	// Texts is the numbered texts that scripts look up.
	Texts map[int]string
	// Lines is the shard's own words for what the engine has NPCs say. See content.Line.
	Lines map[string]string
}

var hole = regexp.MustCompile(`\{\{|\}\}|\{(\d{1,3})(?:, *(-?\d{1,3}))?(?::([^{}]{0,16}))?\}`)

// FillHoles replaces {0}, {1} and so on in a text. A doubled brace stands for one.
func FillHoles(text string, filling func(n int) string) string {
	return FormatHoles(text, func(n int, _ string) string { return filling(n) })
}

// FormatHoles is FillHoles for holes that may name a format, as {0:x} does. A width, as in {0,6}, pads
// the filling on its left, or if it is negative on its right.
func FormatHoles(text string, filling func(n int, format string) string) string {
	return hole.ReplaceAllStringFunc(text, func(match string) string {
		parts := hole.FindStringSubmatch(match)
		n, err := strconv.Atoi(parts[1])
		if err != nil {
			return match[:1]
		}
		width, _ := strconv.Atoi(parts[2])
		return fmt.Sprintf("%*s", width, filling(n, parts[3]))
	})
}
