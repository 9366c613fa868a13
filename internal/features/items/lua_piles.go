package items

import (
	"moonstone/engine/geo"
	"moonstone/lua/script"
	"moonstone/systems/visibility"
)

// pileMax is the items in a sector past which scripts can put no more there.
const pileMax = 250_000

// takesItem reports whether a script may put an item at a place, and warns of a pile that is getting out of hand.
func (h *host) takesItem(c script.Call, place geo.Place) bool {
	if !h.Space.Contains(place) {
		return false
	}
	switch items := len(h.Space.Facet(place.Facet).Items.Sector(place.Point)); {
	case items >= pileMax:
		h.Mistake(c, "the sector of %d, %d has %d items, and takes no more from scripts", place.X, place.Y, pileMax)
		return false
	case items >= visibility.ShownMax:
		h.Mistake(c, "the sector of %d, %d has over %d items, and players there are shown only a part", place.X, place.Y, visibility.ShownMax)
	}
	return true
}
