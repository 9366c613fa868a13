package pathing

import (
	"time"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/tick"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/space"
)

// newWorld is a system with no more round it than walking needs, and a shard's default tick and budget.
func newWorld(atlas *terrain.Atlas) *System {
	store, clock := components.NewStore(1), tick.NewClock(time.Unix(1e9, 0), 25*time.Millisecond)
	wild := &template.Mobile{Movement: template.OnLand}
	wild.ID = "walker"
	kinds := kind.New(store, &template.Catalog{Mobiles: []*template.Mobile{wild}}, atlas.Tiles())
	room := space.New(store, kinds, atlas, true)
	return New(store, kinds, room, clock, tick.NewWorkers(1), movement.New(store, kinds, room, clock), nil, 50_000)
}

// walker puts a wild NPC in the world.
func walker(s *System, at geo.Place) ecs.Entity {
	npc := s.store.CreateMobile()
	s.store.Mobile.Set(npc, components.Mobile{Template: s.store.Symbols.Of("walker")})
	s.space.Put(npc, components.PositionAt(at, geo.North))
	return npc
}
