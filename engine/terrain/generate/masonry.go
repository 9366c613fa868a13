package generate

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// This file turns the plan of a home into the parts of its shape.

func (s storey) bounds() geo.Rect {
	b := s.rooms[0]
	for _, r := range s.rooms {
		b = area(min(b.X1, r.X1), min(b.Y1, r.Y1), max(b.X2, r.X2), max(b.Y2, r.Y2))
	}
	return b
}

// floored leaves out the north and west walls, as a wall stands on its tile's south or east edge.
func (s storey) floored(x, y int) bool {
	return slices.ContainsFunc(s.rooms, func(r geo.Rect) bool { return r.Contains(x, y) && x > r.X1 && y > r.Y1 })
}

// panels are the walls of a tile that has any.
func (s storey) panels(x, y int) (piece Piece, walled bool) {
	for _, r := range s.rooms {
		if r.Contains(x, y) && onOutline(r, x, y) {
			walled = true
			piece.AlongX = piece.AlongX || x > r.X1 && (y == r.Y1 || y == r.Y2)
			piece.AlongY = piece.AlongY || y > r.Y1 && (x == r.X1 || x == r.X2)
		}
	}
	return piece, walled
}

// outerPanels are those that have the open air on one side.
func (s storey) outerPanels(x, y int) (piece Piece, outer bool) {
	here, south, east := s.floored(x, y), s.floored(x, y+1), s.floored(x+1, y)
	piece = Piece{AlongX: here != south, AlongY: here != east}
	return piece, piece != Piece{} || here != s.floored(x+1, y+1)
}

// fromEaves is how many tiles of floor lie between a tile and the open air, or -1 out there.
func (s storey) fromEaves(x, y int) int {
	for reach := 0; ; reach++ {
		for x, y := range tilesOf(geo.Around(geo.Point{X: x, Y: y}, reach)) {
			if !s.floored(x, y) {
				return reach - 1
			}
		}
	}
}

func (f flight) steps() (tiles []geo.Point) {
	for step := f.foot; f != (flight{}) && len(tiles) < storeyHeight/stairHeight; step = step.Moved(f.up) {
		tiles = append(tiles, step)
	}
	return tiles
}

const (
	masonry   = terrain.Wall | terrain.Impassable | terrain.NoShoot
	roofPitch = 4
)

func (h home) build(k *kit) {
	for x, y := range tilesOf(h.storeys[0].bounds()) {
		if piece, outer := h.storeys[0].outerPanels(x, y); outer {
			k.put(geo.Point{X: x, Y: y}, design{"stone foundation", masonry, h.floor, piece})
		}
	}
	for x, y := range tilesOf(h.steps) {
		k.put(geo.Point{X: x, Y: y}, design{"stone stairs", terrain.Surface | terrain.Bridge, stairHeight, Piece{Facing: geo.North}})
	}
	if h.bracket != (geo.Point{}) {
		k.put(h.bracket, design{name: "sign bracket", height: 1})
	}
	z, below := h.floor, storey{}
	for _, s := range h.storeys {
		h.buildFloor(k, s, below.stairs, z)
		h.buildWalls(k, s, z)
		h.buildStairs(k, s.stairs, z)
		z, below = z+storeyHeight, s
	}
	if h.roof == "" {
		h.buildTerrace(k, below, z)
	} else {
		h.buildRoof(k, below, z)
	}
}

// buildFloor leaves a well over the stairs that come up, which need the headroom.
func (h home) buildFloor(k *kit, s storey, arriving flight, z int) {
	graphic, well := boards, arriving.steps()
	if h.roof == "" {
		graphic = k.number(design{name: "stone floor", flags: terrain.Surface | terrain.NoShoot})
	}
	for x, y := range tilesOf(s.bounds()) {
		if at := (geo.Point{X: x, Y: y}); s.floored(x, y) && !slices.Contains(well, at) {
			k.putGraphic(at.Raised(z), graphic)
		}
	}
}

func (h home) buildWalls(k *kit, s storey, z int) {
	const windowPitch = 3
	for x, y := range tilesOf(s.bounds()) {
		at := geo.Point{X: x, Y: y}
		piece, walled := s.panels(x, y)
		if !walled || slices.Contains(s.doorways, at) {
			continue
		}
		wall := design{h.walls + " wall", masonry, storeyHeight, piece}
		if outer, _ := s.outerPanels(x, y); outer == piece && piece.AlongX != piece.AlongY &&
			(piece.AlongX && (x+1)%windowPitch == 0 || piece.AlongY && (y+1)%windowPitch == 0) {
			wall.name, wall.flags = h.walls+" window", terrain.Wall|terrain.Impassable|terrain.Window
		}
		k.put(at.Raised(z), wall)
	}
}

func (h home) buildStairs(k *kit, f flight, z int) {
	stuff := "wooden"
	if h.roof == "" {
		stuff = "stone"
	}
	for i, step := range f.steps() {
		for course := range i {
			k.put(step.Raised(z+course*stairHeight), design{name: stuff + " block", flags: terrain.Impassable | terrain.Surface, height: stairHeight})
		}
		k.put(step.Raised(z+i*stairHeight), design{stuff + " stairs", terrain.Surface | terrain.Bridge, stairHeight, Piece{Facing: f.up}})
	}
}

func (h home) buildTerrace(k *kit, top storey, z int) {
	const battlementHeight = 8
	h.buildFloor(k, top, top.stairs, z)
	for x, y := range tilesOf(top.bounds()) {
		if piece, outer := top.outerPanels(x, y); outer {
			k.put(geo.Point{X: x, Y: y, Z: z}, design{"stone battlement", terrain.Wall | terrain.Impassable, battlementHeight, piece})
		}
	}
}

// buildRoof makes a hipped roof, in which a corner is raised if no tile that meets there is lower.
func (h home) buildRoof(k *kit, top storey, z int) {
	levels := map[[2]int]int{} // from 1, so that the open air is 0
	for x, y := range tilesOf(top.bounds()) {
		levels[[2]int{x, y}] = top.fromEaves(x, y) + 1
	}
	for x, y := range tilesOf(top.bounds()) {
		level, piece := levels[[2]int{x, y}], Piece{Corners: [4]bool{true, true, true, true}}
		if level == 0 {
			continue
		}
		for corner, tiles := range touching(x, y) {
			for x, y := range tilesOf(tiles) {
				piece.Corners[corner] = piece.Corners[corner] && levels[[2]int{x, y}] >= level
			}
		}
		k.put(geo.Point{X: x, Y: y, Z: z + (level-1)*roofPitch}, design{h.roof + " roof", terrain.Roof | terrain.Impassable | terrain.NoShoot, roofPitch, piece})
	}
}
