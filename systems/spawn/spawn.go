// Package spawn keeps spawn regions populated.
//
// A region's population is whatever carries its Spawned component, counted afresh at each
// examination, so no list can fall out of step with the world. Regions do not sleep.
package spawn

import (
	"cmp"
	"hash/fnv"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/tick"
	"moonstone/systems/factory"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

const (
	// ExamineEvery is the time between two looks at the regions.
	ExamineEvery = 10 * time.Second
	// retryAfter is how long a region waits when it could place nothing.
	retryAfter = time.Minute
	// rankEvery is the time between two looks at which of the filling regions have a player near.
	rankEvery = 250 * time.Millisecond
	// missesMax is how many spawns in a row may find no place before a round is given up.
	missesMax = 16
	// At most warningsMax regions are named in the log in each warningsEvery.
	warningsMax, warningsEvery = 5, 15 * time.Minute
)

type region struct {
	*template.Spawn
	symbol  components.Symbol
	stream  random.Stream
	due     tick.Count
	started bool // its first spawn is over
	warned  bool
	wanted  int  // still to be placed in this round
	placed  int  // in this round
	misses  int  // since the last that was placed
	remote  bool // no player is near
	hunt    hunt
	anchors map[anchorKey]anchor
}

// System runs the regions.
type System struct {
	// Paused keeps the regions from spawning, but for those that are exempt.
	Paused bool
	exempt map[string]bool // by id

	store    *components.Store
	space    *space.Space
	clock    *tick.Clock
	factory  *factory.Factory
	movement *movement.System
	log      zerolog.Logger

	seed        uint64
	initialFill bool
	regions     []*region
	filling     []*region // each at most once, the most pressing first
	population  *ecs.Query
	examineAt   tick.Count
	rankAt      tick.Count
	workLeft    int // of this tick's, or owed
	baked       map[sector]bool
	trail       []geo.Point

	warnings      int
	warningsUntil tick.Count
}

// New makes a system for the given regions. With initialFill, a region's first spawn fills it.
func New(store *components.Store, space *space.Space, clock *tick.Clock, factory *factory.Factory, movement *movement.System,
	log zerolog.Logger, spawns []*template.Spawn, seed uint64, initialFill bool,
) *System {
	s := &System{
		store: store, space: space, clock: clock, factory: factory, movement: movement, log: log,
		seed: seed, initialFill: initialFill, population: store.World.Query(store.Spawned, store.Position), baked: map[sector]bool{},
	}
	s.enlist(spawns)
	return s
}

func (s *System) enlist(spawns []*template.Spawn) {
	absent := map[geo.Facet]bool{}
	for _, spawn := range spawns {
		if s.space.Facet(spawn.Facet) == nil {
			if !absent[spawn.Facet] {
				s.log.Warn().Stringer("map", spawn.Facet).Msg("the UO folder has no files for this map, so its spawn regions stay empty")
			}
			absent[spawn.Facet] = true
			continue
		}
		id := fnv.New64a()
		id.Write([]byte(spawn.ID))
		r := &region{Spawn: spawn, symbol: s.store.Symbols.Of(spawn.ID), stream: random.New(s.seed, id.Sum64())}
		r.due = s.clock.After(spawn.RollFirstDelay(&r.stream))
		s.regions = append(s.regions, r)
	}
}

// Population counts each region's NPCs, and its items that lie on the ground.
func (s *System) Population() map[components.Symbol]int {
	counts := map[components.Symbol]int{}
	for table := range s.population.Tables {
		for _, spawned := range s.store.Spawned.Column(table) {
			counts[spawned.Region]++
		}
	}
	return counts
}

// Tick examines the regions when it is time, and places some of what they want.
func (s *System) Tick() {
	if s.Paused && len(s.exempt) == 0 {
		return
	}
	if s.clock.Now() >= s.examineAt {
		s.examineAt = s.clock.After(ExamineEvery)
		s.examine()
	}
	if s.clock.Now() >= s.rankAt {
		s.rankAt = s.clock.After(rankEvery)
		s.rank()
	}
	for s.workLeft = min(s.workLeft, 0) + s.budget(); s.workLeft > 0 && len(s.filling) > 0; {
		r := s.filling[0]
		if s.advance(r); r.wanted == 0 {
			s.filling = s.filling[1:]
			s.finish(r)
		}
	}
}

// budget is the tick's work. A world's first fill may hurry while it keeps no player waiting.
func (s *System) budget() int {
	if len(s.filling) > 0 && !s.filling[0].started && !s.filling[0].warned && s.space.WatchedSectors() == 0 {
		return unwatchedWorkPerTick
	}
	return workPerTick
}

// rank puts first the regions that have a player near, and then those that want the least. One that
// found no room last time goes after its like, or many such would keep the others from ever filling.
func (s *System) rank() {
	for _, r := range s.filling {
		r.remote = !slices.ContainsFunc(r.Areas, func(area geo.Rect) bool {
			middle := geo.Place{Point: geo.Point{X: (area.X1 + area.X2) / 2, Y: (area.Y1 + area.Y2) / 2}, Facet: r.Facet}
			return s.space.Contains(middle) && s.space.Watched(middle)
		})
	}
	slices.SortStableFunc(s.filling, func(a, b *region) int {
		switch {
		case a.remote == b.remote && a.warned == b.warned:
			return cmp.Compare(a.wanted, b.wanted)
		case a.remote && !b.remote, a.remote == b.remote && a.warned:
			return 1
		}
		return -1
	})
}

// advance takes the region's next spawn one try further.
func (s *System) advance(r *region) {
	if r.hunt.triesLeft == 0 {
		r.hunt = newHunt(r)
	}
	if s.try(r); r.hunt.triesLeft > 0 {
		return
	}
	r.wanted--
	if r.hunt.found {
		s.place(r)
		r.placed, r.misses = r.placed+1, 0
	} else if r.misses++; r.misses == missesMax {
		r.wanted = 0
	}
}

func (s *System) examine() {
	var counts map[components.Symbol]int
	for _, r := range s.regions {
		if r.due > s.clock.Now() || r.wanted > 0 || s.Paused && !s.exempt[r.ID] {
			continue
		}
		if counts == nil {
			counts = s.Population()
		}
		r.wanted, r.placed, r.misses = max(0, r.Max-counts[r.symbol]), 0, 0
		if r.started || !s.initialFill {
			r.wanted = min(r.wanted, r.Call)
		}
		if r.wanted > 0 {
			r.anchors = map[anchorKey]anchor{}
			s.filling = append(s.filling, r)
		} else {
			s.sleep(r)
		}
	}
}

func (s *System) finish(r *region) {
	r.anchors = nil
	if r.placed > 0 {
		r.warned = false
		s.sleep(r)
		return
	}
	r.due = s.afterExamination(retryAfter)
	if !r.warned {
		r.warned = true
		s.warnOfNoRoom(r)
	}
}

// warnOfNoRoom keeps a large set of regions that does not fit its map from burying the log.
func (s *System) warnOfNoRoom(r *region) {
	if s.clock.Now() >= s.warningsUntil {
		s.warnings, s.warningsUntil = 0, s.clock.After(warningsEvery)
	}
	switch s.warnings++; {
	case s.warnings <= warningsMax:
		s.log.Warn().Str("region", r.ID).Str("file", r.File).Int("line", r.Line).
			Msg("a spawn region has nowhere to stand; check its areas and heights. It will try again each minute")
	case s.warnings == warningsMax+1:
		s.log.Warn().Msg("more spawn regions have nowhere to stand; the command `spawns list empty` shows them")
	}
}

func (s *System) sleep(r *region) {
	r.started, r.due = true, s.afterExamination(r.RollDelay(&r.stream))
}

// afterExamination counts from the latest one, so that a delay of whole minutes ends on another.
func (s *System) afterExamination(delay time.Duration) tick.Count {
	return s.examineAt - s.clock.Ticks(ExamineEvery) + s.clock.Ticks(delay)
}

// place makes what the region's hunt has found a place for.
func (s *System) place(r *region) {
	s.workLeft -= makeWork
	place := geo.Place{Point: r.hunt.point, Facet: r.Facet}
	var e ecs.Entity
	if r.hunt.mobile != nil {
		e = s.factory.NPC(r.hunt.mobile, place, s.store.Spawned, s.store.Home)
		s.store.Home.Set(e, components.HomeIn(r.Home.Or(r.hunt.area)).AtHeight(place.Z))
	} else {
		e = s.factory.Stocked(r.PickItem(&r.stream), &r.stream)
		s.space.Put(e, components.PositionAt(place, geo.North))
	}
	s.store.Spawned.Set(e, components.Spawned{Region: r.symbol})
}
