package content

import (
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/suggest"
)

// regionsFolder has a file for each map, in Moongate's format.
const regionsFolder = "data/regions"

// The values of a region's type.
const (
	dungeonRegion, guardedRegion, jailRegion = "dungeon", "guarded", "jail"
)

var regionTypes = []string{"base", "town", dungeonRegion, "nohousing", guardedRegion, jailRegion, "greenacres"}

// regionDraft is a region of regionsFolder, until it has what it inherits.
type regionDraft struct {
	template.Region
	source           *document.Value
	kind             uint8
	music            template.Optional[template.Music]
	entered, settled bool
}

// withDataRegions adds the regions of regionsFolder, and those that carry the maps' music, and sorts all by id.
func (l *loader) withDataRegions(regions []*template.Region) []*template.Region {
	regions = append(regions, l.mapMusic...)
	files := map[geo.Facet]string{}
	for _, file := range l.Files(regionsFolder) {
		name, isTOML := strings.CutSuffix(strings.ToLower(path.Base(file)), ".toml")
		switch facet, known := geo.ParseFacet(name); {
		case !isTOML:
		case !known:
			l.At(file).Errorf("a file of %s is named for its map, one of %s%s", regionsFolder, strings.Join(document.FacetNames, ", "), suggest.Hint(name, document.FacetNames))
		case files[facet] != "":
			l.At(file).Errorf("%s has the regions of %s already; merge the two", files[facet], facet)
		default:
			files[facet], regions = file, append(regions, l.regionFile(file, facet)...)
		}
	}
	slices.SortStableFunc(regions, func(a, b *template.Region) int { return strings.Compare(a.ID, b.ID) })
	return regions
}

func (l *loader) regionFile(file string, facet geo.Facet) (regions []*template.Region) {
	var drafts []*regionDraft
	names, byName := firstUses[string]{}, map[string]*regionDraft{}
	top := l.TOML(file)
	top.Decode(document.Fields{"region": tablesOf(func(v *document.Value) {
		d := l.decodeDataRegion(v, facet)
		// Of two that are equal otherwise the lower id wins, so ids follow the file's order.
		d.Header = template.Header{ID: fmt.Sprintf("%s:%07d", facet, len(drafts)+1), File: file, Line: v.Line}
		if drafts = append(drafts, d); names.claim(d.Name, v.Get("name")) {
			byName[d.Name] = d
		}
	})})
	music := template.NoMusic
	if i := slices.IndexFunc(l.mapMusic, func(r *template.Region) bool { return r.Facet == facet }); i >= 0 {
		music = l.mapMusic[i].Music
	}
	for _, d := range drafts {
		l.settle(d, byName, music, top.Malformed)
		l.countSectors(&d.Region, d.source)
		regions = append(regions, &d.Region)
	}
	return regions
}

func (l *loader) decodeDataRegion(v *document.Value, facet geo.Facet) *regionDraft {
	d := &regionDraft{source: v, Region: template.Region{Facet: facet, Priority: template.DefaultPriority, Weather: template.NoWeather}}
	unkeptPoint := func(v *document.Value) { document.Point(v) }
	unkeptFlag := func(v *document.Value) { document.Bool(v) }
	v.Decode(withTravelRules(&d.Forbids, document.Fields{
		"name":        document.Into(&d.Name, document.Text(1, 255)),
		"parent":      func(v *document.Value) { document.Text(1, 255)(v) },
		"type":        document.Into(&d.kind, document.Enum[uint8](regionTypes)),
		"priority":    document.Into(&d.Priority, document.Int(math.MinInt32+1, math.MaxInt32)),
		"areas":       document.Into(&d.Areas, nonEmpty(openVolumeOn(facet))),
		"music":       optional(&d.music, l.music),
		"season":      optional(&d.Season, seasonName),
		"weather":     document.Into(&d.Weather, l.weatherName),
		"rune_name":   document.Into(&d.RuneName, label),
		"guarded":     document.Into(&d.Guarded, document.Bool),
		"go_location": unkeptPoint, "entrance": unkeptPoint, "housing": unkeptFlag, "instant_logout": unkeptFlag, "comment": document.Ignore,
	}))
	v.Require("areas")
	d.Dungeon, d.Jail = regionTypes[d.kind] == dungeonRegion, regionTypes[d.kind] == jailRegion
	d.TravelOnly = d.Name == "" && d.Priority == 0
	return d
}

// settle gives a region what follows from its parents: its depth, music and season, and the place that it is announced as.
func (l *loader) settle(d *regionDraft, byName map[string]*regionDraft, mapMusic template.Music, partial bool) {
	if d.entered {
		return
	}
	d.entered = true
	parent := &regionDraft{Region: template.Region{Music: mapMusic, Depth: -1}}
	if named := d.source.Get("parent"); named.Sound() {
		switch found := byName[named.Text]; {
		case found == nil && !partial:
			named.Errorf("no region of this file is named %.64q%s", named.Text, l.hint(named.Text, slices.Sorted(maps.Keys(byName))))
		case found == nil:
		case found.entered && !found.settled:
			named.Errorf("the parent %.64q makes a cycle: it lies in this region", named.Text)
		default:
			l.settle(found, byName, mapMusic, partial)
			parent = found
		}
	}
	d.Depth, d.Music, d.settled = parent.Depth+1, d.music.Or(parent.Music), true
	if !d.Season.Set {
		d.Season = parent.Season
	}
	d.Announced = parent.Announced
	if d.Name != "" && regionTypes[d.kind] != guardedRegion && (d.Depth == 0 || d.kind != parent.kind || d.Guarded != parent.Guarded) {
		d.Announced = d.Name
	}
}

// wholeMap is a nameless region under all others, which gives a map its music.
func wholeMap(facet geo.Facet, music template.Music, source *document.Value) *template.Region {
	width, height := facet.Size()
	return &template.Region{
		Header: template.Header{ID: facet.String() + ":", File: source.File, Line: source.Line}, Facet: facet, Priority: math.MinInt32, Music: music,
		Areas: []template.Volume{{Rect: geo.Rect{X2: width - 1, Y2: height - 1}, Z1: geo.MinZ, Z2: geo.MaxZ}},
	}
}

// openVolumeOn decodes an area whose upper ends lie outside it: a rectangle, { bounds, z1, z2 } or
// { x1, y1, x2, y2, z1, z2 }. What lies off the map is cut away.
func openVolumeOn(facet geo.Facet) document.Decoder[template.Volume] {
	return func(v *document.Value) template.Volume {
		volume := template.Volume{Z1: geo.MinZ, Z2: geo.MaxZ}
		if v.Key = "area"; v.Kind == document.Table {
			decodeOpenVolume(v, &volume)
		} else {
			volume.Rect = rectangle(v)
		}
		width, height := facet.Size()
		volume.Rect = geo.Rect{X1: max(volume.X1, 0), Y1: max(volume.Y1, 0), X2: min(volume.X2, width-1), Y2: min(volume.Y2, height-1)}
		if !v.Failed && (volume.X1 > volume.X2 || volume.Y1 > volume.Y2) {
			v.Errorf("this area is off %s, which is %d by %d tiles", facet, width, height)
		}
		return volume
	}
}

func decodeOpenVolume(v *document.Value, volume *template.Volume) {
	number := document.Int(math.MinInt16, math.MaxInt16)
	before := func(v *document.Value) int { return number(v) - 1 }
	fields := document.Fields{"z1": document.Into(&volume.Z1, number), "z2": document.Into(&volume.Z2, before)}
	corners := []string{"x1", "y1", "x2", "y2"}
	if v.Get("bounds") != nil {
		fields["bounds"], corners = document.Into(&volume.Rect, rectangle), nil
	} else {
		fields["x1"], fields["y1"] = document.Into(&volume.X1, number), document.Into(&volume.Y1, number)
		fields["x2"], fields["y2"] = document.Into(&volume.X2, before), document.Into(&volume.Y2, before)
	}
	v.Decode(fields)
	requireAll(v, corners...)
	v.Failed = v.Failed || slices.ContainsFunc(v.Items, func(m *document.Value) bool { return m.Failed }) ||
		slices.ContainsFunc(corners, func(key string) bool { return v.Get(key) == nil })
	if !v.Failed && (volume.X1 > volume.X2 || volume.Y1 > volume.Y2 || volume.Z1 > volume.Z2) {
		v.Errorf("this area holds nothing: x2, y2 and z2 lie outside it, and so must be above x1, y1 and z1")
	}
}
