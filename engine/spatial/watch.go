package spatial

import "moonstone/engine/geo"

// WatchRange is how far, at the least, a watcher's sectors reach: the 5 by 5 around its own.
const WatchRange = 2 * SectorSize

// Watch counts, for each sector of a facet, the players near enough to keep it awake.
type Watch struct {
	layout
	watchers []int32
	watched  int
}

// NewWatch makes a Watch for a facet of the given size in tiles, with every sector asleep.
func NewWatch(width, height int) *Watch {
	l := newLayout(width, height)
	return &Watch{layout: l, watchers: make([]int32, l.count())}
}

// Add counts a watcher at p, and calls woke with a point in each sector that had none before.
func (w *Watch) Add(p geo.Point, woke func(geo.Point)) { w.AddArea(geo.Around(p, WatchRange), woke) }

// AddArea is Add for the sectors that an area touches.
func (w *Watch) AddArea(area geo.Rect, woke func(geo.Point)) {
	span := w.covering(area)
	for row := span.Y1; row <= span.Y2; row++ {
		for column := span.X1; column <= span.X2; column++ {
			watchers := &w.watchers[row*w.columns+column]
			if *watchers++; *watchers == 1 {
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
			watchers := &w.watchers[row*w.columns+column]
			if *watchers--; *watchers == 0 {
				w.watched--
			}
		}
	}
}

// Watched reports whether any watcher is near p, which must be on the facet.
func (w *Watch) Watched(p geo.Point) bool { return w.watched > 0 && w.watchers[w.sectorOf(p)] > 0 }

// Sectors is how many sectors are watched.
func (w *Watch) Sectors() int { return w.watched }
