// Package boats launches boats, and sails them with all that is aboard. See docs/boats.md.
package boats

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/overlay"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/internal/features/houses"
	"moonstone/shard/feature"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/roster"
	"moonstone/systems/space"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "boats", Install: install, Lua: declare, Packets: packets}

// System keeps the boats. A boat is named by its hull, which is a structure. One that lies still is in no list.
type System struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Rules     *settings.Rules
	Factory   *factory.Factory
	Inventory *inventory.Inventory
	Props     *props.System
	Reach     *reach.Rules
	Movement  *movement.System
	Roster    *roster.Roster
	Houses    *houses.System

	onLaunch  event.Signal[ecs.Entity]
	onDryDock event.Signal[docking]
	onHalt    event.Signal[halt]
	onMove    event.Signal[move]
	onHelm    event.Signal[helm]

	boats    *ecs.Map[boat]
	fittings *ecs.Map[fitting]

	voyages  []*voyage // in the order of setting out
	voyageOf map[ecs.Entity]*voyage
	helms    []helm
	// sleepers are the characters and pets who left the world aboard each hull. dozing have just left, from anywhere.
	sleepers map[ecs.Entity][]ecs.Entity
	dozing   []ecs.Entity

	// Scratch.
	near       []spatial.Entry
	moving     []ecs.Entity
	structures []overlay.Structure
}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		boats: declareBoat(w.Store), fittings: declareFitting(w.Store),
		voyageOf: map[ecs.Entity]*voyage{}, sleepers: map[ecs.Entity][]ecs.Entity{},
	})))
	s.Inventory.Govern(s.holdPolicy())
	s.Inventory.Govern(s.hullPolicy())
	s.Factory.IsBusy.Listen(s.boats.Has) // or a script could move or reshape a hull from under its fittings
	s.Factory.BeforeDelete.Listen(s.wreck)
	s.Roster.OnLeave.Listen(s.doze)
	w.Store.World.Observe(w.Store.Away, func(pet ecs.Entity, away bool) {
		if away {
			s.doze(pet)
		}
	})
	// That is how clients get off a mount, which they take the helm for.
	feature.Get[*use.System](w).UseMobile.Listen(func(click use.Click) bool { return click.On == click.Player && s.leaveHelm(click.Player) })
	w.OnRestore(s.restoreSleepers)
	w.EachTick(feature.Systems, s.berthSleepers, s.checkHelms, s.sail)
}
