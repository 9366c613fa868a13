package spatial

import "moonstone/engine/geo"

// WatchRange is how far, at the least, a watcher's sectors reach: the 5 by 5 around its own.
const WatchRange = 2 * SectorSize

// Watch counts, for each sector of a facet, the players near enough to keep it awake.
type Watch struct {
	layout
	watchers []int32
	bits     []uint64 // whether each has any, which stays in the cache where the counts would not
	watched  int
}

// NewWatch makes a Watch for a facet of the given size in tiles, with every sector asleep.
func NewWatch(width, height int) *Watch {
	l := newLayout(width, height)
	return &Watch{layout: l, watchers: make([]int32, l.count()), bits: make([]uint64, (l.count()+63)/64)}
}

// Add counts a watcher at p, and calls woke with a point in each sector that had none before.
func (w *Watch) Add(p geo.Point, woke func(geo.Point)) { w.AddArea(geo.Around(p, WatchRange), woke) }

// AddArea is Add for the sectors that an area touches.
func (w *Watch) AddArea(area geo.Rect, woke func(geo.Point)) {
	span := w.covering(area)
	for row := span.Y1; row <= span.Y2; row++ {
		for column := span.X1; column <= span.X2; column++ {
			sector := uint(row*w.columns + column)
			if w.watchers[sector]++; w.watchers[sector] == 1 {
				w.bits[sector/64] |= 1 << (sector % 64)
				w.watched++
				woke(geo.Point{X: column << sectorShift, Y: row << sectorShift})
			}
		}
	}
}

// Remove undoes an Add at p.
func (w *Watch) Remove(p geo.Point) { w.RemoveArea(geo.Around(p, WatchRange)) }

// RemoveArea undoes an AddArea.
func (w *Watch) RemoveArea(area geo.Rect) {
	span := w.covering(area)
	for row := span.Y1; row <= span.Y2; row++ {
		for column := span.X1; column <= span.X2; column++ {
			sector := uint(row*w.columns + column)
			if w.watchers[sector]--; w.watchers[sector] == 0 {
				w.bits[sector/64] &^= 1 << (sector % 64)
				w.watched--
			}
		}
	}
}

// Watched reports whether any watcher is near p, which must be on the facet.
func (w *Watch) Watched(p geo.Point) bool {
	sector := uint(w.sectorOf(p))
	return w.watched > 0 && w.bits[sector/64]>>(sector%64)&1 != 0
}

// Sectors is how many sectors are watched.
func (w *Watch) Sectors() int { return w.watched }
