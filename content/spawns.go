package content

import (
	"math"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

func (l *loader) npcList(v *document.Value) *template.NPCList {
	if e := l.lists.need(v); e != nil {
		return &e.value
	}
	return nil
}

func (l *loader) buildNPCList(e *entry[template.NPCList]) {
	e.value.Header = e.Header
	e.source.Decode(document.Fields{
		"id":      document.Ignore,
		"name":    document.Ignore,
		"comment": document.Ignore,
		"entries": weighted(&e.value.Entries, l.npcEntry),
	})
	e.source.Require("entries")
}

func (l *loader) npcEntry(v *document.Value, fields document.Fields) (entry template.NPCEntry) {
	fields["mobile_id"] = document.Into(&entry.Mobile, l.realMobile)
	fields["npc_list_id"] = document.Into(&entry.List, l.npcList)
	v.Decode(fields)
	v.Require("mobile_id", "npc_list_id")
	if entry.Mobile != nil && entry.List != nil {
		v.Get("npc_list_id").Errorf("an entry has mobile_id or npc_list_id, not both")
	}
	return entry
}

// mapFolder is the <map> of a file under templates/spawns/<map>/ or templates/regions/<map>/.
func mapFolder(file string) string {
	if parts := strings.Split(file, "/"); len(parts) > 3 {
		return parts[2]
	}
	return ""
}

func (l *loader) buildSpawn(e *entry[template.Spawn]) {
	facet, _ := geo.ParseFacet(mapFolder(e.File)) // an unknown folder is checked as the largest facet
	e.value = template.Spawn{Header: e.Header, Name: e.ID, Facet: facet, Max: 1, Call: 1}
	s, source := &e.value, e.source
	var mobiles []*template.Mobile
	var lists []*template.NPCList
	source.Decode(document.Fields{
		"id":            document.Ignore,
		"comment":       document.Ignore,
		"map":           func(v *document.Value) { checkMapKey(v, facet) },
		"name":          document.Into(&s.Name, label),
		"mobile_ids":    document.Into(&mobiles, document.ListOf(l.realMobile)),
		"npc_list_ids":  document.Into(&lists, document.ListOf(l.npcList)),
		"item_ids":      document.Into(&s.Items, document.ListOf(l.realItem)),
		"max":           document.Into(&s.Max, document.Int(0, template.SpawnPopulationMax)),
		"call":          document.Into(&s.Call, document.Int(1, template.SpawnPopulationMax)),
		"min_minutes":   document.Into(&s.MinMinutes, document.Float(template.SpawnMinutesMax)),
		"max_minutes":   document.Into(&s.MaxMinutes, document.Float(template.SpawnMinutesMax)),
		"first_minutes": optional(&s.FirstMinutes, document.Float(template.SpawnMinutesMax)),
		"home":          optional(&s.Home, areaOn(facet)),
		"areas":         document.Into(&s.Areas, nonEmpty(areaOn(facet))),
		"exclude":       document.Into(&s.Exclude, document.ListOf(areaOn(facet))),
		"only_outside":  document.Into(&s.OnlyOutside, document.Bool),
		"pref_z":        optional(&s.PrefZ, document.Int(geo.MinZ, geo.MaxZ-geo.MinZ)),
		"z":             optional(&s.Z, document.Int(geo.MinZ, geo.MaxZ)),
	})
	for _, mobile := range mobiles {
		s.AddMobile(mobile)
	}
	for _, list := range lists {
		s.AddList(list)
	}

	source.Require("areas")
	checkPool(source)
	if longest := source.Get("max_minutes"); !longest.Sound() {
		s.MaxMinutes = s.MinMinutes
	} else if s.MinMinutes > s.MaxMinutes {
		longest.Errorf("min_minutes (%g) is above max_minutes (%g)", s.MinMinutes, s.MaxMinutes)
	}
	if len(s.Areas) > 0 && len(s.Areas)*len(s.Exclude) <= maxOverlapChecks && allExcluded(s) {
		source.Get("exclude").Warnf("exclude covers every area, so nothing can spawn")
	}
}

func checkMapKey(v *document.Value, facet geo.Facet) {
	if named, known := geo.ParseFacet(v.Text); known && named != facet {
		v.Warnf("map is ignored: the folder decides; to spawn on %s, move the file to templates/spawns/%[1]s/", named)
	}
}

// checkPool goes by what is written, so that an unknown id is not also reported as no id.
func checkPool(spawn *document.Value) {
	lists := func(key string) bool { return spawn.Get(key) != nil && len(spawn.Get(key).Elements()) > 0 }
	switch npcs, items := lists("mobile_ids") || lists("npc_list_ids"), lists("item_ids"); {
	case npcs && items:
		spawn.Get("item_ids").Errorf("a region spawns items or NPCs, not both; split it in two")
	case !npcs && !items && !spawn.Failed:
		spawn.Errorf("this spawn has nothing to spawn; give mobile_ids, npc_list_ids or item_ids")
	}
}

// maxOverlapChecks keeps the search for a wholly excluded region from being quadratic.
const maxOverlapChecks = 10_000

func allExcluded(s *template.Spawn) bool {
	covered := 0
	for _, area := range s.Areas {
		for _, hole := range s.Exclude {
			if hole.Contains(area.X1, area.Y1) && hole.Contains(area.X2, area.Y2) {
				covered++
				break
			}
		}
	}
	return covered == len(s.Areas)
}

func areaOn(facet geo.Facet) document.Decoder[geo.Rect] {
	return func(v *document.Value) geo.Rect { return decodeArea(v, facet, document.Fields{}) }
}

// decodeArea decodes a table with the corners of an area, and with the given fields.
func decodeArea(v *document.Value, facet geo.Facet, fields document.Fields) (area geo.Rect) {
	corner := func(target *int, size int) func(*document.Value) {
		return func(v *document.Value) {
			if *target = document.Int(math.MinInt32, math.MaxInt32)(v); !v.Failed && (*target < 0 || *target >= size) {
				v.Errorf("%s = %d is off %s, where it runs from 0 to %d", v.Key, *target, facet, size-1)
			}
			*target = min(max(*target, 0), size-1)
		}
	}
	width, height := facet.Size()
	fields["x1"], fields["y1"] = corner(&area.X1, width), corner(&area.Y1, height)
	fields["x2"], fields["y2"] = corner(&area.X2, width), corner(&area.Y2, height)
	v.Key = "area"
	v.Decode(fields)
	for _, key := range []string{"x1", "x2", "y1", "y2"} {
		v.Require(key)
	}
	checkOrder(v, "x1", "x2", area.X1, area.X2)
	checkOrder(v, "y1", "y2", area.Y1, area.Y2)
	return area
}

func checkOrder(area *document.Value, lowKey, highKey string, low, high int) {
	if area.Get(lowKey).Sound() && area.Get(highKey).Sound() && low > high {
		area.Get(highKey).Errorf("the area is reversed: %s (%d) is above %s (%d); swap them", lowKey, low, highKey, high)
	}
}
