package components

import (
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
)

// Position is where a mobile stands or an item lies. Only what is in the world has one: not an item
// in a container, nor a character whose player is away. Package space alone changes it.
type Position struct {
	X, Y    int16
	Z       int8
	Facet   geo.Facet
	Facing  geo.Direction
	Running bool `saved:"no"` // the last step was a run
}

var _ = builtIn(func(s *Store) {
	s.Position = Declare(s, Declaration[Position]{
		Name: "position", Version: 1,
		Fields: PositionFields,
		Split:  SplitStay, Merge: MergeAlways,
	})
})

// PositionFields are the saved fields of a position, for record.Group.
func PositionFields(f *record.Fields, v *Position) {
	record.Int(f, "x", &v.X)
	record.Int(f, "y", &v.Y)
	record.Int(f, "z", &v.Z)
	record.Int(f, "facet", &v.Facet)
	record.Int(f, "facing", &v.Facing)
}

// PositionAt is a position at the given place, which must be on its facet.
func PositionAt(place geo.Place, facing geo.Direction) Position {
	return Position{X: int16(place.X), Y: int16(place.Y), Z: int8(place.Z), Facet: place.Facet, Facing: facing}
}

// Point is the tile and the height.
func (p Position) Point() geo.Point { return geo.Point{X: int(p.X), Y: int(p.Y), Z: int(p.Z)} }

// Place is the point and its facet.
func (p Position) Place() geo.Place { return geo.Place{Point: p.Point(), Facet: p.Facet} }

// Trace is where to look for the entity in this tick's list of changes. It may be stale.
type Trace uint32

var _ = builtIn(func(s *Store) {
	s.Trace = Declare(s, Declaration[Trace]{Name: "trace", Transient: true, Split: SplitStay, Merge: MergeAlways})
})
