package houses

import (
	"cmp"
	"fmt"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// background is the flag of a surface that is only a picture on the ground.
const background terrain.Flags = 0x1

// roads is the ranges of land, by id, that are roads, pavement and furrows.
var roads = [][2]uint16{
	{0x0009, 0x0015}, {0x0071, 0x0078}, {0x00E8, 0x00EB}, {0x0150, 0x015C}, {0x03E9, 0x03EC}, {0x0442, 0x0479},
	{0x0501, 0x0510}, {0x07AE, 0x07B1}, {0x3FF4, 0x3FF4}, {0x3FF8, 0x3FFB},
}

// survey judges a site for a shape.
type survey struct {
	*System
	origin geo.Place
	shape  *terrain.Shape
	land   *terrain.Map
}

// grounded is a place with the height of its land.
func (s *System) grounded(place geo.Place) geo.Place {
	place.Z = s.Space.Facet(place.Facet).Grid.GroundZ(place.X, place.Y)
	return place
}

// refusesSite is why a house may not stand with its origin on a tile.
func (s *System) refusesSite(b *blueprint, tile geo.Place) string {
	const offTheMap = "A house cannot stand at the edge of the world."
	if !s.Space.Contains(tile) {
		return offTheMap
	}
	v := survey{s, s.grounded(tile), s.Space.Shape(b.multi), s.Space.Facet(tile.Facet).Terrain}
	if v.shape == nil {
		return "This world has no plans for such a house."
	}
	area := boundsAt(v.shape, v.origin.Point).Grown(1)
	if !v.land.Contains(area.X1, area.Y1) || !v.land.Contains(area.X2, area.Y2) {
		return offTheMap
	}
	if slices.ContainsFunc(v.shape.Solid(), func(part terrain.Part) bool { return v.origin.Z+int(part.Z) > geo.MaxZ }) {
		return "The ground lies too high for such a house."
	}
	if why := cmp.Or(v.eachTile(area, v.region), v.neighbours()); why != "" {
		return why
	}
	for _, judge := range []func(geo.Point) string{v.ground, v.statics, v.level} {
		if why := v.eachTile(area, judge); why != "" {
			return why
		}
	}
	return v.items(area)
}

func (v survey) eachTile(area geo.Rect, judge func(geo.Point) string) string {
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			if why := judge(geo.Point{X: x, Y: y, Z: v.origin.Z}); why != "" {
				return why
			}
		}
	}
	return ""
}

func (v survey) parts(p geo.Point) []terrain.Part { return v.shape.At(p.X-v.origin.X, p.Y-v.origin.Y) }

// underside is the height of the lowest part over a tile, or more than any height.
func (v survey) underside(p geo.Point) int {
	lowest := geo.MaxZ + terrain.ShapeReach
	for _, part := range v.parts(p) {
		lowest = min(lowest, v.origin.Z+int(part.Z))
	}
	return lowest
}

func (v survey) isBuiltOn(p geo.Point) bool { return v.underside(p) <= v.origin.Z+floorMax }

// mustBeClear reports whether a tile is built on, or is one of those by which people walk round the house.
func (v survey) mustBeClear(p geo.Point) bool {
	for d := range geo.Direction(geo.Directions) {
		if v.isBuiltOn(p.Moved(d)) {
			return true
		}
	}
	return v.isBuiltOn(p)
}

func (v survey) region(p geo.Point) string {
	if len(v.parts(p)) == 0 {
		return ""
	}
	place := geo.Place{Point: p, Facet: v.origin.Facet}
	switch r := v.Regions.At(place); {
	case r.Guarded:
		return "No house may be built in a town."
	case r.Dungeon:
		return "No house may be built in a dungeon."
	case r.Jail || v.Regions.Forbidden(place) != 0:
		return "No house may be built in this region."
	}
	return ""
}

func (v survey) neighbours() string {
	own, yard := boundsAt(v.shape, v.origin.Point).Grown(1), v.Rules.Houses.YardTiles
	withYards := geo.Rect{X1: own.X1, Y1: own.Y1 + 1 - yard, X2: own.X2, Y2: own.Y2 - 1 + yard}
	for _, other := range v.Space.Facet(v.origin.Facet).StructuresIn(nil, withYards) {
		if !other.Bounds().Overlap(own).Empty() {
			return "Another building is too close."
		}
		if !other.Moving {
			return fmt.Sprintf("A house needs %d tiles before and behind it that are free of other houses.", yard)
		}
	}
	return ""
}

func (v survey) ground(p geo.Point) string {
	id := v.land.Land(p.X, p.Y).ID
	switch flags := v.land.Tiles().Land(id).Flags; {
	case !v.mustBeClear(p):
	case flags&terrain.Wet != 0:
		return "A house cannot stand in water, or at its very edge."
	case flags&(terrain.Impassable|terrain.NoHouse) != 0:
		return "The ground there is too rough to build on."
	case slices.ContainsFunc(roads, func(ids [2]uint16) bool { return id >= ids[0] && id <= ids[1] }):
		return "A house cannot stand on a road or a field, or at its very edge."
	}
	return ""
}

// level wants whatever starts at the ground to rest on it, and the land to stay under the rest.
func (v survey) level(p geo.Point) string {
	const stepMax = 2
	underside, ground := v.underside(p), v.grounded(geo.Place{Point: p, Facet: v.origin.Facet}).Z
	isWall := slices.ContainsFunc(v.parts(p), func(part terrain.Part) bool {
		return part.Z == 0 && v.land.Tiles().Item(part.Graphic).Flags&terrain.Wall != 0
	})
	if ground > underside || isWall && ground != v.origin.Z || underside == v.origin.Z && ground < underside-stepMax {
		return "The ground is not level enough for the foundation."
	}
	return ""
}

// obstructs reports whether a graphic at a point is in the way of the house, or of those who walk round it.
func (v survey) obstructs(tile *terrain.ItemInfo, at geo.Point) bool {
	solid := tile.Flags&(terrain.Impassable|terrain.NoHouse) != 0 || tile.Flags&terrain.Surface != 0 && tile.Flags&background == 0
	top := at.Z + int(tile.Height)
	return solid && (top > v.underside(at) || top >= v.origin.Z && v.mustBeClear(at))
}

func (v survey) statics(p geo.Point) string {
	for _, static := range v.land.Statics(p.X, p.Y) {
		if tile := v.land.Tiles().Item(static.Graphic); v.obstructs(tile, geo.Point{X: p.X, Y: p.Y, Z: int(static.Z)}) {
			return inTheWay(tile.Name, p)
		}
	}
	return ""
}

// items refuses whatever cannot be carried off the site, even a thing that blocks nobody: a gate would be walled in.
func (v survey) items(area geo.Rect) string {
	for _, entry := range v.Space.Facet(v.origin.Facet).Items.Inside(nil, area) {
		if e, at := entry.Entity, entry.Point(); !v.isLoose(e) {
			if tile := v.Kinds.Tile(e); v.isBuiltOn(at) || v.obstructs(&tile, at) {
				return inTheWay(v.Kinds.Name(e), at)
			}
		}
	}
	return ""
}

func (s *System) isLoose(item ecs.Entity) bool {
	return s.Kinds.Traits(item).Movable || s.Store.Corpse.Has(item)
}

func inTheWay(name string, at geo.Point) string {
	return fmt.Sprintf("Something is in the way at %d, %d: %s.", at.X, at.Y, cmp.Or(name, "an obstacle"))
}
