package magic

import (
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "magic", Install: install, Lua: declare, Packets: packets}

func install(w *feature.World) {
	s := feature.Provide(w, New(feature.Fill(w, Config{})))
	s.Use.UseItem.Listen(s.useItem)
	s.Carry.TakesDrop.Listen(s.inscribe)
	s.Movement.BeforeStep.Listen(s.roots)
	s.Combat.OnWound.Listen(func(wound combat.Wound) { s.Disturb(wound.Victim) })
	s.Combat.OnBlow.Listen(s.returnBlow)
	s.Combat.ExtraArmour.Listen(s.extraArmour)
	s.Combat.Death.Vanishes.Listen(s.vanishes)
	s.Combat.Death.OnDying.Listen(func(k death.Killing) {
		s.Cancel(k.Victim)
		s.dropWards(k.Victim)
	})
	s.Props.OnChange.Listen(s.propChanged)
	s.Factory.OnDestroy.Listen(s.forget)
	feature.Get[*roster.Roster](w).OnLeave.Listen(func(player ecs.Entity) { s.Cancel(player) })

	w.OnRestore(s.restoreDeadlines)
	w.EachTick(feature.Deadlines, s.meetDeadlines)
	w.EachTick(feature.Timers, s.Tick, s.useFromAfar)
}
