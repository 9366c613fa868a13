package modernuo

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

// location is a [[location]] table.
type location struct {
	Map      string `toml:"map"`
	Category string `toml:"category"`
	Name     string `toml:"name"`
	Location string `toml:"location"`
}

// importPlaces takes a tree of named places, whose root has the name of their map.
func (m *importer) importPlaces(root *object) {
	root.Key = "list of places"
	name := need(root, "name", text)
	facet, known := geo.ParseFacet(name)
	if known {
		m.importCategory(root, facet, "")
	} else if !root.Failed {
		root.Warnf("left out: there is no map %.64q", name)
	}
}

func (m *importer) importCategory(o *object, facet geo.Facet, category string) {
	const longestCategory = 255
	if utf8.RuneCountInString(category) > longestCategory {
		o.Warnf("left out: the names of this category and those above it have more than %d characters", longestCategory)
		return
	}
	for _, v := range get(o, "locations", nil, (*document.Value).Elements) {
		place := objectOf(v)
		place.Key = "place"
		name, at := need(place, "name", document.Text(1, 255)), need(place, "location", point)
		if m.Places.Found++; isOn(facet, at, v) {
			file := m.output(path.Join("data/locations/modernuo", facet.String()+".toml"))
			file.Locations = append(file.Locations, location{facet.String(), category, name, fmt.Sprintf("(%d, %d, %d)", at.X, at.Y, at.Z)})
			m.Places.Carried++
		}
		place.reportUnread()
	}
	for _, v := range get(o, "categories", nil, (*document.Value).Elements) {
		inner := objectOf(v)
		inner.Key = "category"
		name := strings.ReplaceAll(need(inner, "name", text), "/", " ")
		m.importCategory(inner, facet, strings.TrimPrefix(category+"/"+name, "/"))
	}
	o.reportUnread()
}
