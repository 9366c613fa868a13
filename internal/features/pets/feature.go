// Package pets lets players tame, keep, ride and stable creatures.
package pets

import (
	"moonstone/shard/feature"
	"moonstone/systems/bank"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/menu"
	"moonstone/systems/movement"
	"moonstone/systems/pet"
	"moonstone/systems/props"
	"moonstone/systems/roster"
	"moonstone/systems/stable"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "pets", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	pets := feature.Provide(w, pet.New(feature.Fill(w, pet.Config{})))
	feature.Provide(w, &stable.System{Store: w.Store, Pets: pets, Bank: feature.Get[*bank.System](w)})

	pets.Movement.OnTeleport.Listen(func(j movement.Jump) { pets.Accompany(j.Mobile, j.From, j.To) })
	pets.Props.OnChange.Listen(func(c props.Change) { pets.PropChanged(c.Entity, c.Key) })
	pets.Factory.OnDestroy.Listen(pets.Forget)
	feature.Get[*use.System](w).UseMobile.Listen(func(c use.Click) bool { return pets.Ride(c.Player, c.On) })
	feature.Get[*menu.System](w).Rideable.Listen(pets.Rideable)

	characters := feature.Get[*roster.Roster](w)
	characters.OnEnter.Listen(pets.Attend)
	characters.OnLeave.Listen(pets.Attend)

	fights := feature.Get[*combat.System](w)
	fights.OnCallOff.Listen(pets.CallOff)
	fights.Law.MasterOf.Listen(pets.OwnerOf)
	fights.Death.OnDying.Listen(func(k death.Killing) { pets.Dismount(k.Victim) })
	fights.Death.OnDeath.Listen(func(k death.Killing) { pets.Fall(k.Victim, k.Corpse) })
	fights.Death.OnRise.Listen(func(r death.Rising) { pets.Rise(r.Mobile, r.Corpse) })

	w.OnRestore(pets.Restore)
	w.EachTick(feature.Pets, pets.Tick)
	w.EachTick(feature.Followers, pets.Settle)
}
