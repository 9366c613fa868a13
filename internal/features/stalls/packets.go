package stalls

import (
	"fmt"

	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	t.Tooltips.Listen(feature.Get[*System](w).showPrice)
}

func (s *System) showPrice(tip *clients.Tooltip) {
	e := s.VendorOf(tip.Of)
	if e.IsZero() {
		return
	}
	switch ware, l := s.ware(e, tip.Of); {
	case ware.IsZero():
		tip.Add("Not for sale")
	case ware != tip.Of:
		tip.Add("Sold with its container")
	default:
		tip.Add(fmt.Sprintf("Price: %d gold", l.Price))
		if l.Description != "" { // marked, so that it cannot pass for a line of the shard's
			tip.Add("Seller's note: " + l.Description)
		}
	}
}
