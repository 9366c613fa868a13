package linger

import (
	"moonstone/shard/feature"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "linger", Install: install}

func install(w *feature.World) {
	s := feature.Provide(w, new(feature.Fill(w, System{})))
	characters := feature.Get[*roster.Roster](w)
	characters.BeforeAbandon.Listen(s.begin)
	characters.OnEnter.Listen(s.end)
	w.OnClose(func() { s.release(func(stay) bool { return true }) })
	w.EachTick(feature.Law, s.tick)
}
