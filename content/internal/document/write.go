package document

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// TOML writes the value on one line, with a table's members in the order of their keys.
func (v *Value) TOML() string {
	parts := make([]string, len(v.Items))
	for i, item := range v.Items {
		parts[i] = item.TOML()
	}
	switch v.Kind {
	case String:
		return quote(v.Text)
	case Array:
		return "[" + strings.Join(parts, ", ") + "]"
	case Table:
		for i, member := range v.Items {
			key := member.Key
			if !bareKey.MatchString(key) {
				key = quote(key)
			}
			parts[i] = key + " = " + parts[i]
		}
		slices.Sort(parts)
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return v.Text
}

// quote uses JSON's escapes, all of which TOML has. Go's own include some that it lacks.
func quote(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return strings.ReplaceAll(string(quoted), "\x7f", `\u007f`)
}
