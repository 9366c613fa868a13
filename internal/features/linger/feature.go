package linger

import (
	"moonstone/shard/feature"
	"moonstone/systems/roster"
)

// Feature plugs the package into a shard.
var Feature = feature.Feature{Name: "linger", Install: install}

func install(w *feature.World) {
	s := feature.Fill(w, system{})
	characters := feature.Get[*roster.Roster](w)
	characters.BeforeAbandon.Listen(s.begin)
	characters.OnEnter.Listen(s.end)
	w.OnClose(func() { s.release(func(stay) bool { return true }) })
	w.EachTick(feature.Law, s.tick)
}
