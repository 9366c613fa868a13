package spawn

import (
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/random"
)

// Define adds a region that a script has made, on a map that the world has, under an id that no other has.
func (s *System) Define(spawn *template.Spawn, stream random.Stream) {
	r := &region{Spawn: spawn, symbol: s.store.Symbols.Of(spawn.ID), stream: stream}
	r.due = s.clock.After(spawn.RollFirstDelay(&r.stream))
	at, _ := slices.BinarySearchFunc(s.regions, spawn.ID, func(r *region, id string) int { return strings.Compare(r.ID, id) })
	s.regions = slices.Insert(s.regions, at, r)
}

// Withdraw ends a region. Its population stays, and counts for any later region with its id.
func (s *System) Withdraw(spawn *template.Spawn) {
	is := func(r *region) bool { return r.Spawn == spawn }
	s.regions, s.filling = slices.DeleteFunc(s.regions, is), slices.DeleteFunc(s.filling, is)
}
