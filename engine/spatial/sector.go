package spatial

import "moonstone/engine/geo"

const (
	sectorShift = 4
	// SectorSize is the side of a sector in tiles.
	SectorSize = 1 << sectorShift
)

// SameSector reports whether two points of a facet share a sector.
func SameSector(p, q geo.Point) bool { return ((p.X^q.X)|(p.Y^q.Y))>>sectorShift == 0 }

// layout numbers the sectors of a facet, row by row.
type layout struct{ columns, rows int }

func newLayout(width, height int) layout {
	return layout{(width + SectorSize - 1) >> sectorShift, (height + SectorSize - 1) >> sectorShift}
}

func (l layout) count() int { return l.columns * l.rows }

func (l layout) sectorOf(p geo.Point) int { return p.Y>>sectorShift*l.columns + p.X>>sectorShift }

// covering is the columns and rows of the sectors that an area touches; off the facet it is empty.
func (l layout) covering(area geo.Rect) geo.Rect {
	return geo.Rect{
		X1: max(0, area.X1>>sectorShift), X2: min(l.columns-1, area.X2>>sectorShift),
		Y1: max(0, area.Y1>>sectorShift), Y2: min(l.rows-1, area.Y2>>sectorShift),
	}
}
