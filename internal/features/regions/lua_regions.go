package regions

import (
	"moonstone/engine/ecs"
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
