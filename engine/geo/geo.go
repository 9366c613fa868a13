// Package geo is the vocabulary of places: points, directions, rectangles and facets.
package geo

// The heights that a thing in the world may have.
const (
	MinZ = -128
	MaxZ = 127
)

// Point is a tile and a height on some facet.
type Point struct{ X, Y, Z int }

// Distance is the number of tiles to q: the larger of the two differences. Height is ignored.
func (p Point) Distance(q Point) int {
	return max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y)
}

// Moved is the neighbouring tile in direction d, at the same height.
func (p Point) Moved(d Direction) Point {
	dx, dy := d.Offset()
	return Point{p.X + dx, p.Y + dy, p.Z}
}

// Raised is the point dz higher.
func (p Point) Raised(dz int) Point { return Point{p.X, p.Y, p.Z + dz} }

// Place is a point on a given facet.
type Place struct {
	Point
	Facet Facet
}

// Within reports whether q is on the same facet and at most tiles away.
func (p Place) Within(q Place, tiles int) bool {
	return p.Facet == q.Facet && p.Distance(q.Point) <= tiles
}

// Rect is an area of tiles. Both corners are inside it.
type Rect struct{ X1, Y1, X2, Y2 int }

// Around is the square of tiles at most radius from p.
func Around(p Point, radius int) Rect {
	return Rect{p.X - radius, p.Y - radius, p.X + radius, p.Y + radius}
}

// Contains reports whether the tile is inside.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X1 && x <= r.X2 && y >= r.Y1 && y <= r.Y2
}

// Overlap is the tiles that are in both areas. It may be empty.
func (r Rect) Overlap(other Rect) Rect {
	return Rect{max(r.X1, other.X1), max(r.Y1, other.Y1), min(r.X2, other.X2), min(r.Y2, other.Y2)}
}

// Grown is the area with so many more tiles on each side.
func (r Rect) Grown(tiles int) Rect {
	return Rect{r.X1 - tiles, r.Y1 - tiles, r.X2 + tiles, r.Y2 + tiles}
}

// Empty reports whether the area has no tile.
func (r Rect) Empty() bool { return r.X1 > r.X2 || r.Y1 > r.Y2 }

// Width is the number of tiles from west to east.
func (r Rect) Width() int { return r.X2 - r.X1 + 1 }

// Height is the number of tiles from north to south.
func (r Rect) Height() int { return r.Y2 - r.Y1 + 1 }
