package heat

import (
	"moonstone/shard/feature"
	"moonstone/systems/death"
	"moonstone/systems/travel"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "heat", Install: install}

func install(w *feature.World) {
	s := feature.Provide(w, New(feature.Fill(w, Config{})))
	s.Law.OnClash.Listen(s.clash)
	feature.Get[*travel.System](w).Detains.Listen(s.detains)
	feature.Get[*death.System](w).OnDeath.Listen(func(k death.Killing) { delete(s.players, k.Victim) })
	w.EachTick(feature.Law, s.tick)
}
