package items

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var traitsRecord = vm.ShapeOf("weight", "movable", "container", "stackable", "layer", "loot_type", "weapon_type")

func (h *host) itemTraits() []script.Function {
	return []script.Function{
		script.Repeatable("in_range", script.Params(script.Serial, script.Integer("mobile"), script.Integer("range")), "boolean",
			"Whether it lies on the ground within so many tiles of a mobile, at any height. False if it is carried or in a container.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				mobile, found := h.Mobile(c, 1)
				return vm.Bool(found && h.Store.Position.Has(e) && h.PlaceOf(e).Within(h.PlaceOf(mobile), c.Int(2)))
			})),
		script.Repeatable("is_held", script.Params(script.Serial), "boolean", "Whether it is on a cursor, or in a container that is.",
			h.OfItem(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Store.Held.Has(h.Inventory.Outermost(e))) })),
		script.Repeatable("script", script.Params(script.Serial), "string?", "The script_id of its template.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if t := h.Kinds.Item(e); t != nil {
					return luakit.OptionalText(t.Script.ID)
				}
				return vm.Nil
			})),
		script.Repeatable("worn_by", script.Params(script.Serial), "integer?", "The mobile that has it on a layer.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if h.Inventory.Layer(e) == template.LayerNone {
					return vm.Nil
				}
				return h.SerialValue(h.Inventory.Parent(e))
			})),
		script.Repeatable("traits", script.Params(script.Serial),
			"{ weight: number, movable: boolean, container: boolean, stackable: boolean, layer: string?, loot_type: string, weapon_type: string? }?",
			"What kind of thing it is. The weight is in stones, of the whole stack and all that it holds. The layer is where it could be worn.",
			h.OfItem(vm.Nil, h.traits)),
	}
}

func (h *host) traits(c script.Call, e ecs.Entity) vm.Value {
	h.ChargeForContents(c, e)
	traits, layer, weapon := h.Kinds.Traits(e), vm.Nil, vm.Nil
	if traits.Layer != template.LayerNone {
		layer = vm.String(traits.Layer.String())
	}
	if t := h.Kinds.Item(e); t != nil && t.WeaponType.Set {
		weapon = vm.String(template.WeaponTypeNames[t.WeaponType.Value])
	}
	return h.Record(traitsRecord, vm.Number(float64(h.Inventory.LoadOf(e).Weight)/100), vm.Bool(traits.Movable), vm.Bool(traits.Container), vm.Bool(traits.Stackable),
		layer, vm.String(template.LootTypeNames[h.Factory.LootType(e)]), weapon)
}
