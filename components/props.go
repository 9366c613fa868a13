package components

import (
	"maps"
	"slices"
	"strings"

	"moonstone/engine/store/record"
)

// Name is the name of a player, or of an NPC or an item that is not called as its template says.
type Name string

var _ = builtIn(func(s *Store) {
	s.Name = Declare(s, Declaration[Name]{
		Name: "name", Version: 1,
		Fields: func(f *record.Fields, name *Name) { record.Text(f, "name", name) },
		Split:  SplitCopy, Merge: MergeAlways, // the inventory compares names as they are shown
	})
})

// Props are the values that scripts keep on an entity: each a string, a float64 or a bool.
type Props map[string]any

var _ = builtIn(func(s *Store) {
	s.Props = Declare(s, Declaration[Props]{
		Name: "props", Version: 1,
		Fields: PropsFields,
		Split:  SplitCopy, Alike: maps.Equal[Props, Props],
	})
})

// PropsFields stores props in the order of their keys, so that equal props give equal bytes.
func PropsFields(f *record.Fields, props *Props) {
	type prop struct {
		key   string
		value any
	}
	list := make([]prop, 0, len(*props))
	for key, value := range *props {
		list = append(list, prop{key, value})
	}
	slices.SortFunc(list, func(a, b prop) int { return strings.Compare(a.key, b.key) })
	record.List(f, "props", &list, func(f *record.Fields, p *prop) {
		record.Text(f, "key", &p.key)
		record.Scalar(f, "value", &p.value)
	})
	if f.Loading() {
		*props = make(Props, len(list))
		for _, p := range list {
			(*props)[p.key] = p.value
		}
	}
}
