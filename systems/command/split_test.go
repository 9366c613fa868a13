package command

import (
	"slices"
	"strings"
	"testing"
)

func FuzzArgumentsSurviveBeingQuoted(f *testing.F) {
	for _, seed := range []string{"", `a "b c" d'e`, `"open`, `"" "`, `a"b "c"d`, "\t\xff\u00a0x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		args := slices.DeleteFunc(split(text), func(arg string) bool { return strings.Contains(arg, `"`) })
		var quoted strings.Builder
		for _, arg := range args {
			quoted.WriteString(` "` + arg + `"`)
		}
		if again := split(quoted.String()); !slices.Equal(again, args) {
			t.Errorf("%q became %q", args, again)
		}
	})
}
