package effects

import (
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "effects", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, New(feature.Fill(w, Config{Log: w.Log})))
	s.Combat.OnWound.Listen(func(wound combat.Wound) { s.End(wound.Victim, paralysis, Damaged) })
	s.Combat.Death.OnDying.Listen(func(k death.Killing) { s.die(k.Victim) })
	s.Condition.BeforeFreeze.Listen(func(e ecs.Entity) { s.End(e, paralysis, Removed) })
	s.Factory.OnDestroy.Listen(s.forget)
	s.Expiry.OnDue.Listen(s.ring)
	w.OnRestore(s.restoreCalls)
	w.EachTick(feature.States, s.Tick)

	characters := feature.Get[*roster.Roster](w)
	characters.OnEnter.Listen(s.showAnew)
	characters.OnLeave.Listen(s.showAnew)
	s.Combat.OnAilment.Listen(s.changed)
	w.EachTick(feature.HUD, s.show)
}
