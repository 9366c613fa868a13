package api

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/vm"
)

// lootRollsMax is the most rolls in one call of item.add_loot.
const lootRollsMax = 100

func (h *Host) itemMakers() []function {
	id, amount := text("template").naming(itemTemplates), integer("amount").or(vm.Nil)
	return []function{
		{"give", params(integer("mobile"), id, amount), "integer?",
			"Makes an item, or a stack of up to 60000, in a mobile's backpack. Nil if it does not fit, or the world is full.",
			h.ofMobile(vm.Nil, func(c *call, e ecs.Entity) vm.Value {
				backpack := h.containerOf(c, e)
				if item, ok := h.makeItem(c, 1, 2); ok && h.Carry.Stow(item, backpack) {
					return h.serialValue(item)
				}
				return vm.Nil
			})},
		{"create", params(id, onMap, x, y, z, amount), "integer?",
			"Makes an item, or a stack of up to 60000, on the ground. Nil for a place that is not in the world, or if the world is full.",
			func(c *call) vm.Value {
				if !h.takesItem(c, c.place(1)) {
					return vm.Nil
				}
				item, ok := h.makeItem(c, 0, 5)
				if !ok {
					return vm.Nil
				}
				h.Inventory.PutDown(item, c.place(1))
				h.Use.AsDoor(item)
				return h.serialValue(item)
			}},
		{"add_loot", params(integer("holder"), text("table").naming(lootTables), integer("rolls").from(1, lootRollsMax).or(vm.Int(1))), "integer",
			"Rolls a loot table, up to 100 times, into a container or a mobile's backpack, and gives the number of items that fitted.",
			func(c *call) vm.Value { return vm.Int(h.addLoot(c)) }},
	}
}

func (h *Host) isCrowded() bool { return h.Store.World.Len() >= h.options.EntitiesMax }

// makeItem makes an item, which is nowhere yet, of the template and the amount in the given arguments.
func (h *Host) makeItem(c *call, id, amount int) (ecs.Entity, bool) {
	c.Charge(moveCost)
	t := h.Kinds.Catalog().Item(c.text(id))
	if t == nil || t.Graphic == 0 || h.isCrowded() || c.given(amount) && !h.checkAmount(c, c.int(amount), h.Kinds.TraitsOf(t).Stackable) {
		return ecs.Entity{}, false
	}
	pile := t.Roll(&h.dice)
	if c.given(amount) {
		pile.Amount = c.int(amount)
	}
	return h.Factory.Item(pile), true
}

// containerOf is the container in the world that e stands for, or the zero Entity. It charges for
// finding out whether something fits. A charge may end the call, so none may come between making an
// item and placing it.
func (h *Host) containerOf(c *call, e ecs.Entity) ecs.Entity {
	if !h.inWorld(e) {
		return ecs.Entity{}
	}
	container := h.Carry.ContainerOf(e)
	h.chargeForContents(c, h.Inventory.Outermost(container))
	return container
}

func (h *Host) addLoot(c *call) (added int) {
	container, loot := h.containerOf(c, h.entity(c, 0)), h.Kinds.Catalog().Loot(c.text(1))
	if container.IsZero() || loot == nil || !between(c.int(2), 1, lootRollsMax) {
		return 0
	}
	for range c.int(2) {
		for _, pile := range loot.Roll(&h.dice, nil) {
			for pile.Amount > 0 && !h.isCrowded() {
				c.Charge(moveCost)
				h.chargeForContents(c, h.Inventory.Outermost(container))
				item := h.Factory.Item(pile)
				if pile.Amount -= h.Inventory.Amount(item); !h.Carry.Stow(item, container) {
					break
				}
				added++
			}
		}
	}
	return added
}

func (h *Host) itemMoves() []function {
	moving := func(move func(c *call, item ecs.Entity) bool) func(*call) vm.Value {
		return h.ofItem(no, func(c *call, item ecs.Entity) vm.Value {
			c.Charge(moveCost)
			return vm.Bool(move(c, item))
		})
	}
	return []function{
		{"consume", params(serial, integer("amount").or(vm.Int(1))), "boolean",
			"Takes so many from a stack, and deletes it when none are left. False if there are too few, and as delete is.",
			moving(func(c *call, item ecs.Entity) bool { return h.Carry.Consume(item, c.int(1)) })},
		{"delete", params(serial), "boolean", "Deletes it. False for a worn or held item, and for a container with something in it.",
			moving(func(_ *call, item ecs.Entity) bool { return h.Carry.Consume(item, h.Inventory.Amount(item)) })},
		{"move_to", params(serial, x, y, z), "boolean", "Moves an item that is on the ground, on the same map.",
			moving(func(c *call, item ecs.Entity) bool {
				to := geo.Place{Point: c.point(1), Facet: h.placeOf(h.Inventory.Holder(item)).Facet}
				moved := h.takesItem(c, to) && h.Carry.MoveTo(item, to.Point)
				if door := h.Store.Door.Get(item); moved && door != nil {
					h.Doors.Hang(item, h.placeOf(item), door.ShutGraphic)
				}
				return moved
			})},
		{"move_into", params(serial, integer("holder")), "boolean",
			"Moves it into a container or a mobile's backpack. False if it does not fit, is held, or would pass from one mobile to another.",
			moving(func(c *call, item ecs.Entity) bool {
				h.chargeForContents(c, item)
				container := h.containerOf(c, h.entity(c, 1))
				return !container.IsZero() && h.Carry.MoveInto(item, container)
			})},
		{"equip", params(serial, integer("mobile")), "boolean",
			"Puts it on a mobile. False if its layer is taken, it is held, or it would pass from one mobile to another.",
			moving(func(c *call, item ecs.Entity) bool {
				wearer, ok := h.mobile(c, 1)
				return ok && h.Carry.Dress(item, wearer)
			})},
	}
}
