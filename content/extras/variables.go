package extras

import (
	"regexp"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/internal/suggest"
)

// BuiltIns are the variables that any text may have.
var BuiltIns = []string{"player_name", "server_name", "realm_name", "version", "codename", "users_online"}

var variable = regexp.MustCompile(`\$(?:\$|\{\w+\}|[A-Za-z_]\w*)`)

// Fill replaces each $name and ${name} by its value, which is not searched in turn, and $$ by a dollar.
func Fill(text string, values map[string]string) string {
	return variable.ReplaceAllStringFunc(text, func(match string) string {
		if match == "$$" {
			return "$"
		}
		return values[strings.Trim(match, "${}")]
	})
}

func checkVariables(v *document.Value, own []string) {
	known := slices.Concat(own, BuiltIns)
	for _, match := range variable.FindAllString(v.Text, -1) {
		if name := strings.Trim(match, "${}"); name != "" && !slices.Contains(known, name) {
			v.Errorf("there is no variable %.40q; for a dollar, write $$%s", name, suggest.Hint(name, known))
			return
		}
	}
}
