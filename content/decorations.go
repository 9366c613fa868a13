package content

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/fixture"
	"moonstone/internal/suggest"
)

const (
	decorationItemsFile = "templates/items/decorations.toml"
	// britannia is the folder of what stands on both Felucca and Trammel.
	britannia = "britannia"
	// maxPlacements is the most decorations of a shard, counting each location on each map.
	maxPlacements = 500_000
	// maxDoorlessAreas bounds the cost of asking whether a door frame lies in one.
	maxDoorlessAreas = 1000
)

// decorationLoader reads templates/decorations, once the item templates are built.
type decorationLoader struct {
	*loader
	list                      []*template.Decoration
	placements, doorlessAreas int
	warned                    map[string]bool
}

func (l *loader) decorations(files []string) []*template.Decoration {
	d := decorationLoader{loader: l, warned: map[string]bool{}}
	for _, file := range files {
		if !strings.Contains(file, "/_") {
			d.file(file)
		}
	}
	return d.list
}

func (d *decorationLoader) file(file string) {
	facets := []geo.Facet{geo.Felucca, geo.Trammel}
	if facet, known := geo.ParseFacet(mapFolder(file)); known {
		facets = []geo.Facet{facet}
	} else if !strings.EqualFold(mapFolder(file), britannia) {
		maps := append([]string{britannia}, document.FacetNames...)
		d.At(file).Errorf("decorations belong in templates/decorations/<map>/, where the map is one of %s%s",
			strings.Join(maps, ", "), suggest.Hint(mapFolder(file), maps))
	}
	top := d.TOML(file)
	terrain := terrainOf(top)
	top.Decode(document.Fields{terrainKey: document.Ignore, "decoration": func(entries *document.Value) {
		for _, source := range entries.Elements() {
			if source.Members(); source.Kind != document.Table {
				continue
			}
			entry := &template.Decoration{Header: template.Header{File: file, Line: source.Line, Terrain: terrain}, Facets: facets}
			if d.decode(source, entry) && d.count(source, entry) {
				d.list = append(d.list, entry)
			}
		}
	}})
}

// decode reports whether the entry is to be used.
func (d *decorationLoader) decode(source *document.Value, entry *template.Decoration) bool {
	source.Decode(document.Fields{
		"type":      document.Into(&entry.Type, identifier),
		"template":  document.Into(&entry.Item, d.realItem),
		"item_id":   document.Into(&entry.Graphic, word),
		"locations": document.Into(&entry.Locations, document.ListOf(locationOn(entry.Facets...))),
		"areas":     document.Into(&entry.Areas, nonEmpty(areaOn(entry.Facets[0]))),
		"from":      document.Into(&entry.From, label),
		"props":     document.Ignore,
		"comment":   document.Ignore,
		"extras":    document.Ignore,
		"args":      document.Ignore,
	})
	source.Require("type", "template")
	style := styleOf(entry.Type)
	entry.Kind = style.kind
	for key, kind := range map[string]template.DecorationKind{"areas": template.NoDoorsDecoration, "from": template.RemovedDecoration} {
		if v := source.Get(key); v.Sound() && entry.Kind != kind {
			v.Errorf(`%s means nothing here: areas is for the type "NoDoors", and from for "Removed"`, key)
		}
	}
	if entry.Kind == template.NoDoorsDecoration {
		source.Require("areas")
		return true
	}
	source.Require("locations")
	switch {
	case entry.Kind == template.RemovedDecoration:
		entry.From = strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(entry.From, `\`, "/")), "/")
		return true
	case entry.Item == nil && (style.unsupported || style.addon && entry.Graphic == 0):
		if !d.moongate { // which skips them too
			d.warnOnce(source, "type "+entry.Type, "no %s is placed, here or elsewhere: give it a template that does its job", entry.Type)
		}
		return false
	}
	entry.Source = sourceText(source)
	if !d.decodeProps(source, entry) || !d.chooseLook(source, entry, style) {
		return false
	}
	if d.moongate && entry.Locked.Set && entry.Item.Script.ID != "" { // the script keeps the lock, and could not undo the engine's
		entry.Props["locked"], entry.Locked = entry.Locked.Value, template.Optional[bool]{}
	}
	return true
}

// chooseLook settles the template and the graphic.
func (d *decorationLoader) chooseLook(source *document.Value, entry *template.Decoration, style decorationStyle) bool {
	if entry.Graphic == 0 && style.doors != nil {
		facing, _ := entry.Props["facing"].(string)
		entry.Graphic = int(style.doors.Shut(fixture.Hanging(max(0, slices.Index(fixture.HangingNames, facing)))))
	}
	if entry.Item == nil {
		if entry.Graphic == 0 && !style.hasGraphic {
			source.Require("item_id", "template")
			if zero := source.Get("item_id"); zero.Sound() {
				zero.Errorf("item_id must be a graphic from 1 to %d", math.MaxUint16)
			}
			return false
		}
		for _, id := range append(style.templates, template.DecorationID) {
			if e := d.items.byID[id]; e != nil && entry.Item == nil {
				entry.Item = &e.value
			}
		}
	}
	if entry.Graphic == 0 {
		entry.Graphic = entry.Item.Graphic
	}
	if light, known := fixture.LightOf(uint16(entry.Graphic)); known && entry.Kind == template.LightDecoration {
		if entry.Glow = template.Some(entry.Glow.Or(int(light.Glow))); entry.Props["unlit"] == true && light.Unlit != 0 {
			entry.Graphic = int(light.Unlit)
		}
	}
	return true
}

func (d *decorationLoader) count(source *document.Value, entry *template.Decoration) bool {
	before := d.placements <= maxPlacements && d.doorlessAreas <= maxDoorlessAreas
	d.placements += len(entry.Locations) * len(entry.Facets)
	d.doorlessAreas += len(entry.Areas)
	within := d.placements <= maxPlacements && d.doorlessAreas <= maxDoorlessAreas
	if before && !within {
		source.Errorf("a shard has at most %d decorations, and %d areas with no doors", maxPlacements, maxDoorlessAreas)
	}
	return within
}

// warnOnce keeps a data set that repeats something a thousand times from burying the other problems.
func (d *decorationLoader) warnOnce(at *document.Value, subject, format string, args ...any) {
	if !d.warned[subject] {
		d.warned[subject] = true
		at.Warnf(format, args...)
	}
}

// locationOn decodes [x, y, z] or "(x, y, z)", which must lie on each of the facets.
func locationOn(facets ...geo.Facet) document.Decoder[geo.Point] {
	return func(v *document.Value) (p geo.Point) {
		switch {
		case v.Kind == document.String:
			p = document.Point(v)
		case v.Kind != document.Array || len(v.Items) != 3:
			if len(v.Items) > 0 {
				v.Line = v.Items[0].Line
			}
			v.Errorf("a place is [x, y, z], as in locations = [[1336, 1997, 5]] or point_dest = [1336, 1997, 5]")
		default:
			tile := document.Int(0, math.MaxInt16)
			v.Items[0].Key, v.Items[1].Key, v.Items[2].Key = "x", "y", "z"
			p = geo.Point{X: tile(v.Items[0]), Y: tile(v.Items[1]), Z: document.Int(geo.MinZ, geo.MaxZ)(v.Items[2])}
			v.Line, v.Failed = v.Items[0].Line, slices.ContainsFunc(v.Items, func(n *document.Value) bool { return n.Failed })
		}
		for _, facet := range facets {
			if width, height := facet.Size(); !v.Failed && (p.X >= width || p.Y >= height) {
				v.Errorf("%d, %d is off %s, which is %d by %d tiles", p.X, p.Y, facet, width, height)
			}
		}
		return p
	}
}

// sourceText writes an entry's type, template and props back as TOML, whatever their order and spacing were.
func sourceText(entry *document.Value) (text string) {
	for _, key := range []string{"type", "template", "props"} {
		if v := entry.Get(key); v != nil {
			text += fmt.Sprintf("%s = %s\n", key, v.TOML())
		}
	}
	return text
}
