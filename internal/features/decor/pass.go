package decor

import (
	"fmt"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

// What a pass may do in a tick, and what its parts count for.
const (
	workPerTick = 4096
	lookWork    = 1
	entryWork   = 4
	changeWork  = 16
)

// A stage is a loop that can stop between any two turns. It reports whether it has another.
type stage func() (more bool)

// over is the stage that visits a list, which is not asked for until the stage begins.
func over[T any](list func() []T, visit func(T)) stage {
	var rest []T
	begun := false
	return func() bool {
		if !begun {
			rest, begun = list(), true
		}
		if len(rest) > 0 {
			visit(rest[0])
			rest = rest[1:]
		}
		return len(rest) > 0
	}
}

func once(do func()) stage { return func() bool { do(); return false } }

// Tally counts what a pass did.
type Tally struct{ Added, Changed, Removed, Kept int }

// pass plans the world from the catalog, compares the two, and fixes the differences.
type pass struct {
	*System
	stages   []stage
	workLeft int
	// restores has it also undo what staff and scripts deleted or moved, and tell of the result.
	restores    func(Tally)
	awaitsGates bool
	tally       Tally

	removed map[components.Site]bool
	// spare is what no placement has claimed. Its items are also listed by where they stand, with those
	// that staff built, and by the revision of their entry.
	spare      []ecs.Entity
	taken      map[ecs.Entity]bool
	byPlace    map[geo.Place][]ecs.Entity
	byRevision map[uint64][]ecs.Entity
	hung       []ecs.Entity
	gates      []*placement
	skipped    map[string]*skipped
}

// skipped is the placements that were left out for one reason.
type skipped struct {
	first *entry
	count int
}

// follow begins a pass, in place of any that is under way.
func (s *System) follow() {
	p := &pass{
		System: s, removed: map[components.Site]bool{}, taken: map[ecs.Entity]bool{}, skipped: map[string]*skipped{},
		byPlace: map[geo.Place][]ecs.Entity{}, byRevision: map[uint64][]ecs.Entity{},
	}
	if s.pass != nil {
		p.restores, p.hung = s.pass.restores, s.pass.hung
	}
	s.catalog, s.plan, s.pass = s.Kinds.Catalog(), newPlan(), p
	p.stages = []stage{
		p.eachLocation(true, func(d *template.Decoration) func(geo.Place) {
			if d.Kind == template.NoDoorsDecoration {
				s.plan.doorless = append(s.plan.doorless, d)
			}
			return func(place geo.Place) { s.plan.omit(d, place) }
		}),
		p.eachLocation(false, func(d *template.Decoration) func(geo.Place) {
			e := s.entryOf(d)
			return func(place geo.Place) { p.planAt(e, place) }
		}),
		p.planMapDoors(),
		over(s.removedSites, func(site components.Site) { p.removed[site] = true }),
		over(func() []ecs.Entity { return s.Store.World.Query(s.Store.Decoration).Entities() }, p.review),
		over(func() []*placement { return s.plan.placements }, p.realize),
		over(func() []ecs.Entity { return p.spare }, p.retire),
		over(func() []ecs.Entity { return p.hung }, func(e ecs.Entity) { p.workLeft -= entryWork; s.link(e) }),
		once(func() {
			if p.awaitsGates = len(p.gates) > 0; p.awaitsGates {
				p.workLeft = 0
			}
		}),
		over(func() []*placement { return p.gates }, p.realize),
		once(p.finish),
	}
}

// advance does a tick's share of the pass.
func (s *System) advance() {
	p := s.pass
	for p.workLeft = workPerTick; p.workLeft > 0 && len(p.stages) > 0; p.workLeft -= lookWork {
		if !p.stages[0]() {
			p.stages = p.stages[1:]
		}
	}
}

// eachLocation is the stage that visits every place of the entries that leave things out, or of the others.
func (p *pass) eachLocation(omitting bool, begin func(*template.Decoration) func(geo.Place)) stage {
	rest, next := p.catalog.Decorations, 0
	var visit func(geo.Place)
	return func() bool {
		if len(rest) == 0 {
			return false
		}
		d := rest[0]
		applies := omitting == (d.Kind == template.RemovedDecoration || d.Kind == template.NoDoorsDecoration)
		if applies && next == 0 {
			visit = begin(d)
			p.workLeft -= entryWork
		}
		if applies && next < len(d.Locations)*len(d.Facets) {
			visit(geo.Place{Point: d.Locations[next%len(d.Locations)], Facet: d.Facets[next/len(d.Locations)]})
			next++
		} else {
			rest, next = rest[1:], 0
		}
		return true
	}
}

func (p *pass) planAt(e *entry, place geo.Place) {
	switch {
	case p.Space.Facet(place.Facet) == nil:
	case !p.Space.Contains(place):
		p.skip(e, "they are off this terrain's map")
	default:
		if e.OnLand {
			place.Z = p.Space.Facet(place.Facet).Grid.GroundZ(place.X, place.Y)
		}
		if fits := p.plan.add(e, place); !fits {
			p.skip(e, "their tiles hold a hundred decorations already")
		}
	}
}

func (p *pass) planMapDoors() stage {
	entries := map[uint16]*entry{}
	return over(func() []MapDoor { return p.mapDoors }, func(d MapDoor) {
		if entries[d.Graphic] == nil {
			entries[d.Graphic] = p.mapDoorEntry(d)
		}
		if p.workLeft -= len(p.plan.doorless) / changeWork; p.plan.wantsDoor(d.Place) {
			p.planAt(entries[d.Graphic], d.Place)
		}
	})
}

func (p *pass) skip(e *entry, reason string) {
	if p.skipped[reason] == nil {
		p.skipped[reason] = &skipped{first: e}
	}
	p.skipped[reason].count++
}

func (p *pass) finish() {
	p.forgetRemovals(func(site components.Site) bool {
		w := p.plan.at(site)
		return w == nil || p.Store.World.Alive(w.item)
	})
	for _, reason := range slices.Sorted(maps.Keys(p.skipped)) {
		first := p.skipped[reason].first
		p.Log.Warn().Int("count", p.skipped[reason].count).Str("first", fmt.Sprintf("%s:%d", first.File, first.Line)).Msg("decorations are not placed: " + reason)
	}
	if t := p.tally; t != (Tally{}) {
		p.Log.Info().Int("added", t.Added).Int("changed", t.Changed).Int("removed", t.Removed).Int("kept_for_their_contents", t.Kept).Msg("placed the decorations")
	}
	if p.pass = nil; p.restores != nil {
		p.restores(p.tally)
	}
}
