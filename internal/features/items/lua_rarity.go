package items

import (
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/speech"
)

func (h *host) rarityModule() script.Module {
	return script.Module{Name: "item", Functions: []script.Function{
		script.Repeatable("rarity", script.Params(script.Serial), "string?", "One of "+strings.Join(template.RarityNames, ", ")+".",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				return vm.String(template.RarityNames[min(int(h.Store.Item.Get(e).Rarity), len(template.RarityNames)-1)])
			})),
		script.Func("set_rarity", script.Params(script.Serial, script.Text("rarity")), "boolean", "Sets that. False for an unknown name, and for a worn or held item.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				rarity := slices.Index(template.RarityNames, strings.ToLower(speech.Cut(c.Text(1))))
				if rarity < 0 || !h.Carry.Loose(e) {
					return script.No
				}
				h.Store.Item.Edit(e).Rarity = uint8(rarity)
				h.Inventory.Restyle(e)
				return script.Yes
			})),
	}}
}
