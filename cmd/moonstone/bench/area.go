package bench

import (
	"math"

	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/systems/kind"
)

// soundings is how many tiles are tried along each side of an area, to tell how much of it is water.
const soundings = 8

// chooseArea takes a square as near as it can be to the start, where there is always dry land. For a
// crowd that only swims it takes the nearest of which a third is water, if there is one.
func (c *crowd) chooseArea() {
	start := c.world.Roster.StartPlace().Point
	c.area = c.areaAround(start)
	mover := kind.MoverOf(c.kinds[0])
	if mover&nav.Walks != 0 {
		return
	}
	width, _ := c.facet.Terrain.Size()
	for away, stride := 0, max(1, c.area.Width()/soundings); away < width; away += stride {
		for d := range geo.Direction(geo.Directions) {
			dx, dy := d.Offset()
			if area := c.areaAround(geo.Point{X: start.X + dx*away, Y: start.Y + dy*away}); 3*c.sound(area, mover) >= soundings*soundings {
				c.area = area
				return
			}
		}
	}
}

// areaAround is an area for the crowd, on the facet and as nearly centred on a point as that allows.
func (c *crowd) areaAround(middle geo.Point) geo.Rect {
	width, height := c.facet.Terrain.Size()
	tall := min(height, int(math.Ceil(math.Sqrt(float64(c.npcs*tilesPerNPC)))))
	wide := min(width, (c.npcs*tilesPerNPC+tall-1)/tall)
	x, y := min(max(0, middle.X-wide/2), width-wide), min(max(0, middle.Y-tall/2), height-tall)
	return geo.Rect{X1: x, Y1: y, X2: x + wide - 1, Y2: y + tall - 1}
}

// sound counts the soundings of an area at which a mover could be.
func (c *crowd) sound(area geo.Rect, mover nav.Mover) (count int) {
	for i := range soundings * soundings {
		x, y := area.X1+i%soundings*area.Width()/soundings, area.Y1+i/soundings*area.Height()/soundings
		if _, ok := c.facet.Grid.StandingZ(x, y, c.facet.Grid.GroundZ(x, y), mover); ok {
			count++
		}
	}
	return count
}
