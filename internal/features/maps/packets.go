package maps

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain/generate"
	"moonstone/net/uo"
	"moonstone/shard/feature"
	"moonstone/systems/clients"
)

var wireKinds = [...]uo.LandmarkKind{town: uo.LandmarkTown, dungeon: uo.LandmarkDungeon, gate: uo.LandmarkGate, healer: uo.LandmarkHealer, trade: uo.LandmarkTrade}

// shown is what a browser has been sent.
type shown struct {
	facet   geo.Facet
	edition int
	corpses []remains
}

func packets(w *feature.World, t *clients.Table) {
	marks, fallen, state := feature.Get[*landmarks](w), feature.Get[*corpses](w), clients.NewState[shown](t)
	t.Writing.Listen(func(c *clients.Client) {
		if !c.IsBrowser() {
			return
		}
		has := state.Of(c)
		if facet := w.Store.Position.Get(c.Player()).Facet; facet != has.facet || marks.edition != has.edition {
			has.facet, has.edition = facet, marks.edition
			showLandmarks(c, facet, marks.byFacet[facet], docksOn(w, facet))
		}
		if own := fallen.of(c.Player()); !slices.Equal(own, has.corpses) {
			has.corpses = own
			showCorpses(c, own)
		}
	})
}

func showLandmarks(c *clients.Client, facet geo.Facet, marks []landmark, docks []generate.Dock) {
	packet := uo.Landmarks{Facet: facet}
	for _, dock := range docks {
		packet.Marks = append(packet.Marks, uo.Landmark{Kind: uo.LandmarkDock, At: dock.Shore, Name: dock.Town + " dock"})
	}
	for _, mark := range marks {
		packet.Marks = append(packet.Marks, uo.Landmark{Kind: wireKinds[mark.kind], At: mark.at.Point, Name: mark.name})
	}
	clients.Send(c, packet)
}

func showCorpses(c *clients.Client, own []remains) {
	var packet uo.OwnCorpses
	for _, corpse := range own {
		packet.Corpses = append(packet.Corpses, uo.Tracked{Serial: uint32(corpse.serial), At: corpse.at})
	}
	clients.Send(c, packet)
}
