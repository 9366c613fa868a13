package modernuo

import (
	"slices"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

const (
	teleporterGraphic = 0x1BC3
	// padReach is how far apart in height two teleporters on one tile must be for both to stay.
	padReach = 12
)

type tile struct {
	facet geo.Facet
	x, y  int
}

func tileOf(p geo.Place) tile { return tile{p.Facet, p.X, p.Y} }

// pad is one end of an entry in the list of teleporters.
type pad struct {
	from, to geo.Place
	source   *document.Value
	replaced bool
}

func (p *pad) covers(place geo.Place) bool {
	return max(p.from.Z-place.Z, place.Z-p.from.Z) <= padReach
}

func (m *importer) hasPad(place geo.Place) bool {
	return slices.ContainsFunc(m.pads[tileOf(place)], func(p *pad) bool { return p.covers(place) })
}

func (m *importer) importTeleporters(objects []*object) {
	var pads []*pad
	for _, o := range objects {
		o.Key = "teleporter"
		from, fromKnown := padEnd(o, "src")
		to, toKnown := padEnd(o, "dst")
		ends := []*pad{{from: from, to: to, source: o.Value}}
		if get(o, "back", false, document.Bool) {
			ends = append(ends, &pad{from: to, to: from, source: o.Value})
		}
		o.reportUnread()
		if m.Teleporters.Found += len(ends); fromKnown && toKnown {
			pads = append(pads, ends...)
		}
	}
	for _, later := range pads {
		here := tileOf(later.from)
		m.pads[here] = append(slices.DeleteFunc(m.pads[here], func(earlier *pad) bool {
			earlier.replaced = earlier.covers(later.from)
			return earlier.replaced
		}), later)
	}
	for _, p := range pads {
		if p.replaced {
			p.source.Warnf("left out: a later teleporter stands in the same place")
			continue
		}
		props := map[string]any{"point_dest": triple(p.to.Point), "map_dest": p.to.Facet.String()}
		file := decorationFile([]geo.Facet{p.from.Facet}, p.source.File)
		m.addDecoration(file, decoration{Type: "Teleporter", Graphic: teleporterGraphic, Props: props}).add(p.from.Point)
		m.Teleporters.Carried++
	}
}

// padEnd decodes a member such as {"map": "Felucca", "loc": [311, 786, -24]}.
func padEnd(teleporter *object, key string) (place geo.Place, usable bool) {
	need(teleporter, key, func(v *document.Value) bool {
		o := objectOf(v)
		place.Facet, usable = o.facet()
		place.Point = need(o, "loc", point)
		usable = usable && isOn(place.Facet, place.Point, v)
		return usable
	})
	return place, usable
}
