// Package houses lets players own houses: where one may stand, who gets in, what is kept there, and
// how it changes hands or comes down. The kinds, the sign's menu and the spoken orders are Lua. See docs/houses.md.
package houses

import (
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/internal/features/linger"
	"moonstone/internal/features/magic"
	"moonstone/internal/features/papers"
	"moonstone/internal/features/structures"
	"moonstone/shard/feature"
	"moonstone/systems/carry"
	"moonstone/systems/death"
	"moonstone/systems/expiry"
	"moonstone/systems/inventory"
	"moonstone/systems/use"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "houses", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, &System{
		uses: feature.Fill(w, uses{}), maps: declareMaps(w.Store), log: w.Log,
		owned: map[uint64][]ecs.Entity{}, waiting: map[uint64][]ecs.Entity{}, queued: map[ecs.Entity]*tick.Timer[ecs.Entity]{},
	})
	s.pets = w.Store.World.Query(w.Store.Pet, w.Store.Position)
	s.fightingPets = w.Store.World.Query(w.Store.Pet, w.Store.Position, w.Store.Fight)
	s.stake = s.newStake()

	s.Movement.BeforeStep.Listen(s.refusesStep)
	s.Movement.OnTeleport.Listen(s.checkArrival)
	s.Travel.Bars.Listen(s.barsTrip)
	s.Reach.NeedsNoKey.Listen(s.needsNoKey)
	s.Inventory.Govern(inventory.Policy{Governs: s.liesInHouse, Refuses: s.refusesAccess})
	s.Factory.IsBusy.Listen(s.isFixed)
	s.Factory.BeforeDelete.Listen(s.forget)
	s.Trading.GoesWith.Listen(s.keeperOf)
	s.Roster.OnEnter.Listen(s.logIn)
	s.Speech.OnSpeech.Listen(s.hear)
	s.Structures.OnEnter.Listen(func(v structures.Visit) { s.visit(v.Structure, v.Mobile) })

	carrying := feature.Get[*carry.System](w)
	carrying.RefusesLift.Listen(s.refusesLift)
	carrying.RefusesGround.Listen(s.refusesGround)
	carrying.OnLift.Listen(s.kept.Remove) // the mark of one that staff had moved out of its house
	feature.Get[*use.System](w).BeforeReach.Listen(s.takesClick)
	feature.Get[*magic.System](w).BeforeEffect.Listen(s.refusesSpell)
	feature.Get[*papers.System](w).RefusesWriting.Listen(s.refusesWriting)
	feature.Get[*death.System](w).OnDeath.Listen(func(k death.Killing) { s.carryOutCorpse(k.Corpse) }) // a guest's key may be in it
	feature.Get[*expiry.System](w).Preserves.Listen(s.kept.Has)
	feature.Get[*linger.System](w).Shelters.Listen(s.shelters)

	w.OnRestore(s.restore)
	w.EachTick(feature.Deadlines, s.decay, s.greet)
	w.EachTick(feature.Followers, s.turnPetsAway)
}
