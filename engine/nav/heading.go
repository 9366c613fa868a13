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
	// mostDirect and leastDirect are the first and the last in that order of each set of directions.
	mostDirect, leastDirect [256]geo.Direction
}

// headingsMax is above any headingIndex, and as many as a lead can name.
const headingsMax = 64

// headingIndex classes an offset by its signs and by how far it is from the diagonal.
func headingIndex(dx, dy int) int {
	return (sign(dx)*3+sign(dy))*5 + max(-2, min(2, abs(dx)-abs(dy))) + 22
}

// nearSide is the side of the square of offsets whose headings are looked up.
const nearSide = 64

var nearHeadings = func() (table [nearSide * nearSide]uint8) {
	for i := range table {
		table[i] = uint8(headingIndex(i%nearSide-nearSide/2, i/nearSide-nearSide/2))
	}
	return table
}()

// facing is headingIndex, sooner.
func facing(dx, dy int) uint8 {
	if x, y := uint(dx+nearSide/2), uint(dy+nearSide/2); x|y < nearSide {
		return nearHeadings[y*nearSide+x]
	}
	return uint8(headingIndex(dx, dy))
}

var headings = func() (table [headingsMax]heading) {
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
			for set := range h.leastDirect {
				for i, d := range h.order {
					if early := h.order[geo.Directions-1-i]; directions(set).has(early) {
						h.mostDirect[set] = early
					}
					if directions(set).has(d) {
						h.leastDirect[set] = d
					}
				}
			}
			table[headingIndex(x, y)] = h
		}
	}
	return table
}()

func squaredDistance(p, q geo.Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }
