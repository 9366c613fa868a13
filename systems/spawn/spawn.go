// Package spawn keeps spawn regions populated.
//
// A region's population is whatever carries its Spawned component, counted afresh at each
// examination, so no list can fall out of step with the world. Regions do not sleep.
package spawn

import (
	"hash/fnv"
	"time"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/random"
	"moonstone/engine/tick"
	"moonstone/systems/factory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

const (
	// ExamineEvery is the time between two looks at the regions.
	ExamineEvery = 10 * time.Second
	// retryAfter is how long a region waits when it could place nothing.
	retryAfter = time.Minute
	// tilesPerTick bounds the tiles looked at in a tick. A large fill takes several ticks.
	tilesPerTick = 128
)

type region struct {
	*template.Spawn
	symbol  components.Symbol
	stream  random.Stream
	due     tick.Count
	started bool // its first spawn is over
	warned  bool
	wanted  int // still to be placed in this round
	placed  int // in this round
	anchors map[anchorKey]anchor
}

// System runs the regions.
type System struct {
	store    *components.Store
	space    *space.Space
	clock    *tick.Clock
	factory  *factory.Factory
	movement *movement.System
	log      zerolog.Logger

	initialFill bool
	regions     []*region
	filling     []*region // each at most once; they take turns
	population  *ecs.Query
	examineAt   tick.Count
	tilesLeft   int
}

// New makes a system for the given regions. With initialFill, a region's first spawn fills it.
func New(store *components.Store, space *space.Space, clock *tick.Clock, factory *factory.Factory, movement *movement.System,
	log zerolog.Logger, spawns []*template.Spawn, seed uint64, initialFill bool,
) *System {
	s := &System{
		store: store, space: space, clock: clock, factory: factory, movement: movement, log: log,
		initialFill: initialFill, population: store.World.Query(store.Spawned, store.Position),
	}
	absent := map[geo.Facet]bool{}
	for _, spawn := range spawns {
		if space.Facet(spawn.Facet) == nil {
			if !absent[spawn.Facet] {
				log.Warn().Stringer("map", spawn.Facet).Msg("the UO folder has no files for this map, so its spawn regions stay empty")
			}
			absent[spawn.Facet] = true
			continue
		}
		id := fnv.New64a()
		id.Write([]byte(spawn.ID))
		r := &region{Spawn: spawn, symbol: store.Symbols.Of(spawn.ID), stream: random.New(seed, id.Sum64())}
		r.due = clock.After(spawn.RollFirstDelay(&r.stream))
		s.regions = append(s.regions, r)
	}
	return s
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
	if s.clock.Now() >= s.examineAt {
		s.examineAt = s.clock.After(ExamineEvery)
		s.examine()
	}
	for s.tilesLeft = min(s.tilesLeft, 0) + tilesPerTick; s.tilesLeft > 0 && len(s.filling) > 0; {
		r := s.filling[0]
		s.filling = s.filling[1:]
		if s.spawnOne(r) {
			r.placed++
		} else if r.placed == 0 && r.Pool.Total() <= 1 {
			r.wanted = 1 // the rest of the round would fail in the same way
		}
		if r.wanted--; r.wanted > 0 {
			s.filling = append(s.filling, r)
		} else {
			s.finish(r)
		}
	}
}

func (s *System) examine() {
	var counts map[components.Symbol]int
	for _, r := range s.regions {
		if r.due > s.clock.Now() || r.wanted > 0 {
			continue
		}
		if counts == nil {
			counts = s.Population()
		}
		r.wanted, r.placed = max(0, r.Max-counts[r.symbol]), 0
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
	r.due = s.clock.After(retryAfter)
	if !r.warned {
		r.warned = true
		s.log.Warn().Str("region", r.ID).Str("file", r.File).Int("line", r.Line).
			Msg("a spawn region has nowhere to stand; check its areas and heights. It will try again each minute")
	}
}

// sleep counts from the examination, so that a delay of whole minutes ends on one.
func (s *System) sleep(r *region) {
	r.started = true
	r.due = s.examineAt - s.clock.Ticks(ExamineEvery) + s.clock.Ticks(r.RollDelay(&r.stream))
}

func (s *System) spawnOne(r *region) bool {
	mover, mobile := nav.Walks|nav.OpensDoors, r.PickMobile(&r.stream)
	if mobile != nil {
		mover = kind.MoverOf(mobile) | nav.OpensDoors
	}
	place, area, found := s.findSpot(r, mover)
	if !found {
		return false
	}
	var e ecs.Entity
	if mobile != nil {
		e = s.factory.NPC(mobile, place, s.store.Spawned, s.store.Home)
		s.store.Home.Set(e, components.HomeIn(area))
	} else {
		e = s.factory.Stocked(r.PickItem(&r.stream), &r.stream)
		s.space.Put(e, components.PositionAt(place, geo.North))
	}
	s.store.Spawned.Set(e, components.Spawned{Region: r.symbol})
	return true
}
