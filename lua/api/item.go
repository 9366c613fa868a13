package api

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/expiry"
	"moonstone/systems/reach"
	"moonstone/systems/use"
)

// ItemSystems is the systems behind items and the bank.
type ItemSystems struct {
	Reach  *reach.Rules
	Carry  *carry.System
	Expiry *expiry.System
	Use    *use.System
	Bank   *bank.System
}

// moveCost is what making, moving or changing an item costs, in instructions.
const moveCost = 100

func (h *Host) itemModules() []module {
	return []module{
		{
			name: "item", help: "Reads, makes, moves and changes items. A serial that is no item in the world gives false or nil.",
			functions: slices.Concat(h.itemFacts(), h.itemMakers(), h.itemMoves(), h.itemLooks(), h.itemLocks(), h.itemSignals(), h.itemTimers(),
				h.propFunctions(h.ofItemProps)),
		},
		h.bankModule(),
		{name: "mobile", functions: []function{
			{"backpack", params(serial), "integer?", "Its backpack.",
				h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return h.serialValue(h.Factory.Backpack(e)) })},
			{"weight", params(serial), "integer?", "The stones that it wears and carries, rounded up. The bank box does not count.",
				h.ofMobile(vm.Nil, func(c *call, e ecs.Entity) vm.Value {
					h.chargeForContents(c, e)
					return vm.Int(h.Inventory.Stones(e))
				})},
			{"max_weight", params(serial), "integer?", "The stones that it is fit to carry: 40 and 3.5 for each point of strength.",
				h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Int(h.Inventory.StonesMax(e)) })},
		}},
		{name: "world", functions: []function{
			{"carries", params(integer("mobile"), text("key"), anything("value")), "boolean",
				"Whether the mobile wears or carries an item whose prop has that value. The bank box does not count.",
				h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
					return vm.Bool(c.given(2) && len(h.search(c, e, func(item ecs.Entity) bool {
						return sameValue(h.Props.Get(item, c.text(1)), c, 2)
					})) > 0)
				})},
		}},
	}
}

// sameValue reports whether a prop equals argument i.
func sameValue(prop any, c *call, i int) bool {
	switch c.args[i].Kind() {
	case vm.KindBool:
		return prop == c.bool(i)
	case vm.KindNumber:
		return prop == c.number(i)
	case vm.KindString:
		return prop == c.text(i)
	}
	return false
}

// inWorld reports whether a mobile or an item is in the world, or with someone or something that is.
func (h *Host) inWorld(e ecs.Entity) bool { return h.Store.Position.Has(h.Inventory.Holder(e)) }

// ofItem is ofMobile for items.
func (h *Host) ofItem(unknown vm.Value, run func(c *call, item ecs.Entity) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if e := h.entity(c, 0); h.Store.Item.Has(e) && h.inWorld(e) {
			return run(c, e)
		}
		return unknown
	}
}

// ofItemProps is ofItem for props, one of which shows in the name of a check.
func (h *Host) ofItemProps(unknown vm.Value, run func(c *call, item ecs.Entity) vm.Value) func(*call) vm.Value {
	return h.ofItem(unknown, func(c *call, item ecs.Entity) vm.Value {
		worth := h.Bank.Worth(item)
		result := run(c, item)
		if h.Bank.Worth(item) != worth {
			h.Inventory.Restyle(item)
		}
		return result
	})
}

// search lists what a mobile or a container holds that matches, at any depth, but nothing on a cursor.
func (h *Host) search(c *call, e ecs.Entity, matches func(item ecs.Entity) bool) (found []ecs.Entity) {
	h.chargeForContents(c, e)
	for item := range h.Inventory.Carried(e) {
		if matches(item) && (h.Store.Item.Has(e) || !h.Store.Held.Has(h.Inventory.Outermost(item))) {
			found = append(found, item)
		}
	}
	return found
}

// chargeForContents pays for a look through all that e holds.
func (h *Host) chargeForContents(c *call, e ecs.Entity) {
	count := 0
	for range h.Inventory.Carried(e) {
		count++
	}
	c.Charge(2 * count)
}

func (h *Host) itemList(items []ecs.Entity) vm.Value {
	list := h.vm.NewTable(len(items), 0)
	for _, item := range items {
		list.Append(h.serialValue(item))
	}
	return list.Value()
}
