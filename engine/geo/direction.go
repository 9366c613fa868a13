package geo

// Direction is one of the eight ways to face, numbered as on the wire.
type Direction uint8

// The directions, clockwise. The odd ones are diagonal.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// Directions is how many directions there are.
const Directions = 8

var offsets = [Directions][2]int8{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Offset is the change in x and y of one step.
func (d Direction) Offset() (dx, dy int) {
	offset := offsets[d&7]
	return int(offset[0]), int(offset[1])
}

// Diagonal reports whether a step changes both x and y.
func (d Direction) Diagonal() bool { return d&1 == 1 }

// Turned is the direction so many eighths of a turn clockwise; a negative count turns the other way.
func (d Direction) Turned(eighths int) Direction { return Direction(int(d)+eighths) & 7 }

// Toward is the direction nearest to the line from p to q. On p's own tile there is none.
func (p Point) Toward(q Point) (Direction, bool) {
	dx, dy := q.X-p.X, q.Y-p.Y
	if dx == 0 && dy == 0 {
		return North, false
	}
	// 5/12 is close to the tangent of 22.5 degrees, where one direction gives way to the next.
	wide, tall := max(dx, -dx), max(dy, -dy)
	if wide*12 < tall*5 {
		dx = 0
	} else if tall*12 < wide*5 {
		dy = 0
	}
	compass := [3][3]Direction{{NorthWest, North, NorthEast}, {West, North, East}, {SouthWest, South, SouthEast}}
	return compass[sign(dy)+1][sign(dx)+1], true
}

func sign(n int) int { return max(-1, min(1, n)) }
