package houses

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	s := feature.Get[*System](w)
	t.ShowingItem.Listen(func(d clients.Draft[uo.GroundItem]) {
		if s.isKept(d.Of) {
			d.Packet.Flags &^= uo.ItemMovable
		}
	})
	t.Tooltips.Listen(func(tip *clients.Tooltip) {
		if f := s.fittings.Get(tip.Of); f != nil && s.houses.Has(f.House) && s.houses.Get(f.House).Sign == tip.Of {
			if owner := s.Owner(f.House); !owner.IsZero() {
				tip.Add("Owner: " + s.Kinds.Name(owner))
			}
		} else if s.isKept(tip.Of) && s.kept.Get(tip.Of).Secure {
			tip.Add("Secure, for the house's " + andAbove[s.kept.Get(tip.Of).Access])
		} else if s.isKept(tip.Of) {
			tip.Add("Locked down")
		}
	})
}
