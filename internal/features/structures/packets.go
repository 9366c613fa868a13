package structures

import (
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

func packets(w *feature.World, t *clients.Table) {
	in := feature.Get[*System](w).Space
	t.ShowingItem.Listen(func(item clients.Draft[uo.GroundItem]) {
		if standing, is := in.Standing(item.Of); is {
			item.Packet.Multi, item.Packet.Graphic = true, standing.Multi
		}
	})
}
