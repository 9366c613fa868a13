package trading

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/props"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "trading", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, &System{config: feature.Fill(w, config{}), sides: map[ecs.Entity]*side{}, pledged: map[ecs.Entity]*side{}})
	s.pet = feature.Fill(w, petStake{}).stake()

	s.Inventory.Govern(s.trayPolicy())
	s.Windows.Framed.Listen(s.isTray)
	s.Factory.IsBusy.Listen(s.isFitting)
	s.Carry.Receives.Listen(s.receive)
	s.Carry.TakesDrop.Listen(s.refusesDrop)
	s.Cursors.Refuses.Listen(s.refusesAim)
	feature.Get[*use.System](w).BeforeReach.Listen(s.takesClick)

	s.Inventory.OnChange.Listen(s.noteChange)
	feature.Get[*props.System](w).OnChange.Listen(func(c props.Change) { s.noteChange(c.Entity) })
	// Before the corpse is filled, so that a trade shelters nothing from it.
	feature.Get[*death.System](w).OnDying.Listen(func(k death.Killing) { s.cancelFor(k.Victim, byDeath, "%s has died.") })

	w.OnRestore(s.restore)
	w.OnReload(func(*template.Catalog) feature.Change { return feature.Change{Commit: s.cancelAll} })
	w.EachTick(feature.Settling, s.settle)
	w.EachTick(feature.Windows, s.report)
}
