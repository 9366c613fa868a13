package api

import (
	"moonstone/content/template"
	"moonstone/lua/vm"
	"moonstone/systems/attention"
	"moonstone/systems/stable"
)

var stabledRecord = vm.ShapeOf("template", "name")

func (h *Host) stableModule() module {
	return module{
		name: "stable", help: "Boards players' mounts. A pet comes out as it went in, at any stable. See [Pets](pets.md).",
		functions: []function{
			{"pets", params(player), "{ template: string, name: string }[]", "The player's stabled pets, the longest there first.",
				func(c *call) vm.Value {
					list := h.vm.NewTable(0, 0)
					for _, e := range h.Stables.Of(h.entity(c, 0)) {
						c.Charge(callCost)
						list.Append(h.table(stabledRecord, vm.String(h.Stables.TemplateOf(e)), vm.String(h.Kinds.Name(e))))
					}
					return list.Value()
				}},
			{"stable", params(player, integer("pet")), "StableResultType", "Takes in a mount that is within a tile of its owner, for the fee: from the backpack, and then the bank.",
				func(c *call) vm.Value {
					owner := h.entity(c, 0)
					c.Charge(moveCost)
					h.chargeForContents(c, owner)
					h.chargeForContents(c, h.Inventory.Worn(owner, template.LayerBank))
					return vm.Int(int(h.Stables.Stable(owner, h.entity(c, 1))))
				}},
			{"claim", params(player, integer("place"), text("template")), "StableResultType",
				"Brings out the pet at that place of the list, from 1, if it is of that template. Failed: the player has too many followers.",
				func(c *call) vm.Value {
					c.Charge(moveCost)
					return vm.Int(int(h.Stables.Claim(h.entity(c, 0), c.int(1), c.text(2))))
				}},
			h.attendFunction("stablemasters", func() *attention.Guard { return &h.Stables.Attention }),
			{"max_pets", nil, "integer", "How many pets a player may have stabled: 10.", func(*call) vm.Value { return vm.Int(stable.PetsMax) }},
			{"fee", nil, "integer", "The gold that stabling a pet costs: 30.", func(*call) vm.Value { return vm.Int(stable.Fee) }},
		},
	}
}
