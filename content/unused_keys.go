package content

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/internal/suggest"
)

// unusedKey is the places where the files set a key that nothing reads.
type unusedKey struct {
	first *document.Value
	count int
}

// unused wraps the field of a key of Moongate's that is checked and kept, but that no system or script
// reads. A test holds these against the code.
func (l *loader) unused(field func(*document.Value)) func(*document.Value) {
	return func(v *document.Value) {
		if field(v); !v.Failed {
			l.noteUnused(v.Key, v)
		}
	}
}

// tags wraps the field of a table of tags, of which only the given ones are read.
func (l *loader) tags(field func(*document.Value), read ...string) func(*document.Value) {
	return func(v *document.Value) {
		if field(v); v.Failed {
			return
		}
		for _, tag := range v.Items {
			name := tag.Key
			if v.Kind == document.Array {
				name = tag.Text
			}
			if !slices.Contains(read, name) {
				l.noteUnused("the tag "+name, tag)
			}
		}
	}
}

func (l *loader) noteUnused(what string, v *document.Value) {
	if l.unusedKeys == nil {
		l.unusedKeys = map[string]*unusedKey{}
	}
	if l.unusedKeys[what] == nil {
		l.unusedKeys[what] = &unusedKey{first: v}
	}
	l.unusedKeys[what].count++
}

// warnOfUnusedKeys warns once of each, as a whole shard brought from elsewhere has it in every template.
func (l *loader) warnOfUnusedKeys() {
	for _, what := range slices.Sorted(maps.Keys(l.unusedKeys)) {
		key, advice := l.unusedKeys[what], ""
		if key.count > 1 {
			advice = fmt.Sprintf(", here or in %d more", key.count-1)
		}
		if tag, isTag := strings.CutPrefix(what, "the tag "); isTag {
			advice += cmp.Or(suggest.Hint(tag, []string{template.FoodTag}), "; for a script's data, use components")
		}
		key.first.Warnf("nothing reads %.64s, so it has no effect%s", what, advice)
	}
}
