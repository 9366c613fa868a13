package components

import "moonstone/engine/store/record"

// Structure makes an item on the ground a house or a boat, whose shape stands round its position. On an item
// that is in the world, Space.Reshape changes it.
type Structure struct {
	Multi uint16 // the shape's id
	// Moving is for one that moves often: see docs/structures.md.
	Moving bool
}

var _ = builtIn(func(s *Store) {
	s.Structure = Declare(s, Declaration[Structure]{Name: "structure", Version: 1, Fields: func(f *record.Fields, v *Structure) {
		record.Int(f, "multi", &v.Multi)
		record.Bool(f, "moving", &v.Moving)
	}})
})
