package template

import (
	"slices"
	"time"

	"moonstone/engine/geo"
	"moonstone/engine/random"
)

// NPCList is a weighted choice of mobile templates and of other lists.
type NPCList struct {
	Header
	Entries Weighted[NPCEntry]
}

// NPCEntry is either a mobile template or a list to pick from in turn.
type NPCEntry struct {
	Mobile *Mobile
	List   *NPCList
}

// Pick draws a mobile template, never an abstract one.
func (l *NPCList) Pick(stream *random.Stream) *Mobile { return pickMobile(&l.Entries, stream) }

func pickMobile(entries *Weighted[NPCEntry], stream *random.Stream) *Mobile {
	entry := entries.Pick(stream)
	for entry.List != nil {
		entry = entry.List.Entries.Pick(stream)
	}
	return entry.Mobile
}

// The limits of one spawn region.
const (
	SpawnPopulationMax = 1_000_000
	SpawnMinutesMax    = 365 * 24 * 60
)

// Spawn is a region that keeps a number of NPCs, or of items, in the world.
type Spawn struct {
	Header
	Name  string // the id when none is given
	Facet geo.Facet
	Pool  Weighted[NPCEntry]
	Items []*Item // set instead of Pool in a region of items

	Max, Call              int
	MinMinutes, MaxMinutes float64
	Areas, Exclude         []geo.Rect // Areas is never empty
	OnlyOutside            bool
	PrefZ                  Optional[int] // see Ceiling
	Z                      Optional[int]
	Home                   Optional[geo.Rect] // where its NPCs stroll, if not in the area where each spawned
	FirstMinutes           Optional[float64]  // see RollFirstDelay
}

// AddMobile puts a template in the pool, at weight 1.
func (s *Spawn) AddMobile(mobile *Mobile) { s.Pool.Add(NPCEntry{Mobile: mobile}, 1) }

// AddList puts a list in the pool at the sum of its weights, which is the same as putting in its entries.
func (s *Spawn) AddList(list *NPCList) { s.Pool.Add(NPCEntry{List: list}, list.Entries.Total()) }

// PickMobile draws a template from the pool, or gives nil in a region of items.
func (s *Spawn) PickMobile(stream *random.Stream) *Mobile {
	if s.Pool.Total() == 0 {
		return nil
	}
	return pickMobile(&s.Pool, stream)
}

// PickItem draws an item template, or gives nil in a region of NPCs.
func (s *Spawn) PickItem(stream *random.Stream) *Item {
	if len(s.Items) == 0 {
		return nil
	}
	return random.Pick(stream, s.Items)
}

// Excludes reports whether the tile lies in one of the excluded areas.
func (s *Spawn) Excludes(x, y int) bool {
	return slices.ContainsFunc(s.Exclude, func(area geo.Rect) bool { return area.Contains(x, y) })
}

// Ceiling is the highest surface on which to spawn where the ground is at groundZ: z if it is set,
// and otherwise pref_z (18 unless set) above the ground.
func (s *Spawn) Ceiling(groundZ int) int {
	const defaultPrefZ = 18
	return s.Z.Or(groundZ + s.PrefZ.Or(defaultPrefZ))
}

// RollFirstDelay draws the time from start-up to the first spawn: up to first_minutes, or without
// it up to min_minutes and at most 10.
func (s *Spawn) RollFirstDelay(stream *random.Stream) time.Duration {
	const longestMinutes = 10
	return rollMinutes(stream, 0, s.FirstMinutes.Or(min(s.MinMinutes, longestMinutes)))
}

// RollDelay draws the time that the region sleeps between two spawns.
func (s *Spawn) RollDelay(stream *random.Stream) time.Duration {
	return rollMinutes(stream, s.MinMinutes, s.MaxMinutes)
}

func rollMinutes(stream *random.Stream, low, high float64) time.Duration {
	const millisecondsAMinute = 60_000
	return time.Duration(stream.Between(int(low*millisecondsAMinute), int(high*millisecondsAMinute))) * time.Millisecond
}
