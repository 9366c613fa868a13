// Package stalls is the vendors that players place in houses: their stock and prices, sales, fees and
// takings. The contract and the windows are Lua. See docs/player-vendors.md.
package stalls

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features/houses"
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/inventory"
	"moonstone/systems/target"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "stalls", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{
		vendors: declareVendors(w.Store), log: w.Log,
		byHouse: map[ecs.Entity][]ecs.Entity{}, queued: map[ecs.Entity]*tick.Timer[ecs.Entity]{},
	})))
	s.all = w.Store.World.Query(s.vendors)

	s.Inventory.Govern(inventory.Policy{Governs: s.isPack, Refuses: s.refusesAccess, Notice: s.notice, Limits: s.limits, Sealed: true, Shared: true})
	s.Factory.IsBusy.Listen(func(item ecs.Entity) bool { return !s.dealing && !s.VendorOf(item).IsZero() })
	s.Factory.BeforeDelete.Listen(s.forget)
	s.Carry.RefusesLift.Listen(s.refusesLift)
	feature.Get[*target.System](w).Refuses.Listen(s.refusesAim)
	feature.Get[*death.System](w).BeforeDeath.Listen(func(k death.Killing) bool { return s.vendors.Has(k.Victim) })
	using := feature.Get[*use.System](w)
	using.UseMobile.Listen(s.takesClick)
	using.BeforeReach.Listen(s.takesClick)

	s.Houses.OnDemolish.Listen(func(d houses.Demolition) { s.closeAll(d.House, Demolished) })
	s.Houses.OnTransfer.Listen(func(t houses.Transfer) { s.closeAll(t.House, Transferred) })

	w.OnRestore(s.restore)
	w.EachTick(feature.Deadlines, s.chargeFees)
	w.EachTick(feature.Settling, s.sendAway)
}
