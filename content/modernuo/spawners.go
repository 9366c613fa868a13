package modernuo

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/engine/geo"
)

const (
	// A spawner with a home range up to indoorRange stands for one floor, which ends floorHeight above it.
	indoorRange, floorHeight = 10, 16
	// ModernUO's delays, in minutes, for a spawner that states none.
	defaultMinDelay, defaultMaxDelay = 5, 10
)

var amount = document.Int(0, 1_000_000)

// spawn is a [[spawn]] table.
type spawn struct {
	ID           string   `toml:"id"`
	Name         string   `toml:"name,omitempty"`
	Mobiles      []string `toml:"mobile_ids,omitempty"`
	Items        []string `toml:"item_ids,omitempty"`
	Max          int      `toml:"max"`
	MinMinutes   float64  `toml:"min_minutes"`
	MaxMinutes   float64  `toml:"max_minutes"`
	FirstMinutes int      `toml:"first_minutes"` // always 0: ModernUO's spawners start full
	Z            *int     `toml:"z,omitempty"`
	Areas        []area   `toml:"areas,inline"`
	Home         *area    `toml:"home,inline,omitempty"`

	number int // of its entry in the spawner, from 1
}

// spawnerKey tells a spawner that several of ModernUO's eras have in common.
type spawnerKey struct {
	guid  string
	place geo.Place
}

func (m *importer) importSpawner(o *object) {
	o.Key = "spawner"
	facet, known := o.facet()
	if !known {
		return
	}
	key := spawnerKey{get(o, "guid", "", text), geo.Place{Point: need(o, "location", point), Facet: facet}}
	count := get(o, "count", 1, amount)
	listed := o.take("entries").Elements()
	entries, room := m.entries(listed)
	m.Creatures.Found += min(count, room)
	if key.guid != "" && m.spawners[key] {
		o.Warnf("left out: a spawner with the same guid and location came before")
		return
	}
	m.spawners[key] = true
	ids := m.idsFor(o, key.place, len(listed))

	base := spawn{Name: get(o, "name", "", text), MinMinutes: get(o, "mindelay", defaultMinDelay, minutes)}
	base.MaxMinutes = max(base.MinMinutes, get(o, "maxdelay", defaultMaxDelay, minutes))
	if len(entries) == 0 || count == 0 {
		o.Warnf("left out: the spawner has nothing left to spawn")
		return
	}
	if !m.locate(o, key.place, &base) {
		return
	}
	if walking := get(o, "walkingrange", 0, coordinate); walking > 0 {
		if home, ok := within(facet, geo.Around(key.place.Point, walking)); ok && !slices.Equal(base.Areas, []area{home}) {
			base.Home = &home
		}
	}
	if kind := o.kind("Spawner"); kind != "Spawner" && kind != "RegionSpawner" {
		o.Warnf("the rules of a %q are not carried over: it becomes a plain spawn region", kind)
	}
	if team := o.take("team"); team != nil && team.Text != "0" {
		team.Warnf("teams are not carried over")
	}
	o.reportUnread()

	file, _ := m.fileFor(o, "spawns", facet)
	for _, s := range divide(o, base, count, room, entries) {
		s.ID = ids[s.number-1]
		file.Spawns = append(file.Spawns, s)
		m.Creatures.Carried += s.Max
	}
	m.Spawners.Carried++
}

// idsFor sets an id aside for each entry of a spawner. An entry then keeps its id, and so its
// population, when a later import finds templates for others.
func (m *importer) idsFor(o *object, at geo.Place, entries int) (ids []string) {
	stem := strings.TrimPrefix(stemOf(o.File), at.Facet.String()+"_")
	for range entries {
		ids = append(ids, m.freeID(fmt.Sprintf("%s_%s_%d_%d", at.Facet, stem, at.X, at.Y), SpawnFile(at.Facet, o.File)))
	}
	return ids
}

// locate sets where a spawn is, or reports false after saying why it is nowhere.
func (m *importer) locate(o *object, at geo.Place, s *spawn) bool {
	home := get(o, "homerange", 0, amount)
	if name := get(o, "region", "", text); name != "" {
		r := m.findRegion(at.Facet, name)
		if r == nil {
			o.Warnf("left out: %s has no region %q; import regions.json with this file, or before it", at.Facet, name)
			return false
		}
		for _, a := range r.Areas {
			s.Areas = append(s.Areas, area{X1: a.X1, Y1: a.Y1, X2: a.X2, Y2: a.Y2})
		}
		return true
	}
	a, ok := within(at.Facet, geo.Around(at.Point, home))
	if bounds := o.take("spawnbounds"); bounds != nil {
		if a, ok = box(bounds, at.Facet); a.Z1 != nil {
			bounds.Warnf("the lowest z of spawnBounds is not carried over, only the highest")
		}
		s.Z, a.Z1, a.Z2 = a.Z2, nil, nil
	} else if home <= indoorRange {
		s.Z = new(min(max(at.Z+floorHeight, geo.MinZ), geo.MaxZ))
	}
	if s.Areas = []area{a}; !ok {
		o.Warnf("left out: the spawner's area is empty or off %s", at.Facet)
	}
	return ok
}

var timeSpan = regexp.MustCompile(`^(?:(\d{1,3})\.)?(\d{1,2}):(\d{1,2})(?::(\d{1,2}(?:\.\d{1,7})?))?$`)

// minutes decodes .NET's "[days.]hours:minutes:seconds".
func minutes(v *document.Value) (total float64) {
	const day = 24 * 60
	parts := timeSpan.FindStringSubmatch(v.Text)
	if parts != nil {
		for i, unit := range []float64{day, 60, 1, 1.0 / 60} {
			n, _ := strconv.ParseFloat(parts[i+1], 64) // an absent part is 0
			total += n * unit
		}
	}
	if parts == nil || total > 365*day {
		v.Errorf(`%s must be a time of at most a year, such as "00:05:00" or "1.12:00:00"`, v.Key)
	}
	return math.Round(total*1e4) / 1e4
}
