package content

import (
	"math"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
)

// maxRegionSectors bounds the index of regions, which lists each area in every sector it touches.
// It is about 35 times the whole of Felucca.
const maxRegionSectors = 4_000_000

// maxAwakeSectors bounds what regions keep awake: a square of 2,048 tiles, a seventh of Felucca.
const maxAwakeSectors = 16_384

// regionSectors is how many sectors the regions built so far touch.
type regionSectors struct{ all, awake int }

func (l *loader) buildRegion(e *entry[template.Region]) {
	facet, _ := geo.ParseFacet(mapFolder(e.File))
	r, source := &e.value, e.source
	*r = template.Region{Name: e.ID, Priority: template.DefaultPriority, Music: template.NoMusic, Facet: facet, Depth: -1}
	l.regions.inherit(e, "parent")
	if r.Facet != facet {
		source.Get("parent").Errorf("the parent %q is on %s, and this region on %s", r.ID, r.Facet, facet)
	}
	r.Header, r.Facet, r.Areas, r.Depth = e.Header, facet, nil, r.Depth+1
	source.Decode(withTravelRules(&r.Forbids, document.Fields{
		"id":           document.Ignore,
		"comment":      document.Ignore,
		"parent":       document.Ignore,
		"name":         document.Into(&r.Name, document.Text(1, 255)),
		"areas":        document.Into(&r.Areas, nonEmpty(volumeOn(facet))),
		"priority":     document.Into(&r.Priority, document.Int(math.MinInt32, math.MaxInt32)),
		"guarded":      document.Into(&r.Guarded, document.Bool),
		"dungeon":      document.Into(&r.Dungeon, document.Bool),
		"music":        document.Into(&r.Music, l.music),
		"always_awake": document.Into(&r.AlwaysAwake, document.Bool),
		"season":       optional(&r.Season, seasonName),
		"weather":      document.Into(&r.Weather, l.weatherName),
		"rune_name":    document.Into(&r.RuneName, label),
	}))
	source.Require("areas")
	l.countSectors(r, source)
}

// countSectors reports the region with which the areas pass a limit.
func (l *loader) countSectors(r *template.Region, source *document.Value) {
	sectors := 0
	for _, area := range r.Areas {
		const size = spatial.SectorSize
		sectors += (area.X2/size - area.X1/size + 1) * (area.Y2/size - area.Y1/size + 1)
	}
	before := l.regionSectors
	if l.regionSectors.all += sectors; r.AlwaysAwake {
		l.regionSectors.awake += sectors
	}
	if before.awake <= maxAwakeSectors && l.regionSectors.awake > maxAwakeSectors {
		source.Errorf("the regions that are always_awake add up to more than %d sectors of %d by %[2]d tiles; for a whole world, set world.always_awake",
			maxAwakeSectors, spatial.SectorSize)
	}
	if before.all <= maxRegionSectors && l.regionSectors.all > maxRegionSectors {
		source.Errorf("the regions' areas add up to more than %d sectors of %d by %[2]d tiles; use fewer that overlap", maxRegionSectors, spatial.SectorSize)
	}
}

// withTravelRules adds the keys that allow or forbid travel by magic.
func withTravelRules(forbids *template.TravelRules, fields document.Fields) document.Fields {
	for bit, key := range template.TravelRuleNames {
		fields[key] = func(v *document.Value) {
			if *forbids &^= 1 << bit; !document.Bool(v) {
				*forbids |= 1 << bit
			}
		}
	}
	return fields
}

func (l *loader) music(v *document.Value) template.Music {
	track, known := template.ParseMusic(label(v))
	if !known && !v.Failed {
		v.Errorf("unknown music %.64q%s", v.Text, l.hint(v.Text, template.MusicNames))
	}
	return track
}

func volumeOn(facet geo.Facet) document.Decoder[template.Volume] {
	height := document.Int(geo.MinZ, geo.MaxZ)
	return func(v *document.Value) template.Volume {
		volume := template.Volume{Z1: geo.MinZ, Z2: geo.MaxZ}
		volume.Rect = decodeArea(v, facet, document.Fields{"z1": document.Into(&volume.Z1, height), "z2": document.Into(&volume.Z2, height)})
		checkOrder(v, "z1", "z2", volume.Z1, volume.Z2)
		return volume
	}
}
