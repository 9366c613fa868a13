package spatial

import "moonstone/engine/geo"

// AnyNear reports whether Near would find anything.
func (ix *Index) AnyNear(p geo.Point, radius int) bool {
	if ix.strips == nil {
		return false
	}
	area := geo.Around(p, radius)
	span := ix.covering(area)
	for row := span.Y1; row <= span.Y2; row++ {
		for column := span.X1; column <= span.X2; column++ {
			for _, entry := range ix.Sector(geo.Point{X: column << sectorShift, Y: row << sectorShift}) {
				if area.Contains(int(entry.X), int(entry.Y)) {
					return true
				}
			}
		}
	}
	return false
}
