package api

import (
	"moonstone/engine/geo"
	"moonstone/systems/visibility"
)

const (
	// pileMax is the items in a sector past which scripts can put no more there.
	pileMax = 250_000
	// itemsPerInstruction is how many of a sector's items are passed over, to find one that leaves it,
	// for the cost of an instruction.
	itemsPerInstruction = 64
)

// ChargeLeaving takes from the running turn what it cost to find an item among so many.
func (h *Host) ChargeLeaving(items int) { h.vm.Surcharge(items / itemsPerInstruction) }

// takesItem reports whether a script may put an item at a place, and warns of a pile that is getting out of hand.
func (h *Host) takesItem(c *call, place geo.Place) bool {
	if !h.Space.Contains(place) {
		return false
	}
	switch items := len(h.Space.Facet(place.Facet).Items.Sector(place.Point)); {
	case items >= pileMax:
		h.mistake(c, "the sector of %d, %d has %d items, and takes no more from scripts", place.X, place.Y, pileMax)
		return false
	case items >= visibility.ShownMax:
		h.mistake(c, "the sector of %d, %d has over %d items, and players there are shown only a part", place.X, place.Y, visibility.ShownMax)
	}
	return true
}
