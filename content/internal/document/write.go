package document

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// TOML writes the value on one line, with a table's members in the order of their keys. Its strings
// must hold no control character.
func (v *Value) TOML() string {
	parts := make([]string, len(v.Items))
	for i, item := range v.Items {
		parts[i] = item.TOML()
	}
	switch v.Kind {
	case String:
		return strconv.Quote(v.Text)
	case Array:
		return "[" + strings.Join(parts, ", ") + "]"
	case Table:
		for i, member := range v.Items {
			key := member.Key
			if !bareKey.MatchString(key) {
				key = strconv.Quote(key)
			}
			parts[i] = key + " = " + parts[i]
		}
		slices.Sort(parts)
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return v.Text
}
