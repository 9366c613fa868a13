package items

import (
	"slices"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

func (h *host) itemModules() []script.Module {
	return []script.Module{
		{
			Name: "item", Help: "Reads, makes, moves and changes items. A serial that is no item in the world gives false or nil.",
			Functions: slices.Concat(h.itemFacts(), h.itemTraits(), h.itemMakers(), h.itemMoves(), h.itemLooks(), h.itemLocks(), h.itemSignals(), h.TimerFunctions(h.Expiry, h.OfItem),
				h.PropFunctions(h.ofItemProps)),
		},
		{Name: "mobile", Functions: []script.Function{
			script.Repeatable("backpack", script.Params(script.Serial), "integer?", "Its backpack.",
				h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return h.SerialValue(h.Factory.Backpack(e)) })),
			script.Repeatable("weight", script.Params(script.Serial), "integer?", "The stones that it wears and carries, rounded up. The bank box does not count.",
				h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
					h.ChargeForContents(c, e)
					return vm.Int(h.Inventory.Stones(e))
				})),
			script.Repeatable("max_weight", script.Params(script.Serial), "integer?", "The stones that it is fit to carry, by its strength and `rules.weight`.",
				h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Int(h.Inventory.StonesMax(e)) })),
		}},
		{Name: "world", Functions: []script.Function{
			script.Repeatable("carries", script.Params(script.Integer("mobile"), script.Text("key"), script.Any("value")), "boolean",
				"Whether the mobile wears or carries an item whose prop has that value. The bank box does not count.",
				h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
					return vm.Bool(c.Given(2) && len(h.search(c, e, func(item ecs.Entity) bool {
						return sameValue(h.Props.Get(item, c.Text(1)), c, 2)
					})) > 0)
				})),
		}},
	}
}

// sameValue reports whether a prop equals argument i.
func sameValue(prop any, c script.Call, i int) bool {
	switch c.Value(i).Kind() {
	case vm.KindBool:
		return prop == c.Bool(i)
	case vm.KindNumber:
		return prop == c.Number(i)
	case vm.KindString:
		return prop == c.Text(i)
	}
	return false
}

// ofItemProps is ofItem for props, one of which shows in the name of a check.
func (h *host) ofItemProps(unknown vm.Value, run func(c script.Call, item ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return h.OfItem(unknown, func(c script.Call, item ecs.Entity) vm.Value {
		worth := h.Bank.Worth(item)
		result := run(c, item)
		if h.Bank.Worth(item) != worth {
			h.Inventory.Restyle(item)
		}
		return result
	})
}

// search lists what a mobile or a container holds that matches, at any depth, but nothing that a mobile offers in a trade,
// and nothing on a cursor unless the scripts are Moongate's.
func (h *host) search(c script.Call, e ecs.Entity, matches func(item ecs.Entity) bool) (found []ecs.Entity) {
	h.ChargeForContents(c, e)
	for item := range h.Inventory.Carried(e) {
		if matches(item) && (h.Store.Item.Has(e) || !h.isSetAside(item)) {
			found = append(found, item)
		}
	}
	return found
}

func (h *host) isSetAside(item ecs.Entity) bool {
	outermost := h.Inventory.Outermost(item)
	return h.Store.Held.Has(outermost) && !h.AsMoongate() || item != outermost && h.Inventory.Layer(outermost) == template.LayerShopSell // a trade's tray
}

func (h *host) itemList(items []ecs.Entity) vm.Value {
	list := h.VM.NewTable(len(items), 0)
	for _, item := range items {
		list.Append(h.SerialValue(item))
	}
	return list.Value()
}
