package components

import (
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
)

// Mind is an NPC's standing with the think system.
type Mind struct {
	Awake   bool  `saved:"no"` // it has a think coming
	Newborn bool  // its on_spawn has yet to run, and must come first
	Pace    uint8 `saved:"no"` // the thinks that it has counted towards a step of Rest.WanderEvery
	Rest    Rest  `saved:"no"` // after a restart its script decides afresh
}

// Rest is how an NPC spends its thinks while its on_think has nothing to decide. The zero Rest is none.
type Rest struct {
	Thinks       uint16 // how many more it lasts, or RestUnending
	SoundOneIn   uint16 // the odds of the idle sound in a think; 0 for never
	Wander       uint8  // the percentage of thinks that take a step
	WanderEvery  uint8  // the last of every so many thinks takes one; 0 for none
	PlayerWithin uint8  // a player within so many tiles ends it; 0 for none
}

// RestUnending is the Thinks of a rest that lasts until something happens.
const RestUnending = 1<<16 - 1

var _ = builtIn(func(s *Store) {
	s.Mind = Declare(s, Declaration[Mind]{
		Name: "mind", Version: 2,
		Fields: func(f *record.Fields, v *Mind) { record.Bool(f, "newborn", &v.Newborn) },
	})
})

// Home is the area that an NPC keeps to.
type Home struct {
	X1, Y1, X2, Y2 int16
	// Z is a height on the storey that it keeps to, if HasZ. Without one, any storey will do.
	Z    int8
	HasZ bool
}

var _ = builtIn(func(s *Store) {
	s.Home = Declare(s, Declaration[Home]{Name: "home", Version: 2, Fields: func(f *record.Fields, v *Home) {
		record.Int(f, "x1", &v.X1)
		record.Int(f, "y1", &v.Y1)
		record.Int(f, "x2", &v.X2)
		record.Int(f, "y2", &v.Y2)
		record.Int(f, "z", &v.Z)
		record.Bool(f, "has_z", &v.HasZ)
	}})
})

// HomeIn is the home that covers an area of a facet.
func HomeIn(area geo.Rect) Home {
	return Home{X1: int16(area.X1), Y1: int16(area.Y1), X2: int16(area.X2), Y2: int16(area.Y2)}
}

// AtHeight is the home on the storey of that height.
func (h Home) AtHeight(z int) Home {
	h.Z, h.HasZ = int8(z), true
	return h
}

// Rect is the area.
func (h Home) Rect() geo.Rect {
	return geo.Rect{X1: int(h.X1), Y1: int(h.Y1), X2: int(h.X2), Y2: int(h.Y2)}
}

// Spawned counts an NPC, or an item on the ground, as one of a spawn region's population.
type Spawned struct{ Region Symbol }

var _ = builtIn(func(s *Store) {
	s.Spawned = Declare(s, Declaration[Spawned]{
		Name: "spawned", Version: 1,
		Fields: func(f *record.Fields, v *Spawned) { s.SymbolField(f, "region", &v.Region) },
		Split:  SplitCopy, Merge: MergeAlways,
	})
})

// Route is the way that an NPC is following, or its last failure to find one.
type Route struct {
	Goal   geo.Place
	Within int
	State  RouteState

	Steps []geo.Direction
	Next  int       // the first step not yet taken
	At    geo.Point // where that step starts

	RestUntil  tick.Count // no search for much the same goal before this tick
	RetryAfter tick.Count // no repeat of a search that failed, for the goal or a detour, before this tick
	Obstacles  uint32     // the facet's count of obstacle changes at the last search
}

var _ = builtIn(func(s *Store) {
	s.Route = Declare(s, Declaration[Route]{Name: "route", Transient: true})
})

// RouteState is how the last search for a route ended.
type RouteState uint8

// The states.
const (
	RouteNone RouteState = iota
	RouteQueued
	RouteFound
	RouteMissed
)
