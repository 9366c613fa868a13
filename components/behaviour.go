package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
)

// The native behaviours. Scripts and templates know a field by its lua tag, and the other tags give
// its default and its bounds. A field with no tag is the behaviour's own memory.

// Wander strolls, within the NPC's home if it has one.
type Wander struct {
	Chance uint8 `lua:"chance" default:"25" range:"0,100"` // the percentage of thinks that take a step
}

var _ = builtIn(func(s *Store) {
	s.Wander = Declare(s, Declaration[Wander]{
		Name: "wander", Version: 1,
		Fields: func(f *record.Fields, v *Wander) { record.Int(f, "chance", &v.Chance) },
	})
})

// Follow keeps near another mobile, seen or not.
type Follow struct {
	Target  Serial `lua:"target"`
	Range   uint8  `lua:"range" default:"2" range:"1,32"`
	Running bool   `lua:"running"`
	Stage   Stage
}

var _ = builtIn(func(s *Store) {
	s.Follow = Declare(s, Declaration[Follow]{Name: "follow", Version: 1, Fields: func(f *record.Fields, v *Follow) {
		record.Int(f, "target", &v.Target)
		record.Int(f, "range", &v.Range)
		record.Bool(f, "running", &v.Running)
		record.Int(f, "stage", &v.Stage)
	}})
})

// Chase goes after the target, or with none the nearest player, once it is in sight.
type Chase struct {
	Target  Serial `lua:"target"`
	Sight   uint8  `lua:"sight" default:"16" range:"1,25"`
	Range   uint8  `lua:"range" default:"1" range:"1,32"`
	GiveUp  uint8  `lua:"give_up" default:"24" range:"1,32"`
	Running bool   `lua:"running" default:"true"`
	Prey    Serial
	Stage   Stage
}

var _ = builtIn(func(s *Store) {
	s.Chase = Declare(s, Declaration[Chase]{Name: "chase", Version: 1, Fields: func(f *record.Fields, v *Chase) {
		record.Int(f, "target", &v.Target)
		record.Int(f, "sight", &v.Sight)
		record.Int(f, "range", &v.Range)
		record.Int(f, "give_up", &v.GiveUp)
		record.Bool(f, "running", &v.Running)
		record.Int(f, "prey", &v.Prey)
		record.Int(f, "stage", &v.Stage)
	}})
})

// Flee runs from a mobile, or with none from the nearest player in sight, while it is within range.
type Flee struct {
	From    Serial `lua:"from"`
	Range   uint8  `lua:"range" default:"8" range:"1,25"`
	Running bool   `lua:"running" default:"true"`
	Stage   Stage
}

var _ = builtIn(func(s *Store) {
	s.Flee = Declare(s, Declaration[Flee]{Name: "flee", Version: 1, Fields: func(f *record.Fields, v *Flee) {
		record.Int(f, "from", &v.From)
		record.Int(f, "range", &v.Range)
		record.Bool(f, "running", &v.Running)
		record.Int(f, "stage", &v.Stage)
	}})
})

// Patrol walks from point to point, round and round.
type Patrol struct {
	Points  []geo.Point `lua:"points"`
	Next    uint16      `lua:"next" default:"1" range:"1,65535"` // counted from 1
	Pause   uint16      `lua:"pause" range:"0,65535"`            // thinks spent at each point
	Running bool        `lua:"running"`
	Resting uint16
}

var _ = builtIn(func(s *Store) {
	s.Patrol = Declare(s, Declaration[Patrol]{Name: "patrol", Version: 1, Fields: func(f *record.Fields, v *Patrol) {
		record.List(f, "points", &v.Points, func(f *record.Fields, p *geo.Point) {
			record.Int(f, "x", &p.X)
			record.Int(f, "y", &p.Y)
			record.Int(f, "z", &p.Z)
		})
		record.Int(f, "next", &v.Next)
		record.Int(f, "pause", &v.Pause)
		record.Bool(f, "running", &v.Running)
		record.Int(f, "resting", &v.Resting)
	}})
})

// Stage is how far a behaviour has got, so that each change is announced once.
type Stage uint8

// The stages.
const (
	Idle Stage = iota
	Underway
	Reached
	Thwarted
)

// BehaviourMaps is the part of a Store that holds the native behaviours.
type BehaviourMaps struct {
	Wander *ecs.Map[Wander]
	Follow *ecs.Map[Follow]
	Chase  *ecs.Map[Chase]
	Flee   *ecs.Map[Flee]
	Patrol *ecs.Map[Patrol]
}

// Behaviours lists the maps of the native behaviours.
func (b *BehaviourMaps) Behaviours() []ecs.Component {
	return []ecs.Component{b.Wander, b.Follow, b.Chase, b.Flee, b.Patrol}
}
