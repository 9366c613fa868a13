package nav

import "moonstone/engine/geo"

// MaxFieldRadius is the largest radius of a Field.
const MaxFieldRadius = 64

// Field knows the way to one target from every place round it, so that any number of chasers share
// one search. The zero value leads nowhere. It is a snapshot: once built, many goroutines may read
// it, and later changes to the overlay do not show in it.
type Field struct {
	target  geo.Point
	area    geo.Rect
	columns int          // of chunks
	chunks  []fieldChunk // row by row
	cells   []fieldCell  // by stand
	queue   []fieldStand
}

type fieldChunk struct {
	*chunk
	first int // its first cell
}

type fieldCell struct {
	distance uint16     // steps to the target, plus 1; 0 if there is no way
	closer   directions // the steps that lessen it
	steps    directions // all that a route may take from here
}

type fieldStand struct {
	chunk *fieldChunk
	x, y  int32
	stand int32
}

// Build points the field at a target, for routes that stay within radius tiles of it, and returns
// the work done in the units of Result.Work. The places beside the target on its storey count as one
// step away even if that step cannot be taken, so chasers gather round a target on a table.
func (f *Field) Build(g *Grid, target geo.Point, m Mover, radius int) (work int) {
	f.target, f.chunks, f.cells, f.queue = target, f.chunks[:0], f.cells[:0], f.queue[:0]
	if !g.covers(target.X, target.Y, m) {
		return 1
	}
	f.area = geo.Around(target, max(1, min(radius, MaxFieldRadius))).Overlap(g.bounds())
	f.load(g, m)

	f.seed(target.X, target.Y, 0)
	beside := geo.Around(target, 1).Overlap(f.area)
	for y := beside.Y1; y <= beside.Y2; y++ {
		for x := beside.X1; x <= beside.X2; x++ {
			f.seed(x, y, 1)
		}
	}
	for i := 0; i < len(f.queue); i++ {
		f.spread(f.queue[i])
	}
	return len(f.queue) + len(f.cells)/8
}

func (f *Field) load(g *Grid, m Mover) {
	f.columns = f.area.X2/chunkSide - f.area.X1/chunkSide + 1
	for y := f.area.Y1 & -chunkSide; y <= f.area.Y2; y += chunkSide {
		for x := f.area.X1 & -chunkSide; x <= f.area.X2; x += chunkSide {
			c := g.chunkAt(x, y, m)
			f.chunks = append(f.chunks, fieldChunk{c, len(f.cells)})
			for n := range c.stands() {
				f.cells = append(f.cells, fieldCell{steps: g.routeSteps(c, n, m)})
			}
		}
	}
}

func (f *Field) chunkAt(x, y int) *fieldChunk {
	const side = uint(chunkSide)
	return &f.chunks[int(uint(y)/side-uint(f.area.Y1)/side)*f.columns+int(uint(x)/side-uint(f.area.X1)/side)]
}

// seed gives a distance to the stands of a tile that are on the target's storey.
func (f *Field) seed(x, y int, distance uint16) {
	c := f.chunkAt(x, y)
	for n := c.bottom(x, y); n != noStand; n = c.above(n) {
		if cell := &f.cells[c.first+n]; cell.distance == 0 && Arrived(c.point(n), f.target, 1) {
			cell.distance = distance + 1
			f.queue = append(f.queue, fieldStand{c, int32(x), int32(y), int32(n)})
		}
	}
}

// spread finds the stands from which one step ends at the given one. Steps cannot simply be
// reversed, as drops are one-way.
func (f *Field) spread(to fieldStand) {
	distance := f.cells[to.chunk.first+int(to.stand)].distance + 1
	for d := range geo.Direction(geo.Directions) {
		dx, dy := d.Offset()
		x, y := int(to.x)-dx, int(to.y)-dy
		if !f.area.Contains(x, y) {
			continue
		}
		c := to.chunk
		if !c.holds(x, y) {
			c = f.chunkAt(x, y)
		}
		for n := c.bottom(x, y); n != noStand; n = c.above(n) {
			cell := &f.cells[c.first+n]
			if cell.distance != 0 && cell.distance != distance || !cell.steps.has(d) ||
				c.landing(n, d, to.chunk.chunk, int(to.x), int(to.y)) != int(to.stand) {
				continue
			}
			if cell.distance == 0 {
				cell.distance = distance
				f.queue = append(f.queue, fieldStand{c, int32(x), int32(y), int32(n)})
			}
			cell.closer |= 1 << d
		}
	}
}

func (f *Field) cell(p geo.Point) fieldCell {
	if len(f.chunks) > 0 && f.area.Contains(p.X, p.Y) {
		c := f.chunkAt(p.X, p.Y)
		if n := c.find(p); n != noStand {
			return f.cells[c.first+n]
		}
	}
	return fieldCell{}
}

// Distance is the number of steps from a point to the target, if the field knows a way.
func (f *Field) Distance(from geo.Point) (steps int, ok bool) {
	distance := int(f.cell(from).distance)
	return max(0, distance-1), distance > 0
}

// Next appends to buf the steps that bring a chaser closer, the most direct first. There are none
// at the target, outside the field, or where there is no way.
func (f *Field) Next(from geo.Point, buf []geo.Direction) []geo.Direction {
	closer := f.cell(from).closer
	for _, d := range headings[headingIndex(f.target.X-from.X, f.target.Y-from.Y)].order {
		if closer.has(d) {
			buf = append(buf, d)
		}
	}
	return buf
}
