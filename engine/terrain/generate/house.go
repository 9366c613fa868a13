package generate

import "moonstone/engine/geo"

// The stairs climb away from the front, beside the first side wall.
const (
	stairsAcross = 1
	stairsFoot   = 3
	stairsTiles  = storeyHeight / stairHeight
)

// plot is a house in the town plan, at least 10 tiles each way. All are laid out alike, by tiles
// across the front and in from it.
type plot struct {
	name     string
	rect     geo.Rect
	front    geo.Direction // the side with the door
	material material
}

func (h plot) frontAlongY() bool { return h.front == geo.East || h.front == geo.West }

// last is how far across the far side wall is, and how far in the back wall.
func (h plot) last() (across, in int) {
	if h.frontAlongY() {
		return h.rect.Height() - 1, h.rect.Width() - 1
	}
	return h.rect.Width() - 1, h.rect.Height() - 1
}

func (h plot) at(across, in, z int) geo.Point {
	switch h.front {
	case geo.North:
		return geo.Point{X: h.rect.X1 + across, Y: h.rect.Y1 + in, Z: z}
	case geo.South:
		return geo.Point{X: h.rect.X1 + across, Y: h.rect.Y2 - in, Z: z}
	case geo.West:
		return geo.Point{X: h.rect.X1 + in, Y: h.rect.Y1 + across, Z: z}
	default:
		return geo.Point{X: h.rect.X2 - in, Y: h.rect.Y1 + across, Z: z}
	}
}

func (h plot) doorway() geo.Point {
	side, _ := h.last()
	return h.at(side/2, 0, 0)
}

// house describes the plot in the town at gate.
func (h plot) house(gate geo.Place) House {
	inTown := func(p geo.Point) geo.Point { return geo.Point{X: gate.X + p.X, Y: gate.Y + p.Y, Z: gate.Z + p.Z} }
	door := Door{Place: geo.Place{Point: inTown(h.doorway()), Facet: gate.Facet}, Graphic: h.material.door}
	if h.frontAlongY() {
		door.Graphic += doorAlongY
	}
	side, back := h.last()
	return House{
		Name:    h.name,
		Rect:    area(gate.X+h.rect.X1, gate.Y+h.rect.Y1, gate.X+h.rect.X2, gate.Y+h.rect.Y2),
		Floors:  []int{gate.Z, gate.Z + storeyHeight},
		Door:    door,
		Counter: inTown(h.at(side-3, back-2, 0)),
	}
}

func (h plot) build(p *plan) {
	p.pave(h.rect, woodenFloor)
	for path := h.doorway().Moved(h.front); min(abs(path.X), abs(path.Y)) > roadHalfWidth; path = path.Moved(h.front) {
		p.at(path.X, path.Y).land = cobblestones
	}
	h.buildWalls(p, 0)
	h.buildWalls(p, storeyHeight)
	h.buildUpperFloor(p)
	h.furnish(p)
	for x, y := range tilesOf(h.rect) {
		fromEaves := min(x-h.rect.X1, h.rect.X2-x, y-h.rect.Y1, h.rect.Y2-y)
		p.put(geo.Point{X: x, Y: y, Z: 2*storeyHeight + fromEaves*roofHeight}, roof)
	}
}

func (h plot) buildWalls(p *plan, z int) {
	for x, y := range tilesOf(h.rect) {
		at := geo.Point{X: x, Y: y, Z: z}
		if !onOutline(h.rect, x, y) || at == h.doorway() {
			continue
		}
		inSide, inEnd := x == h.rect.X1 || x == h.rect.X2, y == h.rect.Y1 || y == h.rect.Y2
		axis, fromCorner := 0, min(x-h.rect.X1, h.rect.X2-x)
		if inSide {
			axis, fromCorner = 1, min(y-h.rect.Y1, h.rect.Y2-y)
		}
		switch {
		case inSide && inEnd:
			p.put(at, h.material.corner)
		case fromCorner == 2:
			p.put(at, h.material.windows[axis])
		default:
			p.put(at, h.material.walls[axis])
		}
	}
}

// buildUpperFloor lays boards everywhere but over the stairs, which need the headroom.
func (h plot) buildUpperFloor(p *plan) {
	side, back := h.last()
	stairs := stairsNorth + map[geo.Direction]uint16{geo.South: 0, geo.East: 1, geo.North: 2, geo.West: 3}[h.front]
	for across, in := range tilesOf(area(1, 1, side-1, back-1)) {
		if step := in - stairsFoot; across == stairsAcross && step >= 0 && step < stairsTiles {
			p.put(h.at(across, in, step*stairHeight), stairs)
		} else {
			p.put(h.at(across, in, storeyHeight), boards)
		}
	}
}

func (h plot) furnish(p *plan) {
	side, back := h.last()
	fill := func(r geo.Rect, z int, graphic uint16) {
		for across, in := range tilesOf(r) {
			p.put(h.at(across, in, z), graphic)
		}
	}
	// The counter closes off a back corner, but for a gap by the side wall.
	fill(area(side-5, back-3, side-2, back-3), 0, counter)
	fill(area(side-5, back-2, side-5, back-1), 0, counter)
	p.put(h.at(side-4, back-1, 0), barrel)
	fill(area(side/2-1, 2, side/2+1, 3), 0, rug)
	for _, z := range []int{0, storeyHeight} {
		fill(area(side-2, 2, side-2, 3), z, table)
		fill(area(side-1, 2, side-1, 3), z, chair)
	}
	fill(area(side-1, back-2, side-1, back-1), storeyHeight, bed)
}
