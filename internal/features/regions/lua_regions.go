package regions

import (
	"cmp"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) regionModules() []script.Module {
	return []script.Module{
		{Name: "world", Functions: []script.Function{
			script.Repeatable("region", script.Params(script.Map, script.X, script.Y, script.Z), "string?", "The name of the region at the place.",
				func(c script.Call) vm.Value { return luakit.OptionalText(h.Regions.At(c.Place(0)).Name) }),
			script.Repeatable("is_guarded", script.Params(script.Map, script.X, script.Y, script.Z), "boolean", "Whether the region at the place is guarded.",
				func(c script.Call) vm.Value { return vm.Bool(h.Regions.At(c.Place(0)).Guarded) }),
			script.Repeatable("travel_allowed", script.Params(script.Map, script.X, script.Y, script.Z, script.Text("rule").Naming(script.Names("travel rule", template.TravelRuleNames))), "boolean",
				"False if any region at the place forbids it, or the rule is none of "+strings.Join(template.TravelRuleNames, ", ")+".",
				func(c script.Call) vm.Value {
					bit := slices.Index(template.TravelRuleNames, c.Text(4))
					return vm.Bool(bit >= 0 && h.Regions.Forbidden(c.Place(0))&(1<<bit) == 0)
				}),
			script.Repeatable("rune_place", script.Params(script.Map, script.X, script.Y, script.Z), "string?", "What a rune marked at the place is called: the region's rune_name, else its name, else the map's.",
				func(c script.Call) vm.Value {
					at := c.Place(0)
					if at.Facet >= geo.Facets {
						return vm.Nil
					}
					region := h.Regions.At(at)
					return vm.String(cmp.Or(region.RuneName, region.Name, h.Kinds.Catalog().Geography.Maps[at.Facet].Name, at.Facet.String()))
				}),
			script.Repeatable("terrain", nil, "string", `The kind of [terrain](terrain.md) that the world stands on: "generated" or "client".`,
				func(script.Call) vm.Value { return vm.String(h.Options.Terrain.String()) }),
		}},
		{Name: "mobile", Functions: []script.Function{
			script.Repeatable("region", script.Params(script.Serial), "string?", "The name of the region that it is in.",
				h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
					return luakit.OptionalText(h.Regions.At(h.PlaceOf(e)).Name)
				})),
		}},
	}
}

func (h *host) mapModule() script.Module {
	return script.Module{Name: "map", Help: "Knows the maps.", Functions: []script.Function{
		script.Func("to_id", script.Params(script.Any("value").Or(vm.Nil), script.Any("fallback").Or(vm.Int(-1))), "any",
			"The number of a map given by number, by a number in a string, or by name in any case; otherwise the fallback.",
			func(c script.Call) vm.Value {
				if id, ok := luakit.MapID(c.Value(0)); ok {
					return vm.Int(id)
				}
				return c.Value(1)
			}),
	}}
}
