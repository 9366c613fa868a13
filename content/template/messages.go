package template

import (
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

var hole = regexp.MustCompile(`\{\{|\}\}|\{\d{1,3}\}`)

// FillHoles replaces {0}, {1} and so on in a text. A doubled brace stands for one.
func FillHoles(text string, filling func(n int) string) string {
	return hole.ReplaceAllStringFunc(text, func(match string) string {
		n, err := strconv.Atoi(match[1 : len(match)-1])
		if err != nil {
			return match[:1]
		}
		return filling(n)
	})
}
