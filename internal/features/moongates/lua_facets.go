package moongates

import (
	"moonstone/content/template"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/space"
)

// destinationCost is what listing one destination costs, in instructions.
const destinationCost = 20

var (
	facetRecord = vm.ShapeOf("map", "cliloc", "selected_cliloc", "destinations")
	gateRecord  = vm.ShapeOf("name", "cliloc", "x", "y", "z")
)

func (h *host) moongatesModule() script.Module {
	return script.Module{Name: "moongates", Help: "Reads [data/moongates.toml](coming-from-moongate.md#data-files).", Functions: []script.Function{
		script.Repeatable("facets", nil, "{ map: MapType, cliloc: integer, selected_cliloc: integer, destinations: { name: string, cliloc: integer, x: integer, y: integer, z: integer }[] }[]",
			"The maps with public moongates, in the file's order, without those that the world lacks.", func(c script.Call) vm.Value {
				list := h.VM.NewTable(0, 0)
				for _, f := range h.Kinds.Catalog().Geography.Gates {
					if land := h.Space.Facet(f.Facet); land != nil {
						c.Charge(destinationCost * len(f.Destinations))
						list.Append(h.Record(facetRecord, vm.Int(int(f.Facet)), vm.Int(f.Cliloc), vm.Int(f.SelectedCliloc), h.destinations(land, f.Destinations)))
					}
				}
				return list.Value()
			}),
	}}
}

func (h *host) destinations(land *space.Facet, all []template.GateDestination) vm.Value {
	list := h.VM.NewTable(len(all), 0)
	for _, d := range all {
		if d.OnLand {
			d.At.Z = land.Grid.GroundZ(d.At.X, d.At.Y)
		}
		list.Append(h.Record(gateRecord, vm.String(d.Name), vm.Int(d.Cliloc), vm.Int(d.At.X), vm.Int(d.At.Y), vm.Int(d.At.Z)))
	}
	return list.Value()
}
