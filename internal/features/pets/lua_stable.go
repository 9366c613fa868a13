package pets

import (
	"moonstone/content/template"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var stabledRecord = vm.ShapeOf("template", "name")

func (h *host) stableModule() script.Module {
	return script.Module{
		Name: "stable", Help: "Boards players' mounts. A pet comes out as it went in, at any stable. See [Pets](pets.md).",
		Functions: []script.Function{
			script.Func("pets", script.Params(script.Player), "{ template: string, name: string }[]", "The player's stabled pets, the longest there first.",
				func(c script.Call) vm.Value {
					list := h.VM.NewTable(0, 0)
					for _, e := range h.Stables.Of(h.Entity(c, 0)) {
						c.Charge(script.CallCost)
						list.Append(h.Record(stabledRecord, vm.String(h.Stables.TemplateOf(e)), vm.String(h.Kinds.Name(e))))
					}
					return list.Value()
				}),
			script.Func("stable", script.Params(script.Player, script.Integer("pet")), "StableResultType", "Takes in a mount that is within `rules.stables.lead_range` of its owner, for the fee: from the backpack, and then the bank.",
				func(c script.Call) vm.Value {
					owner := h.Entity(c, 0)
					c.Charge(luakit.MoveCost)
					h.ChargeForContents(c, owner)
					h.ChargeForContents(c, h.Inventory.Worn(owner, template.LayerBank))
					return vm.Int(int(h.Stables.Stable(owner, h.Entity(c, 1))))
				}),
			script.Func("claim", script.Params(script.Player, script.Integer("place"), script.Text("template")), "StableResultType",
				"Brings out the pet at that place of the list, from 1, if it is of that template. Failed: the player has too many followers.",
				func(c script.Call) vm.Value {
					c.Charge(luakit.MoveCost)
					return vm.Int(int(h.Stables.Claim(h.Entity(c, 0), c.Int(1), c.Text(2))))
				}),
			h.attendFunction("stablemasters", &h.Stables.Attention),
			script.Func("max_pets", nil, "integer", "How many pets a player may have stabled: `rules.stables.pets_max`.", func(script.Call) vm.Value { return vm.Int(h.Pets.Rules.Stables.PetsMax) }),
			script.Func("fee", nil, "integer", "The gold that stabling a pet costs: `rules.stables.fee`.", func(script.Call) vm.Value { return vm.Int(h.Pets.Rules.Stables.Fee) }),
		},
	}
}
