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
	// low and high turn the two halves of a set of directions into places in that order.
	low, high [16]directions
}

// ranks is the set of the places that the directions have in the order.
func (h *heading) ranks(s directions) directions { return h.low[s&15] | h.high[s>>4] }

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
				for half := range directions(16) {
					h.low[half] |= half >> d & 1 << place
					h.high[half] |= half << 4 >> d & 1 << place
				}
			}
			table[headingIndex(x, y)] = h
		}
	}
	return table
}()

func squaredDistance(p, q geo.Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }
