// Package space puts mobiles and items in the world and keeps everything that depends on where
// they are in step: the spatial indexes, the obstacles, the sleeping sectors, and the list of this
// tick's changes from which players and NPCs learn what happened around them.
package space

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
	"moonstone/engine/spatial"
	"moonstone/engine/terrain"
	"moonstone/systems/kind"
)

// Space is the only writer of the Position component. Workers may read it while the world is still.
type Space struct {
	// OnWake tells of each NPC that TakeWoken lists.
	OnWake event.Signal[ecs.Entity]
	// OnRebake tells of each change to the obstacles that discards what was baked around it.
	OnRebake event.Signal[overlay.Change]
	// OnItemSearch tells, for each item that leaves its place, among how many it had to be found.
	OnItemSearch event.Signal[int]
	// OnStructure tells of each change to where a structure stands, those of loading a world too.
	OnStructure event.Signal[StructureChange]
	// OnUnbuilt tells of each structure that is put down and stays a bare item: its shape is missing, or the
	// place has too many.
	OnUnbuilt event.Signal[ecs.Entity]

	store       *components.Store
	kinds       *kind.Registry
	facets      [geo.Facets]*Facet
	alwaysAwake bool
	changes     []Change
	woken       []ecs.Entity
	wanted      prefetch.List
}

// New makes an empty space on the atlas's facets. With alwaysAwake no sector ever sleeps.
func New(store *components.Store, kinds *kind.Registry, atlas *terrain.Atlas, alwaysAwake bool) *Space {
	s := &Space{store: store, kinds: kinds, alwaysAwake: alwaysAwake}
	for f := range geo.Facet(geo.Facets) {
		if m := atlas.Map(f); m != nil {
			s.facets[f] = newFacet(m)
			s.facets[f].overlay.Watch(s.noteRebake)
			s.facets[f].overlay.WatchStructures(func(area geo.Rect) {
				for x, y := range s.facets[f].overlay.Chunks(area) {
					s.noteRebake(overlay.Change{X: x, Y: y, Lasting: true})
				}
			})
		}
	}
	return s
}

func (s *Space) noteRebake(change overlay.Change) {
	if change.Lasting {
		s.OnRebake.Emit(change)
	}
}

// Facet is the geometry and the population of a facet, or nil if the world has no such facet.
func (s *Space) Facet(f geo.Facet) *Facet {
	if f >= geo.Facets {
		return nil
	}
	return s.facets[f]
}

// Contains reports whether something can be put at the place.
func (s *Space) Contains(place geo.Place) bool {
	facet := s.Facet(place.Facet)
	return facet != nil && facet.Terrain.Contains(place.X, place.Y) && place.Z >= geo.MinZ && place.Z <= geo.MaxZ
}

// Put brings e into the world, or moves it there at a jump. The space must contain the position.
func (s *Space) Put(e ecs.Entity, to components.Position) {
	s.Note(e, Jumped)
	if from := s.store.Position.Get(e); from != nil {
		s.leave(e, *from, from.Facet != to.Facet)
	}
	s.store.Position.Set(e, to)
	s.Enter(e, to)
}

// Enter indexes an entity that has its Position already, as one does that was loaded. It is no change.
func (s *Space) Enter(e ecs.Entity, to components.Position) {
	facet, p := s.facets[to.Facet], to.Point()
	switch mobile := s.store.Mobile.Get(e); {
	case mobile == nil:
		facet.Items.Add(e, p)
		s.obstruct(e, to)
	case mobile.IsPlayer():
		facet.Players.Add(e, p)
		s.watchFrom(facet, p)
	default:
		facet.NPCs.Add(e, p)
		if s.Awake(to.Place()) {
			s.woken = append(s.woken, e)
		}
	}
}

// Take removes e from the world, if it is there. The entity lives on.
func (s *Space) Take(e ecs.Entity) {
	if from := s.store.Position.Get(e); from != nil {
		s.Note(e, Jumped)
		s.leave(e, *from, true)
		s.store.Position.Remove(e)
	}
}

// leave takes e out of the indexes. An item that stays on the facet keeps its place among the
// obstacles until it is given the next, which is what makes swinging a door cheap.
func (s *Space) leave(e ecs.Entity, from components.Position, leavesFacet bool) {
	facet, p := s.facets[from.Facet], from.Point()
	switch mobile := s.store.Mobile.Get(e); {
	case mobile == nil:
		s.OnItemSearch.Emit(len(facet.Items.Sector(p)))
		facet.Items.Remove(e, p)
		if leavesFacet {
			s.unobstruct(e, from.Facet)
		}
	case mobile.IsPlayer():
		facet.Players.Remove(e, p)
		facet.watch.Remove(p)
	default:
		facet.NPCs.Remove(e, p)
	}
}

// Step turns a mobile that is in the world, and moves it to a point nearby. The rules of movement
// are the caller's business.
func (s *Space) Step(e ecs.Entity, to geo.Point, facing geo.Direction, running bool) {
	s.Note(e, Stepped)
	at := s.store.Position.Drift(e) // only a player's step must be saved at once
	isPlayer := s.store.Mobile.Get(e).IsPlayer()
	if isPlayer {
		s.store.Position.Edit(e)
	}
	from, facet := at.Place(), s.facets[at.Facet]
	at.X, at.Y, at.Z, at.Facing, at.Running = int16(to.X), int16(to.Y), int8(to.Z), facing, running
	if from.Point == to {
		return
	}
	crossed := !spatial.SameSector(from.Point, to)
	if !isPlayer {
		facet.NPCs.Move(e, from.Point, to)
		if crossed && !s.Awake(from) && s.Awake(at.Place()) {
			s.woken = append(s.woken, e)
		}
		return
	}
	facet.Players.Move(e, from.Point, to)
	if crossed {
		s.watchFrom(facet, to)
		facet.watch.Remove(from.Point)
	}
}

// Reindex is the first half of a step by an NPC that is awake and has not changed in this tick, and
// Settle is the second. Workers may call it at the same time for different rows of sectors.
func (s *Space) Reindex(npc ecs.Entity, from, to components.Position) {
	s.facets[from.Facet].NPCs.Move(npc, from.Point(), to.Point())
}

// Settle finishes a step that Reindex began, or makes a turn, and notes it in an entry that
// ReserveChanges made. Workers may call it at the same time for different NPCs.
func (s *Space) Settle(change int, npc ecs.Entity, to components.Position) {
	at := s.store.Position.Drift(npc)
	s.changes[change] = Change{Entity: npc, From: *at, Placed: true}
	*s.store.Trace.Get(npc) = components.Trace(change)
	if at.Facing != to.Facing || at.Point() != to.Point() {
		s.changes[change].What, *at = Stepped, to
	}
}

// Restyle tells everyone that e looks different, and for an item on the ground, that it may now
// stand in the way differently.
func (s *Space) Restyle(e ecs.Entity) {
	s.Note(e, Restyled)
	if at := s.store.Position.Get(e); at != nil && s.store.Item.Has(e) {
		s.obstruct(e, *at)
	}
}
