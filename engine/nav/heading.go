package nav

import (
	"slices"

	"moonstone/engine/geo"
)

// heading is what each step is worth, for one way in which a goal can lie.
type heading struct {
	// detours are the steps that end 1 nearer, as near, and 1 farther: they lengthen the best
	// possible route by 0, 1 and 2.
	detours [3]directions
	// order lists the directions from the most direct to the least.
	order [geo.Directions]geo.Direction
	// rank is the place of each direction in that order.
	rank [geo.Directions]uint8
}

// headingIndex classes an offset by its signs and by how far it is from the diagonal.
func headingIndex(dx, dy int) int {
	return (max(-1, min(1, dx))*3+max(-1, min(1, dy)))*5 + max(-2, min(2, abs(dx)-abs(dy))) + 22
}

var headings = func() (table [45]heading) {
	for x := -3; x <= 3; x++ {
		for y := -3; y <= 3; y++ {
			goal, h := geo.Point{X: x, Y: y}, heading{}
			for d := range geo.Direction(geo.Directions) {
				h.detours[1+geo.Point{}.Moved(d).Distance(goal)-goal.Distance(geo.Point{})] |= 1 << d
				h.order[d] = d
			}
			slices.SortStableFunc(h.order[:], func(a, b geo.Direction) int {
				return squaredDistance(geo.Point{}.Moved(a), goal) - squaredDistance(geo.Point{}.Moved(b), goal)
			})
			for place, d := range h.order {
				h.rank[d] = uint8(place)
			}
			table[headingIndex(x, y)] = h
		}
	}
	return table
}()

func squaredDistance(p, q geo.Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }
