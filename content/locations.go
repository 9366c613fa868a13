package content

import (
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

const locationsFolder = "data/locations"

// locations reads data/locations.toml and the files under data/locations, in their order.
func (l *loader) locations() (all []*template.Location) {
	for _, file := range slices.Concat(l.Files(locationsFolder+".toml"), l.Files(locationsFolder)) {
		if !strings.EqualFold(path.Ext(file), ".toml") {
			continue
		}
		top := l.TOML(file)
		terrain := terrainOf(top)
		top.Decode(document.Fields{terrainKey: document.Ignore, "location": func(tables *document.Value) {
			for _, location := range document.ListOf(decodeLocation)(tables) {
				location.Terrain, all = terrain, append(all, location)
			}
		}})
	}
	return all
}

func decodeLocation(v *document.Value) *template.Location {
	location := &template.Location{Header: template.Header{File: v.File, Line: v.Line}}
	v.Decode(document.Fields{
		"map":      document.Into(&location.Place.Facet, document.Enum[geo.Facet](document.FacetNames)),
		"category": document.Into(&location.Category, document.Text(0, 255)),
		"name":     document.Into(&location.Name, document.Text(1, 255)),
		"location": document.Into(&location.Place.Point, document.Point),
	})
	requireAll(v, "map", "name", "location")
	checkOnMap(v, location.Place)
	return location
}

// checkOnMap holds the location of a table to the size of its map.
func checkOnMap(table *document.Value, at geo.Place) {
	if width, height := at.Facet.Size(); at.X >= width || at.Y >= height {
		table.Get("location").Errorf("%d, %d is off %s, which is %d by %d tiles", at.X, at.Y, at.Facet, width, height)
	}
}
