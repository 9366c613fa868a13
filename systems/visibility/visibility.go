// Package visibility keeps each player's picture of the surroundings true: it works out what has
// come into view, changed or left, and tells the player's [Viewer].
package visibility

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/prefetch"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
	"moonstone/systems/space"
)

// Viewer is a player's client. Its methods are called by workers, one at a time for each viewer,
// and may read the world but not change it.
type Viewer interface {
	// Place says that the player is somewhere it did not walk to.
	Place()
	// Show describes a mobile or a ground item in full. The player itself may be shown.
	Show(e ecs.Entity)
	// Move says that a mobile which was shown has walked or turned.
	Move(e ecs.Entity)
	// Walked is Move for some entries in the space's changes, each of which [System.Walking] was told of.
	Walked(changes []int32)
	// Vitals says that the numbers of a mobile which was shown, or of the player, have changed.
	Vitals(e ecs.Entity)
	// Hide says that something which was shown is gone from view.
	Hide(serial components.Serial)
}

// Warmer is a Viewer that can start to fetch its memory, shortly before it is told anything.
type Warmer interface{ Warm() }

// viewsPerBatch is how many views a worker claims at a time.
const viewsPerBatch = 16

// Walk is a step that viewers may be given through Walked, by its index among the tick's changes.
type Walk struct {
	Change int32
	Mobile ecs.Entity
}

// System holds the views of the players who are online.
type System struct {
	// OnWalk tells of the walks in rising order, so that the viewers' work can be shared.
	OnWalk event.Signal[Walk]

	// Deprecated: listen to OnWalk.
	Walking func(change int32, e ecs.Entity)

	store    *components.Store
	kinds    *kind.Registry
	space    *space.Space
	workers  *tick.Workers
	rangeMax int

	views    []*View
	numberOf []int32 // by the player's slot: its place in views plus one, or 0
	notices  notices
	steps    []step    // for each of this tick's changes
	scratch  []scratch // for each worker
	updateAt func(worker, share int)
}

// step is a change, if it is plain: a mobile that anyone may see has walked or turned, and no more.
type step struct {
	fromX, fromY, x, y int16
	plain              bool
}

type scratch struct {
	near       []spatial.Entry
	walked     []int32
	structures []overlay.Structure
	entities   []ecs.Entity
	_          [32]byte // keeps each worker's to lines of the cache of its own
}

// New makes a system in which players see at most rangeMax tiles.
func New(store *components.Store, kinds *kind.Registry, space *space.Space, workers *tick.Workers, rangeMax int) *System {
	s := &System{
		store: store, kinds: kinds, space: space, workers: workers, rangeMax: rangeMax,
		scratch: make([]scratch, workers.Count()),
	}
	s.updateAt = s.updateShare
	s.forwardToCallbacks()
	return s
}

// Open starts a view for a player who is in the world and knows of nothing else.
func (s *System) Open(player ecs.Entity, viewer Viewer) *View {
	view := &View{
		system: s, player: player, viewer: viewer, tiles: s.rangeMax,
		centre: s.store.Position.Get(player).Place(), known: map[ecs.Entity]components.Serial{}, stale: true, opening: true,
	}
	view.warmer, _ = viewer.(Warmer)
	s.views = append(s.views, view)
	s.numberOf = append(s.numberOf, make([]int32, max(0, player.Slot()+1-len(s.numberOf)))...)
	s.numberOf[player.Slot()] = int32(len(s.views))
	return view
}

// Close ends a player's view, which is open.
func (s *System) Close(player ecs.Entity) {
	s.views = slices.DeleteFunc(s.views, func(view *View) bool { return view.player == player })
	s.numberOf[player.Slot()] = 0
	for i, view := range s.views {
		s.numberOf[view.player.Slot()] = int32(i + 1)
	}
}

// Sees reports whether a mobile or a ground item is, at this moment, in a player's view.
func (s *System) Sees(player, e ecs.Entity) bool {
	at, from := s.store.Position.Get(e), s.store.Position.Get(player)
	return at != nil && from != nil && s.kinds.Shows(player, e) &&
		(from.Place().Within(at.Place(), s.rangeMax) || s.edgeInRange(from.Place(), s.rangeMax, e, at))
}

// Tick tells every viewer of this tick's changes. Its cost follows the changes near players.
func (s *System) Tick() {
	if len(s.views) == 0 {
		return
	}
	s.steps = s.steps[:0]
	s.notices.reset(len(s.views))
	for i, change := range s.space.Changes() {
		at, ends := s.store.Position.Get(change.Entity), step{}
		switch {
		case change.What&space.Structural != 0:
			s.notifyStructure(int32(i), change, at)
		case at != nil && change.Placed && change.From.Place().Within(at.Place(), 1):
			if s.notify(int32(i), at.Place(), 1) && change.What == space.Stepped && *at != change.From && s.kinds.ShowsAll(change.Entity) {
				ends = step{change.From.X, change.From.Y, at.X, at.Y, true}
				s.OnWalk.Emit(Walk{int32(i), change.Entity})
			}
		default:
			s.notifyJump(int32(i), change, at)
		}
		s.steps = append(s.steps, ends)
	}
	s.notices.sort()
	s.workers.Each(tick.Shares(len(s.views), viewsPerBatch), 1, s.updateAt)
}

func (s *System) updateShare(worker, share int) {
	views := tick.Share(s.views, viewsPerBatch, share)
	for i, view := range views {
		view.changes = s.notices.of(share*viewsPerBatch + i)
		prefetch.At(s.store.Position.Get(view.player))
		if view.warmer != nil && len(view.changes) > 0 {
			view.warmer.Warm()
		}
	}
	for _, view := range views {
		view.update(&s.scratch[worker])
	}
}

func (s *System) notifyJump(i int32, change space.Change, to *components.Position) {
	if change.Placed {
		s.notify(i, change.From.Place(), 0)
	}
	if to != nil {
		s.notify(i, to.Place(), 0)
	}
}

// notify hands a change to the views that may hold a place, or any within slack of it, and reports
// whether there are any.
func (s *System) notify(change int32, place geo.Place, slack int) bool {
	return s.space.Watched(place) && s.notifyPlayers(change, place, slack)
}

func (s *System) notifyPlayers(change int32, place geo.Place, slack int) bool {
	// One tile more, for a player who has just stepped away from it.
	near := &s.scratch[0].near
	*near = s.space.Facet(place.Facet).Players.Near((*near)[:0], place.Point, s.rangeMax+slack+1)
	for _, player := range *near {
		if slot := player.Entity.Slot(); slot < len(s.numberOf) && s.numberOf[slot] != 0 {
			s.notices.add(s.numberOf[slot]-1, change)
		}
	}
	return len(*near) > 0
}
