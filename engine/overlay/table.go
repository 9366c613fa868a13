package overlay

import (
	"iter"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// A chunk is the square of tiles that is baked as one.
const (
	ChunkShift = 4
	ChunkSide  = 1 << ChunkShift
	ChunkTiles = ChunkSide * ChunkSide
)

// TileIndex numbers a tile within its chunk, row by row.
func TileIndex(x, y int) uint8 { return uint8(y<<ChunkShift | x&(ChunkSide-1)) }

// Chunks gives the north-west tile of each chunk of the map that an area touches.
func (o *Overlay) Chunks(area geo.Rect) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		on := area.Overlap(o.bounds())
		for y := on.Y1 & -ChunkSide; y <= on.Y2 && !on.Empty(); y += ChunkSide {
			for x := on.X1 & -ChunkSide; x <= on.X2; x += ChunkSide {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

func (o *Overlay) bounds() geo.Rect {
	width, height := o.terrain.Size()
	return geo.Rect{X2: width - 1, Y2: height - 1}
}

// Table holds a T for every chunk of a map.
type Table[T any] struct {
	cells   []T
	columns int
}

// NewTable is a table of zero values for m.
func NewTable[T any](m *terrain.Map) Table[T] {
	var table Table[T]
	table.Fit(m)
	return table
}

// Fit reshapes a table of zero values for m, keeping its memory if that is enough.
func (t *Table[T]) Fit(m *terrain.Map) {
	width, height := m.Size()
	t.columns = (width + ChunkSide - 1) / ChunkSide
	if cells := t.columns * ((height + ChunkSide - 1) / ChunkSide); cells > len(t.cells) {
		t.cells = make([]T, cells)
	}
}

// At is the value for the chunk that holds the tile, which must be on the map.
func (t *Table[T]) At(x, y int) *T { return &t.cells[y>>ChunkShift*t.columns+x>>ChunkShift] }
