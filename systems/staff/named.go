package staff

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/systems/command"
)

// choicesShown is how many places the answer to an ambiguous name lists.
const choicesShown = 8

// mainEntries are the names that stand for their whole category.
var mainEntries = []string{"center", "centre", "entrance"}

// PlacesCommand lists the named places.
func (t *Tools) PlacesCommand() command.Command {
	return command.Command{
		Name: "places", Role: components.GameMaster, Usage: "[words]", Run: t.places,
		Help: "Lists the categories of the named places that go takes, or the places that have all these words.",
	}
}

func (t *Tools) places(call *command.Call) error {
	wanted := wordsOf(strings.Join(call.Args, " "))
	var lines []string
	for _, l := range t.locations() {
		words := wordsOf(fullName(l))
		if len(wanted) == 0 {
			top, _, _ := strings.Cut(l.Category, "/")
			lines = append(lines, strings.TrimSpace(l.Place.Facet.String()+" "+top))
		} else if !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) }) {
			lines = append(lines, fmt.Sprintf("%s: %d, %d, %d", fullName(l), l.Place.X, l.Place.Y, l.Place.Z))
		}
	}
	if len(lines) == 0 {
		return errors.New("there is no such named place; they stand in data/locations.toml")
	}
	slices.Sort(lines)
	list(call, slices.Compact(lines), func(line string) string { return line })
	return nil
}

// locations is the named places that this world has.
func (t *Tools) locations() []*template.Location {
	return slices.DeleteFunc(slices.Clone(t.Kinds.Catalog().Locations), func(l *template.Location) bool { return !t.Space.Contains(l.Place) })
}

// fullName can be typed back.
func fullName(l *template.Location) string {
	return fmt.Sprintf("%s on %s", strings.TrimPrefix(l.Category+"/"+l.Name, "/"), l.Place.Facet)
}

// wordsOf ignores letter case and punctuation.
func wordsOf(text string) []string {
	text = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(text))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// namedPlace finds the place that was typed, with or without a map, or else gives unknown. Without
// a map, other maps count only if this one has no such place.
func (t *Tools) namedPlace(typed string, here geo.Place, unknown error) (geo.Place, error) {
	all, words := t.locations(), wordsOf(typed)
	found := called(onMap(all, here.Facet), words)
	if last := len(words) - 1; len(found) == 0 && last > 0 {
		if facet, isMap := geo.ParseFacet(words[last]); isMap {
			if words[last-1] == "on" {
				last--
			}
			found = called(onMap(all, facet), words[:last])
		}
	}
	for facet := geo.Facet(0); len(found) == 0 && facet < geo.Facets; facet++ {
		found = called(onMap(all, facet), words)
	}
	switch {
	case len(found) == 0 && len(all) > 0:
		return here, fmt.Errorf("no named place matches, and %w", unknown)
	case len(found) == 0:
		return here, unknown
	case len(found) == 1:
		return found[0].Place, nil
	}
	var names []string
	for _, l := range found[:min(len(found), choicesShown)] {
		names = append(names, fullName(l))
	}
	return here, fmt.Errorf("%d places have that name; say which, such as:\n%s", len(found), strings.Join(names, "\n"))
}

func onMap(locations []*template.Location, facet geo.Facet) []*template.Location {
	return slices.DeleteFunc(slices.Clone(locations), func(l *template.Location) bool { return l.Place.Facet != facet })
}

// called is the places that the words name: the one whose category and name they are in full, or else
// the main entry of each category that ends in them, or else those whose category and name do.
func called(locations []*template.Location, words []string) []*template.Location {
	var categories, named []*template.Location
	for _, l := range locations {
		category, name := wordsOf(l.Category), wordsOf(l.Name)
		switch whole := slices.Concat(category, name); {
		case slices.Equal(whole, words):
			return []*template.Location{l}
		case endsIn(category, words):
			if i := slices.IndexFunc(categories, func(c *template.Location) bool { return c.Category == l.Category }); i < 0 {
				categories = append(categories, l)
			} else if isMain(l) && !isMain(categories[i]) {
				categories[i] = l
			}
		case len(words) >= len(name) && endsIn(whole, words):
			named = append(named, l)
		}
	}
	if len(categories) > 0 {
		return categories
	}
	return named
}

func isMain(l *template.Location) bool { return slices.Contains(mainEntries, strings.ToLower(l.Name)) }

func endsIn(words, end []string) bool {
	return len(end) > 0 && len(end) <= len(words) && slices.Equal(words[len(words)-len(end):], end)
}
