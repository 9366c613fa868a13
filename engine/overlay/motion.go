package overlay

import "moonstone/engine/geo"

// Motion says that a chunk has got its first moving thing, or lost its last. While it has one in it or
// beside it, its bakes do not tell all. They stay right for everything else, so they need not be discarded.
type Motion struct {
	X, Y   int // the chunk's north-west tile
	Begins bool
}

// WatchMotion has changed called for each Motion.
func (o *Overlay) WatchMotion(changed func(Motion)) {
	o.motionWatchers = append(o.motionWatchers, changed)
}

// Moving reports whether a moving structure or item is in a tile's chunk, or within a tile of it.
func (o *Overlay) Moving(x, y int) bool {
	if o.moving == 0 {
		return false
	}
	site := o.site(x, y)
	return site != nil && site.moving > 0
}

// AnyMoving reports whether Moving is true of any tile.
func (o *Overlay) AnyMoving() bool { return o.moving > 0 }

// MovingIn reports whether Moving is true of any tile of an area.
func (o *Overlay) MovingIn(area geo.Rect) bool {
	for x, y := range o.Chunks(area) {
		if o.Moving(x, y) {
			return true
		}
	}
	return false
}

// Aboard reports whether a tile is within the bounds of a moving structure.
func (o *Overlay) Aboard(x, y int) bool {
	if o.moving == 0 {
		return false
	}
	for _, s := range o.structuresNear(x, y) {
		if s.Moving && s.Bounds().Contains(x, y) {
			return true
		}
	}
	return false
}

// countMoving counts a thing in or out of the chunks from which a step can reach its area.
func (o *Overlay) countMoving(area geo.Rect, added int32) {
	o.revision++
	o.moving += added
	for x, y := range o.Chunks(area.Grown(1)) {
		site := o.siteAt(x, y)
		before := site.moving
		if site.moving += added; before != 0 && site.moving != 0 {
			continue
		}
		for _, changed := range o.motionWatchers {
			changed(Motion{x, y, added > 0})
		}
	}
}
