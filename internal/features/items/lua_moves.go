package items

import (
	"math"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// lootRollsMax is the most rolls in one call of item.add_loot.
const lootRollsMax = 100

func (h *host) itemMakers() []script.Function {
	id, amount := script.Text("template").Naming(script.ItemTemplates), script.Integer("amount").Or(vm.Nil)
	return []script.Function{
		script.Func("give", script.Params(script.Integer("holder"), id, amount, optionalHue), "integer?",
			"Makes an item, or a stack of up to 60000, in a container or a mobile's backpack, where it [joins a like pile](items.md#giving). Nil if it does not fit, or the world is full.",
			h.newGifts().give),
		script.Func("create_in", script.Params(script.Integer("holder"), id, amount, optionalHue), "integer?",
			"As give, but it joins no pile.",
			func(c script.Call) vm.Value {
				container := h.containerOf(c, h.Entity(c, 0))
				if pile, ok := h.pileOf(c, 1, 2); ok && dye(c, &pile, 3) {
					if item := h.Factory.Item(pile); h.Carry.Stow(item, container) {
						return h.SerialValue(item)
					}
				}
				return vm.Nil
			}),
		script.Func("create", script.Params(id, script.Map, script.X, script.Y, script.Z, amount), "integer?",
			"Makes an item, or a stack of up to 60000, on the ground. Nil for a place that is not in the world, or if the world is full.",
			func(c script.Call) vm.Value {
				if !h.takesItem(c, c.Place(1)) {
					return vm.Nil
				}
				pile, ok := h.pileOf(c, 0, 5)
				if !ok {
					return vm.Nil
				}
				item := h.Factory.Item(pile)
				h.Inventory.PutDown(item, c.Place(1))
				h.Use.AsDoor(item)
				return h.SerialValue(item)
			}),
		script.Repeatable("is_stackable", script.Params(id), "boolean", "Whether the items of a template stack.", func(c script.Call) vm.Value {
			t := h.Kinds.Catalog().Item(c.Text(0))
			return vm.Bool(t != nil && h.Kinds.TraitsOf(t).Stackable)
		}),
		script.Func("add_loot", script.Params(script.Integer("holder"), script.Text("table").Naming(script.LootTables), script.Integer("rolls").From(1, lootRollsMax).Or(vm.Int(1))), "integer",
			"Rolls a loot table, up to 100 times, into a container or a mobile's backpack, and gives the number of items that fitted.",
			func(c script.Call) vm.Value { return vm.Int(h.addLoot(c)) }),
	}
}

// pileOf rolls an item of the template and the amount in the given arguments, and charges for making it.
func (h *host) pileOf(c script.Call, id, amount int) (template.Pile, bool) {
	c.Charge(luakit.MoveCost)
	t := h.Kinds.Catalog().Item(c.Text(id))
	if t == nil || t.Graphic == 0 || h.IsCrowded() || c.Given(amount) && !h.checkAmount(c, c.Int(amount), h.Kinds.TraitsOf(t).Stackable) {
		return template.Pile{}, false
	}
	pile := h.roll(t)
	if c.Given(amount) {
		pile.Amount = c.Int(amount)
	}
	return pile, true
}

// roll draws one item or stack.
func (h *host) roll(t *template.Item) template.Pile {
	pile := t.Roll(&h.Dice)
	if pile.Amount = min(max(pile.Amount, 1), template.MaxAmount); !h.Kinds.TraitsOf(t).Stackable {
		pile.Amount = 1
	}
	return pile
}

// dye gives a pile the hue in an optional argument, and reports false for one that is none.
func dye(c script.Call, pile *template.Pile, hue int) bool {
	if c.Given(hue) {
		pile.Hue = c.Int(hue)
	}
	return luakit.Between(pile.Hue, 0, math.MaxUint16)
}

// containerOf is the container in the world that e stands for, or the zero Entity. It charges for
// finding out whether something fits. A charge may end the call, so none may come between making an
// item and placing it.
func (h *host) containerOf(c script.Call, e ecs.Entity) ecs.Entity {
	if !h.InWorld(e) {
		return ecs.Entity{}
	}
	container := h.Carry.ContainerOf(e)
	h.ChargeForContents(c, h.Inventory.Outermost(container))
	return container
}

func (h *host) addLoot(c script.Call) (added int) {
	container, loot := h.containerOf(c, h.Entity(c, 0)), h.Kinds.Catalog().Loot(c.Text(1))
	if container.IsZero() || loot == nil || !luakit.Between(c.Int(2), 1, lootRollsMax) {
		return 0
	}
	for range c.Int(2) {
		for _, pile := range loot.Roll(&h.Dice, nil) {
			for pile.Amount > 0 && !h.IsCrowded() {
				c.Charge(luakit.MoveCost)
				h.ChargeForContents(c, h.Inventory.Outermost(container))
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

func (h *host) itemMoves() []script.Function {
	moving := func(move func(c script.Call, item ecs.Entity) bool) func(script.Call) vm.Value {
		return h.OfItem(script.No, func(c script.Call, item ecs.Entity) vm.Value {
			c.Charge(luakit.MoveCost)
			return vm.Bool(move(c, item))
		})
	}
	return append([]script.Function{
		script.Func("consume", script.Params(script.Serial, script.Integer("amount").Or(vm.Int(1))), "boolean",
			"Takes so many from a stack, and deletes it when none are left. False if there are too few, and as delete is.",
			moving(func(c script.Call, item ecs.Entity) bool { return h.Carry.Consume(item, c.Int(1)) })),
		script.Func("delete", script.Params(script.Serial), "boolean", "Deletes it. False for a worn or held item, and for a container with something in it.",
			moving(func(_ script.Call, item ecs.Entity) bool { return h.Carry.Consume(item, h.Inventory.Amount(item)) })),
		script.Func("move_to", script.Params(script.Serial, script.X, script.Y, script.Z), "boolean", "Moves an item that is on the ground, on the same map. False for a player's house or boat.",
			moving(func(c script.Call, item ecs.Entity) bool {
				if h.Store.Structure.Has(item) && h.Factory.IsBusy.Ask(item) { // its feature has recorded where it stands
					return false
				}
				to := geo.Place{Point: c.Point(1), Facet: h.PlaceOf(h.Inventory.Holder(item)).Facet}
				moved := h.takesItem(c, to) && h.Carry.MoveTo(item, to.Point)
				if door := h.Store.Door.Get(item); moved && door != nil {
					h.Doors.Hang(item, h.PlaceOf(item), door.ShutGraphic)
				}
				return moved
			})),
		script.Func("move_into", script.Params(script.Serial, script.Integer("holder")), "boolean",
			"Moves it into a container or a mobile's backpack. False if it does not fit, is held, or would pass from one mobile to another.",
			moving(func(c script.Call, item ecs.Entity) bool {
				h.ChargeForContents(c, item)
				container := h.containerOf(c, h.Entity(c, 1))
				if h.AsMoongate() {
					return !container.IsZero() && h.Carry.ForceInto(item, container)
				}
				return !container.IsZero() && h.Carry.MoveInto(item, container)
			})),
		script.Func("equip", script.Params(script.Serial, script.Integer("mobile")), "boolean",
			"Puts it on a mobile. False if its layer is taken, it is held, or it would pass from one mobile to another.",
			moving(func(c script.Call, item ecs.Entity) bool {
				wearer, ok := h.Mobile(c, 1)
				return ok && h.Carry.Dress(item, wearer)
			})),
	}, h.itemTransfers()...)
}
