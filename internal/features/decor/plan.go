package decor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
)

const (
	// teleporterSpacing is the difference in height within which a tile has one teleporter.
	teleporterSpacing = 12
	// perTileMax is the most decorations on one tile.
	perTileMax = 100
)

// entry is a decoration of a file, with what the items made from it remember of it.
type entry struct {
	*template.Decoration
	revision uint64
	keys     []string // of its props, sorted
	given    components.Symbol
}

// lockKey stands, among the keys that an entry has given, for its lock.
const lockKey = "locked"

func (s *System) entryOf(d *template.Decoration) *entry {
	e := &entry{Decoration: d, keys: slices.Sorted(maps.Keys(d.Props))}
	e.revision = xxhash.Sum64String(fmt.Sprint(d.Source, d.Item.ID, " ", d.Graphic))
	given := e.keys
	if d.Locked.Set {
		given = append(slices.Clip(given), lockKey)
	}
	e.given = s.Store.Symbols.Of(strings.Join(given, "\n"))
	return e
}

// placement is an entry at one of its places.
type placement struct {
	*entry
	site components.Site
	item ecs.Entity // once one is known to stand for it
	// hides is the placements that are left out because of this one.
	hides []*placement
}

type tile struct {
	x, y  int16
	facet geo.Facet
}

func tileOf(at components.Position) tile { return tile{at.X, at.Y, at.Facet} }

func siteAt(place geo.Place, graphic int) components.Site {
	return components.Site{At: components.PositionAt(place, geo.North), Graphic: uint16(graphic)}
}

// omission is a location of a Removed entry.
type omission struct {
	site components.Site // with no graphic for any
	from string          // in lower case; empty for any
}

// plan is what should stand in the world.
type plan struct {
	placements []*placement
	byTile     map[tile][]*placement
	omitted    map[omission]bool
	doorless   []*template.Decoration
	// doorways is where the files have doors, the omitted ones included.
	doorways map[tile][]int8
}

func newPlan() *plan {
	return &plan{byTile: map[tile][]*placement{}, omitted: map[omission]bool{}, doorways: map[tile][]int8{}}
}

// at is the placement for a site, or nil.
func (p *plan) at(site components.Site) *placement {
	for _, other := range p.byTile[tileOf(site.At)] {
		if other.site == site {
			return other
		}
	}
	return nil
}

func (p *plan) omit(d *template.Decoration, place geo.Place) {
	p.omitted[omission{siteAt(place, d.Graphic), strings.ToLower(d.From)}] = true
}

func (p *plan) omits(e *entry, site components.Site) bool {
	if len(p.omitted) == 0 {
		return false
	}
	anyGraphic, file := components.Site{At: site.At}, strings.ToLower(e.File)
	return p.omitted[omission{site, file}] || p.omitted[omission{site, ""}] || p.omitted[omission{anyGraphic, file}] || p.omitted[omission{anyGraphic, ""}]
}

// add plans an entry at a place, unless something earlier stands for it. It reports false if the tile is full.
func (p *plan) add(e *entry, place geo.Place) bool {
	next := &placement{entry: e, site: siteAt(place, e.Graphic)}
	here := tileOf(next.site.At)
	if e.Kind == template.DoorDecoration && e.File != template.FromTheMap && !slices.Contains(p.doorways[here], next.site.At.Z) {
		p.doorways[here] = append(p.doorways[here], next.site.At.Z)
	}
	if p.omits(e, next.site) {
		return true
	}
	for _, other := range p.byTile[here] {
		if other.site == next.site || other.crowdsOut(next) {
			other.hides = append(other.hides, next)
			return true
		}
	}
	if len(p.byTile[here]) == perTileMax {
		return false
	}
	p.byTile[here], p.placements = append(p.byTile[here], next), append(p.placements, next)
	return true
}

func (p *placement) crowdsOut(next *placement) bool {
	apart := abs(int(p.site.At.Z) - int(next.site.At.Z))
	if p.Kind == template.TeleporterDecoration && next.Kind == p.Kind {
		return apart <= teleporterSpacing
	}
	return p.File == template.FromTheMap && next.File == p.File && apart < nav.StoreyHeight
}

// wantsDoor reports whether the files leave a doorway of the map to the map.
func (p *plan) wantsDoor(place geo.Place) bool {
	taken := func(z int8) bool { return abs(int(z)-place.Z) < nav.StoreyHeight }
	return !slices.ContainsFunc(p.doorways[tileOf(components.PositionAt(place, geo.North))], taken) &&
		!slices.ContainsFunc(p.doorless, func(d *template.Decoration) bool {
			return slices.Contains(d.Facets, place.Facet) && slices.ContainsFunc(d.Areas, func(area geo.Rect) bool { return area.Contains(place.X, place.Y) })
		})
}

// mapDoorEntry is the entry that a file would have for a door of the map.
func (s *System) mapDoorEntry(d MapDoor) *entry {
	return s.entryOf(&template.Decoration{
		Header: template.Header{File: template.FromTheMap}, Type: "Door", Kind: template.DoorDecoration,
		Item: s.catalog.Item(d.Template), Graphic: int(d.Graphic), Source: fmt.Sprintf("type = \"Door\"\ntemplate = %q\n", d.Template),
	})
}
