package content

import (
	"maps"
	"math"
	"regexp"
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/internal/fixture"
)

const (
	mapsFile, weatherFile, gatesFile = "data/maps.toml", "data/weather.toml", "data/moongates.toml"
	// publicGateID is the template of the gates of gatesFile.
	publicGateID = "decoration_public_moongate"
)

var (
	facetName  = document.Enum[geo.Facet](document.FacetNames)
	seasonName = document.Enum[uint8](template.SeasonNames)
	clilocID   = document.Int(0, math.MaxInt32)
)

// eachTable visits the [[key]] tables of a data file, if the shard has it.
func (l *loader) eachTable(name, key string, visit func(*document.Value)) {
	for _, file := range l.Files(name) {
		l.TOML(file).Decode(document.Fields{key: tablesOf(visit)})
	}
}

// tablesOf is the field for an array of tables.
func tablesOf(visit func(*document.Value)) func(*document.Value) {
	return eachElement(func(v *document.Value) {
		if v.Members(); v.Kind == document.Table {
			visit(v)
		}
	})
}

// firstUses finds the things that a file declares twice.
type firstUses[K comparable] map[K]*document.Value

// claim reports whether v, which decoded to key, is sound and the first to do so.
func (seen firstUses[K]) claim(key K, v *document.Value) bool {
	switch first := seen[key]; {
	case !v.Sound():
		return false
	case first != nil:
		v.Errorf("%.64q is already listed at %s:%d; remove one of the two", v.Text, first.File, first.Line)
		return false
	}
	seen[key] = v
	return true
}

// readGeography reads the weather and the maps, which regions name and inherit from.
func (l *loader) readGeography() {
	names := firstUses[string]{}
	l.eachTable(weatherFile, "weather", func(v *document.Value) {
		if profile := decodeWeather(v); names.claim(profile.Name, v.Get("name")) {
			if l.geography.Weather == nil {
				l.geography.Weather = map[string]*template.Weather{}
			}
			l.geography.Weather[profile.Name] = profile
		}
	})
	facets := firstUses[geo.Facet]{}
	l.eachTable(mapsFile, "map", func(v *document.Value) {
		var m template.Map
		facet, music := geo.Felucca, template.NoMusic
		v.Decode(document.Fields{
			"map":     document.Into(&facet, facetName),
			"name":    document.Into(&m.Name, label),
			"season":  optional(&m.Season, seasonName),
			"weather": document.Into(&m.Weather, l.weatherName),
			"music":   document.Into(&music, l.music),
			// A facet's files and size are fixed, and one set of rules holds on all.
			"file_index": document.Ignore, "size": document.Ignore, "rules": document.Ignore, "comment": document.Ignore,
		})
		if v.Require("map"); facets.claim(facet, v.Get("map")) {
			if l.geography.Maps[facet] = m; music != template.NoMusic {
				l.mapMusic = append(l.mapMusic, wholeMap(facet, music, v))
			}
		}
	})
}

func decodeWeather(v *document.Value) *template.Weather {
	w := &template.Weather{}
	percent, degrees := document.Int(0, 100), document.Int(math.MinInt8, math.MaxInt8)
	v.Decode(document.Fields{
		"name":                   document.Into(&w.Name, identifier),
		"comment":                document.Ignore,
		"rain_chance":            document.Into(&w.RainChance, percent),
		"snow_chance":            document.Into(&w.SnowChance, percent),
		"storm_chance":           document.Into(&w.StormChance, percent),
		"cold_chance":            document.Into(&w.ColdChance, percent),
		"heat_chance":            document.Into(&w.HeatChance, percent),
		"snow_threshold":         document.Into(&w.SnowThreshold, degrees),
		"min_temperature":        document.Into(&w.Temperature.Min, degrees),
		"max_temperature":        document.Into(&w.Temperature.Max, degrees),
		"cold_temperature":       document.Into(&w.ColdTemperature, degrees),
		"heat_temperature":       document.Into(&w.HeatTemperature, degrees),
		"rain_temperature_drop":  document.Into(&w.RainDrop, degrees),
		"storm_temperature_drop": document.Into(&w.StormDrop, degrees),
	})
	v.Require("name")
	checkOrder(v, "min_temperature", "max_temperature", w.Temperature.Min, w.Temperature.Max)
	w.Temperature.Max = max(w.Temperature.Min, w.Temperature.Max)
	return w
}

func (l *loader) weatherName(v *document.Value) string {
	name := identifier(v)
	if !v.Failed && name != template.NoWeather && l.geography.Weather[name] == nil && !l.Unparsed(name) {
		v.Errorf("%s has no profile %q%s", weatherFile, name, l.hint(name, slices.Sorted(maps.Keys(l.geography.Weather))))
	}
	return name
}

// gates reads the public moongates, and gives the decorations that stand for them.
func (l *loader) gates() (placed []*template.Decoration) {
	facets, gate := firstUses[geo.Facet]{}, l.items.byID[publicGateID]
	l.eachTable(gatesFile, "facet", func(v *document.Value) {
		var f template.GateFacet
		v.Decode(document.Fields{
			"map":             document.Into(&f.Facet, facetName),
			"cliloc":          document.Into(&f.Cliloc, clilocID),
			"selected_cliloc": document.Into(&f.SelectedCliloc, clilocID),
			"destination":     document.Ignore, // once the map is known
			"comment":         document.Ignore,
		})
		requireAll(v, "map", "destination")
		if !facets.claim(f.Facet, v.Get("map")) || v.Get("destination") == nil {
			return
		}
		tablesOf(func(v *document.Value) {
			d, hue := decodeDestination(v, f.Facet)
			if f.Destinations = append(f.Destinations, d); gate != nil {
				placed = append(placed, &template.Decoration{
					Header: headerAt(v), Type: "PublicMoongate", Item: &gate.value, Graphic: gate.value.Graphic,
					Facets: []geo.Facet{f.Facet}, Locations: []geo.Point{d.At}, OnLand: d.OnLand, Hue: hue, Glow: template.Some(fixture.Circle300),
					Props: map[string]any{"light": fixture.GlowNames[fixture.Circle300]}, Source: v.TOML(),
				})
			}
		})(v.Get("destination"))
		if l.geography.Gates = append(l.geography.Gates, f); gate == nil && len(l.geography.Gates) == 1 && !l.Unparsed(publicGateID) {
			v.Warnf("no gate is placed, since there is no item template %q", publicGateID)
		}
	})
	return placed
}

func decodeDestination(v *document.Value, facet geo.Facet) (d template.GateDestination, hue template.Optional[int]) {
	v.Decode(document.Fields{
		"name":      document.Into(&d.Name, label),
		"cliloc":    document.Into(&d.Cliloc, clilocID),
		"location":  document.Into(&d.At, locationOn(facet)),
		"hue":       optional(&hue, word),
		"average_z": document.Into(&d.OnLand, document.Bool),
		"comment":   document.Ignore,
	})
	requireAll(v, "name", "location")
	return d, hue
}

var rectangleForm = regexp.MustCompile(`^\s*\(\s*(-?\d{1,5})\s*,\s*(-?\d{1,5})\s*\)\s*(\.\.|\+)\s*\(\s*(\d{1,5})\s*,\s*(\d{1,5})\s*\)\s*$`)

// rectangle decodes "(x1, y1)..(x2, y2)", whose second corner lies outside, or "(x, y)+(width, height)".
func rectangle(v *document.Value) geo.Rect {
	match := rectangleForm.FindStringSubmatch(v.Text)
	if match == nil {
		v.Errorf(`%s must be a rectangle such as "(10, 20)..(30, 40)" or "(10, 20)+(20, 20)", not %.64q`, v.Key, v.Text)
		return geo.Rect{}
	}
	number := func(i int) int { n, _ := document.ParseInt(match[i]); return n }
	r := geo.Rect{X1: number(1), Y1: number(2), X2: number(4) - 1, Y2: number(5) - 1}
	if match[3] == "+" {
		r.X2, r.Y2 = r.X2+r.X1, r.Y2+r.Y1
	}
	if r.X2 < r.X1 || r.Y2 < r.Y1 {
		v.Errorf("the rectangle %q holds nothing: its second corner lies outside it, and so must be beyond the first", v.Text)
	}
	return r
}
