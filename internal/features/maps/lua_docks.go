package maps

import (
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
)

var dockRecord = vm.ShapeOf("town", "shore", "berth")

func declare(w *feature.World, _ *script.Host) {
	const dockCost = 11 * luakit.FieldCost
	h := feature.Fill(w, struct{ luakit.Kit }{})
	h.Declare(script.Module{Name: "world", Functions: []script.Function{
		script.Repeatable("docks", script.Params(script.Map), "{ town: string, shore: "+luakit.LocationType+", berth: "+luakit.LocationType+" }[]",
			"The [docks](terrain.md#docks) of generated terrain. A client's maps give none.", func(c script.Call) vm.Value {
				facet, list := c.Facet(0), h.VM.NewTable(0, 0)
				for _, dock := range docksOn(w, facet) {
					c.Charge(dockCost)
					shore, berth := geo.Place{Point: dock.Shore, Facet: facet}, geo.Place{Point: dock.Berth, Facet: facet}
					list.Append(h.Record(dockRecord, vm.String(dock.Town), h.Location(shore), h.Location(berth)))
				}
				return list.Value()
			}),
	}})
}
