package trespass

import (
	"moonstone/engine/ecs"
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/movement"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "trespass", Install: install}

func install(w *feature.World) {
	s := feature.Fill(w, System{trespasses: declareTrespasses(w.Store)})
	moving, dying := feature.Get[*movement.System](w), feature.Get[*death.System](w)
	moving.BeforeStep.Listen(func(step movement.Stride) bool {
		s.Step(step.Player, step.Direction)
		return false
	})
	moving.OnTeleport.Listen(func(j movement.Jump) { s.Forgive(j.Mobile) })
	dying.OnRise.Listen(func(r death.Rising) { s.Forgive(r.Mobile) })
	rules := w.Rules
	dying.BeforeRise.Listen(func(ghost ecs.Entity) bool { return rules.LocksBarRising && !s.MayRise(ghost) })
}
