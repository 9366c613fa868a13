package burden

import (
	"moonstone/shard/feature"
	"moonstone/systems/movement"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "burden", Install: install}

func install(w *feature.World) {
	s := New(feature.Fill(w, Config{}))
	s.Movement.BeforeStep.Listen(func(step movement.Stride) bool { return s.Rules.OverloadTires && !s.Pay(step.Player, step.Running) })
	feature.Get[*roster.Roster](w).OnLeave.Listen(s.Forget)
	w.EachTick(feature.Settling, s.Settle)
}
