package wrap

import (
	"slices"
	"testing"
)

func TestLinesBreakBetweenWordsOrElseCharacters(t *testing.T) {
	for text, want := range map[string][]string{
		"":                  nil,
		" a b":              {" a b"},
		"ab cd ef":          {"ab cd", "ef"},
		"ab   cde":          {"ab", "cde"},
		"éééééé":            {"ééééé", "é"},
		" abcdef":           {" abcd", "ef"},
		"one two three etc": {"one", "two", "three"},
	} {
		if got := Lines(text, 5, 3); !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
