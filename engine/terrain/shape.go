package terrain

import (
	"iter"
	"slices"

	"moonstone/engine/geo"
)

// The limits of shapes.
const (
	// ShapeIDs is how many multi ids the protocol can name.
	ShapeIDs = 0x4000
	// ShapeReach is the furthest that a part may be from its shape's origin, along any axis.
	ShapeReach = 127
)

// Part is one graphic of a shape, at an offset from the shape's origin.
type Part struct {
	Graphic uint16
	X, Y, Z int8
	// Visible is false for a part that only marks where an item belongs, such as a door.
	Visible bool
}

// Shape is what a house or a boat is built of, which clients call a multi. It never changes, and
// callers must not change what it returns.
type Shape struct {
	parts  []Part
	bounds geo.Rect
	solid  []Part   // by tile, row by row
	starts []uint32 // where each tile's solid parts begin, and the last one's end
}

// NewShape makes a shape of at least one part. The visible parts are solid, and so is the first
// in any case: a client draws an invisible first part as the structure's own graphic.
func NewShape(parts []Part) *Shape {
	s := &Shape{parts: slices.Clone(parts)}
	for i, part := range parts {
		if part.Visible || i == 0 {
			s.solid = append(s.solid, part)
			x, y, b := int(part.X), int(part.Y), s.bounds
			s.bounds = geo.Rect{X1: min(b.X1, x), Y1: min(b.Y1, y), X2: max(b.X2, x), Y2: max(b.Y2, y)}
		}
	}
	tileOf := func(p Part) int { return s.tile(int(p.X), int(p.Y)) }
	slices.SortStableFunc(s.solid, func(a, b Part) int { return tileOf(a) - tileOf(b) })
	s.starts = make([]uint32, s.tile(s.bounds.X2, s.bounds.Y2)+2)
	for _, part := range s.solid {
		s.starts[tileOf(part)+1]++
	}
	for tile := range len(s.starts) - 1 {
		s.starts[tile+1] += s.starts[tile]
	}
	return s
}

func (s *Shape) tile(dx, dy int) int {
	return (dy-s.bounds.Y1)*(s.bounds.X2-s.bounds.X1+1) + dx - s.bounds.X1
}

// Parts lists every part, the invisible too, in the order given.
func (s *Shape) Parts() []Part { return s.parts }

// Solid lists the parts that are drawn and walked on, tile by tile.
func (s *Shape) Solid() []Part { return s.solid }

// Bounds is the least rectangle of offsets that holds the origin and the solid parts.
func (s *Shape) Bounds() geo.Rect { return s.bounds }

// At lists the solid parts at an offset, in the order given. Outside the bounds there are none.
func (s *Shape) At(dx, dy int) []Part {
	if !s.bounds.Contains(dx, dy) {
		return nil
	}
	tile := s.tile(dx, dy)
	first, end := s.starts[tile], s.starts[tile+1]
	return s.solid[first:end:end]
}

// WithShapes is the same tile data with the given shapes, by multi id, in place of its own.
func (t *TileData) WithShapes(shapes map[uint16]*Shape) *TileData {
	return &TileData{land: t.land, items: t.items, shapes: dense(shapes)}
}

// Shape is the shape with a multi id, or nil if there is none.
func (t *TileData) Shape(id uint16) *Shape {
	if int(id) < len(t.shapes) {
		return t.shapes[id]
	}
	return nil
}

// Shapes gives every shape with its multi id, the lowest first.
func (t *TileData) Shapes() iter.Seq2[uint16, *Shape] {
	return func(yield func(uint16, *Shape) bool) {
		for id, shape := range t.shapes {
			if shape != nil && !yield(uint16(id), shape) {
				return
			}
		}
	}
}
