package boats

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

const (
	// quarter is a right angle, in the eighths of geo.Direction.
	quarter = 2
	// halfBeam is how far each plank is from the keel.
	halfBeam = 2
	// headroom is how far above the water something may be and still be aboard.
	headroom = 32
)

// The client's graphics. Those of planks go by the side that they lie on, the others by the way that the boat faces.
var (
	tillermanGraphics = [4]uint16{0x3E4E, 0x3E55, 0x3E4B, 0x3E50}
	holdGraphics      = [4]uint16{0x3EAE, 0x3E65, 0x3EB9, 0x3E93}
	shutPlankGraphics = [4]uint16{0x3E8A, 0x3EB2, 0x3E85, 0x3EB1}
	openPlankGraphics = [4]uint16{0x3E89, 0x3ED4, 0x3E84, 0x3ED5}
)

// pose is how a boat lies, or would lie. Its shape is nil if the terrain lacks that.
type pose struct {
	geo.Place
	plan   plan
	facing geo.Direction
	shape  *terrain.Shape
	planks [2]geo.Point // as offsets
}

func (s *System) poseAt(at geo.Place, of plan, facing geo.Direction) pose {
	p := pose{Place: at, plan: of, facing: facing}
	p.shape = s.Space.Facet(at.Facet).Terrain.Tiles().Shape(p.multi())
	p.planks = [2]geo.Point{p.offset(portPlank), p.offset(starboardPlank)}
	return p
}

// poseOf reports false for anything but a boat in the world.
func (s *System) poseOf(hull ecs.Entity) (pose, bool) {
	b, at := s.boats.Get(hull), s.Store.Position.Get(hull)
	if b == nil || at == nil {
		return pose{}, false
	}
	p := s.poseAt(at.Place(), b.Plan, b.Facing)
	return p, p.shape != nil
}

func (p *pose) multi() uint16 { return p.plan.Multi + uint16(p.facing/quarter) }

func (p *pose) bounds() geo.Rect {
	b := p.shape.Bounds()
	for _, plank := range p.planks {
		b = geo.Rect{X1: min(b.X1, plank.X), Y1: min(b.Y1, plank.Y), X2: max(b.X2, plank.X), Y2: max(b.Y2, plank.Y)}
	}
	return geo.Rect{X1: p.X + b.X1, Y1: p.Y + b.Y1, X2: p.X + b.X2, Y2: p.Y + b.Y2}
}

func (p *pose) covers(x, y int) bool {
	offset := geo.Point{X: x - p.X, Y: y - p.Y}
	return len(p.shape.At(offset.X, offset.Y)) > 0 || offset == p.planks[0] || offset == p.planks[1]
}

// carries reports whether a place is aboard. What swims beneath is not.
func (p *pose) carries(at geo.Place) bool {
	return at.Facet == p.Facet && at.Z > p.Z && at.Z <= p.Z+headroom && p.covers(at.X, at.Y)
}

// follow is where something aboard comes to, when the boat goes from another pose to this one.
func (p *pose) follow(from *pose, at components.Position) components.Position {
	turn, offset := p.facing.Turned(-int(from.facing)), geo.Point{X: int(at.X) - from.X, Y: int(at.Y) - from.Y, Z: int(at.Z) - from.Z}
	return components.PositionAt(geo.Place{Point: p.moved(turned(offset, turn)), Facet: p.Facet}, at.Facing.Turned(int(turn)))
}

func (p *pose) moved(by geo.Point) geo.Point {
	return geo.Point{X: p.X + by.X, Y: p.Y + by.Y, Z: p.Z + by.Z}
}

// berth is where a fitting belongs.
func (p *pose) berth(r role) geo.Place { return geo.Place{Point: p.moved(p.offset(r)), Facet: p.Facet} }

func (p *pose) offset(r role) geo.Point {
	var north geo.Point
	switch r {
	case tillerman:
		north.Y = int(p.plan.Tiller)
		if p.facing == geo.North { // that one of his pictures is drawn a tile aside
			north.X = 1
		}
	case hold:
		north.Y = -int(p.plan.Hold)
	case portPlank:
		north = geo.Point{X: -halfBeam, Y: -int(p.plan.Planks)}
	default:
		north = geo.Point{X: halfBeam, Y: -int(p.plan.Planks)}
	}
	return turned(north, p.facing)
}

// side is the way that a plank points.
func (p *pose) side(plank role) geo.Direction {
	if plank == portPlank {
		return p.facing.Turned(-quarter)
	}
	return p.facing.Turned(quarter)
}

func (p *pose) graphic(f fitting) uint16 {
	switch {
	case f.Role == tillerman:
		return tillermanGraphics[p.facing/quarter]
	case f.Role == hold:
		return holdGraphics[p.facing/quarter]
	case f.Open:
		return openPlankGraphics[p.side(f.Role)/quarter]
	}
	return shutPlankGraphics[p.side(f.Role)/quarter]
}

// turned is an offset after the turn that takes north to a direction.
func turned(offset geo.Point, to geo.Direction) geo.Point {
	for range to / quarter {
		offset.X, offset.Y = -offset.Y, offset.X
	}
	return offset
}
