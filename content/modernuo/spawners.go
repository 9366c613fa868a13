package modernuo

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

const (
	// A spawner with a home range up to indoorRange stands for one floor, which ends floorHeight above it.
	indoorRange, floorHeight = 10, 16
	// ModernUO's delays, in minutes, for a spawner that states none.
	usualMinDelay, usualMaxDelay = 5, 10
)

var amount = document.Int(0, 1_000_000)

// spawn is a [[spawn]] table.
type spawn struct {
	ID         string   `toml:"id"`
	Name       string   `toml:"name,omitempty"`
	Mobiles    []string `toml:"mobile_ids,omitempty"`
	Items      []string `toml:"item_ids,omitempty"`
	Max        int      `toml:"max"`
	MinMinutes float64  `toml:"min_minutes"`
	MaxMinutes float64  `toml:"max_minutes"`
	Z          *int     `toml:"z,omitempty"`
	Areas      []area   `toml:"areas,inline"`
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
	if key.guid != "" && m.spawners[key] {
		o.Warnf("left out: a spawner with the same guid and location came before")
		return
	}
	m.spawners[key] = true

	base := spawn{Name: get(o, "name", "", text), MinMinutes: get(o, "mindelay", usualMinDelay, minutes)}
	base.MaxMinutes = max(base.MinMinutes, get(o, "maxdelay", usualMaxDelay, minutes))
	count, entries := get(o, "count", 1, amount), m.entries(o.take("entries"))
	if len(entries) == 0 || count == 0 {
		o.Warnf("left out: the spawner has nothing left to spawn")
		return
	}
	if !m.locate(o, key.place, &base) {
		return
	}
	if kind := o.kind("Spawner"); kind != "Spawner" && kind != "RegionSpawner" {
		o.Warnf("the rules of a %q are not carried over: it becomes a plain spawn region", kind)
	}
	if team := o.take("team"); team != nil && team.Text != "0" {
		team.Warnf("teams are not carried over")
	}
	o.reportUnread()

	file, name := m.fileFor(o, "spawns", facet)
	stem := strings.TrimPrefix(stemOf(o), facet.String()+"_")
	for _, s := range divide(o, base, count, entries) {
		s.ID = m.freeID(fmt.Sprintf("%s_%s_%d_%d", facet, stem, key.place.X, key.place.Y), name)
		file.Spawns = append(file.Spawns, s)
	}
	m.Spawners.Carried++
}

// locate sets where a spawn is, or reports false after saying why it is nowhere.
func (m *importer) locate(o *object, at geo.Place, s *spawn) bool {
	home := get(o, "homerange", 0, amount)
	if walking := o.take("walkingrange"); walking != nil && coordinate(walking) >= 0 && coordinate(walking) != home {
		walking.Warnf("walkingRange is not carried over: an NPC wanders in the area where it spawned")
	}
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

// match is the template that a type name stands for.
type match struct {
	id   string
	item bool
}

// bare is a name without its case, article and punctuation: "an Orc Captain" is OrcCaptain.
func bare(name string) string {
	name = slug(name)
	for _, article := range []string{"a_", "an_", "the_"} {
		name = strings.TrimPrefix(name, article)
	}
	return strings.ReplaceAll(name, "_", "")
}

// templatesByName lists the templates that can be made. An id beats a name, and a mobile an item.
func templatesByName(catalog *template.Catalog) map[string]match {
	byName, byID := map[string]match{}, map[string]match{}
	for _, item := range slices.Backward(catalog.Items) {
		if item.Graphic != 0 {
			byName[bare(item.Name)], byID[bare(item.ID)] = match{item.ID, true}, match{item.ID, true}
		}
	}
	for _, mobile := range slices.Backward(catalog.Mobiles) {
		if !mobile.Abstract() {
			byName[bare(mobile.Name)], byID[bare(mobile.ID)] = match{id: mobile.ID}, match{id: mobile.ID}
		}
	}
	for name, found := range byID {
		byName[name] = found
	}
	delete(byName, "")
	return byName
}

// entry is one type that a spawner makes.
type entry struct {
	match
	most, probability int
}

// entries is those that match a template and can spawn.
func (m *importer) entries(list *document.Value) (entries []entry) {
	for _, v := range list.Elements() {
		o := objectOf(v)
		o.Key = "entry"
		name := need(o, "name", text)
		e := entry{m.templates[bare(name)], get(o, "maxcount", 1, amount), get(o, "probability", 100, amount)}
		switch {
		case o.Failed:
		case e.id == "":
			m.Unknown[name]++
			o.Warnf("no template matches %q", name)
		case e.most > 0 && e.probability > 0:
			o.reportUnread()
			entries = append(entries, e)
		}
	}
	return entries
}

// divide makes the spawn regions for one spawner. If the count has room for every entry's maxCount,
// a region for each gives the same population. Otherwise the NPCs share one pool and the items another.
func divide(o *object, base spawn, count int, entries []entry) (spawns []*spawn) {
	add := func(most int, pool []entry) {
		s := base
		if s.Max = most; pool[0].item {
			s.Items = weightedIDs(pool)
		} else {
			s.Mobiles = weightedIDs(pool)
		}
		spawns = append(spawns, &s)
	}
	room := roomFor(entries)
	if room <= count {
		for _, e := range entries {
			add(e.most, []entry{e})
		}
		return spawns
	}
	for _, items := range []bool{false, true} {
		pool := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.item != items })
		if len(pool) == 0 {
			continue
		}
		share := max(1, (count*roomFor(pool)+room/2)/room)
		if slices.ContainsFunc(pool, func(e entry) bool { return e.most < share }) {
			o.Warnf("maxCount is not carried over: any of the entries may make up the spawner's count")
		}
		add(share, pool)
	}
	return spawns
}

func roomFor(entries []entry) (room int) {
	for _, e := range entries {
		room += e.most
	}
	return room
}

// weightedIDs lists each id as often as its probability asks, to the nearest twentieth of the highest.
func weightedIDs(pool []entry) (ids []string) {
	const steps = 20
	highest := slices.MaxFunc(pool, func(a, b entry) int { return a.probability - b.probability }).probability
	weight := func(e entry) int { return max(1, (e.probability*steps+highest/2)/highest) }
	divisor := steps
	for slices.ContainsFunc(pool, func(e entry) bool { return weight(e)%divisor != 0 }) {
		divisor--
	}
	for _, e := range pool {
		ids = append(ids, slices.Repeat([]string{e.id}, weight(e)/divisor)...)
	}
	return ids
}
