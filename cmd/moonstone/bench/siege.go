package bench

import "moonstone/engine/geo"

// penRadius is how far the pen's wall is from its middle, in tiles.
const penRadius = 4

// surroundPrey puts the prey at the start, where any walker may come, and the NPCs all round.
func (c *crowd) surroundPrey() error {
	c.addPlayer(c.world.Roster.StartPlace())
	return c.scatter()
}

// besiegePen walls the prey in with items, of which the baked terrain knows nothing.
func (c *crowd) besiegePen() error {
	c.pen = geo.Around(c.world.Roster.StartPlace().Point, penRadius)
	// The smallest populations would stand in an area that the pen fills.
	c.area = geo.Rect{
		X1: min(c.area.X1, c.pen.X1-penRadius), Y1: min(c.area.Y1, c.pen.Y1-penRadius),
		X2: max(c.area.X2, c.pen.X2+penRadius), Y2: max(c.area.Y2, c.pen.Y2+penRadius),
	}
	wall := c.world.Kinds.Catalog().Item("pen_wall")
	for y := c.pen.Y1; y <= c.pen.Y2; y++ {
		for x := c.pen.X1; x <= c.pen.X2; x++ {
			if x == c.pen.X1 || x == c.pen.X2 || y == c.pen.Y1 || y == c.pen.Y2 {
				at := geo.Place{Point: geo.Point{X: x, Y: y, Z: c.facet.Grid.GroundZ(x, y)}}
				c.world.Inventory.PutDown(c.world.Factory.Item(wall.Roll(&c.stream)), at)
			}
		}
	}
	return c.surroundPrey()
}
