package api

import (
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
)

func (h *Host) regionModules() []module {
	return []module{
		{name: "world", functions: []function{
			{"region", params(onMap, x, y, z), "string?", "The name of the region at the place.",
				func(c *call) vm.Value { return optionalText(h.Regions.At(c.place(0)).Name) }},
			{"is_guarded", params(onMap, x, y, z), "boolean", "Whether the region at the place is guarded.",
				func(c *call) vm.Value { return vm.Bool(h.Regions.At(c.place(0)).Guarded) }},
			{"terrain", nil, "string", `The kind of [terrain](terrain.md) that the world stands on: "generated" or "client".`,
				func(*call) vm.Value { return vm.String(h.options.Terrain.String()) }},
		}},
		{name: "mobile", functions: []function{
			{"region", params(serial), "string?", "The name of the region that it is in.",
				h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return optionalText(h.Regions.At(h.placeOf(e)).Name) })},
		}},
	}
}
