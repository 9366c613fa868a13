package api

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/party"
	"moonstone/systems/shop"
	"moonstone/systems/training"
)

// TradeSystems is the systems behind shops, trainers and parties.
type TradeSystems struct {
	Shops    *shop.System
	Trainers *training.System
	Parties  *party.System
}

// windowCost is what listing the goods of a shop window costs, in instructions.
const windowCost = 1000

func (h *Host) tradeModules() []module {
	return []module{h.vendorModule(), h.trainerModule(), h.localizationModule()}
}

func (h *Host) vendorModule() module {
	opener := func(name, help string, open func(*shop.System, ecs.Entity, ecs.Entity, shop.Side) bool, side shop.Side) function {
		return function{name, params(integer("npc"), player), "boolean", help, func(c *call) vm.Value {
			c.Charge(windowCost)
			h.chargeForContents(c, h.entity(c, 1))
			return vm.Bool(open(h.Shops, h.entity(c, 0), h.entity(c, 1), side))
		}}
	}
	offers := func(name, help string, side shop.Side) function {
		return function{name, params(integer("npc")), "boolean", help, func(c *call) vm.Value { return vm.Bool(h.Shops.Offers(h.entity(c, 0), side)) }}
	}
	return module{
		name: "vendor", help: "Opens the shops of templates/shops, to a living player within 10 tiles and in sight who is no murderer in guarded land.",
		functions: []function{
			opener("open_buy", "Shows the player what the NPC has in stock.", (*shop.System).Open, shop.Buy),
			opener("open_sell", "Shows the player what the NPC would buy from the backpack.", (*shop.System).Open, shop.Sell),
			opener("open_buy_once", "As open_buy, unless a vendor has answered the player in the last half second.", (*shop.System).OpenOnce, shop.Buy),
			opener("open_sell_once", "As open_sell, unless a vendor has answered the player in the last half second.", (*shop.System).OpenOnce, shop.Sell),
			offers("sells", "Whether the NPC's shop has anything for players to buy.", shop.Buy),
			offers("buys", "Whether the NPC's shop buys anything from players.", shop.Sell),
		},
	}
}

func (h *Host) trainerModule() module {
	teacher := integer("npc")
	return module{
		name: "trainer", help: "An NPC teaches the skills that it holds at 60 or more, up to a third of its value and at most 42, for 1 gold a tenth.",
		functions: []function{
			{"skills", params(teacher, player), "SkillType[]", "The skills in which the NPC has something to teach the living player.",
				func(c *call) vm.Value {
					c.Charge(template.Skills)
					return h.toLua(h.Trainers.Skills(h.entity(c, 0), h.entity(c, 1)))
				}},
			{"quote", params(teacher, player, oneOf("skill", skillType)), "boolean", "Has the NPC name the price of a lesson, or say why there is none.",
				func(c *call) vm.Value {
					c.Charge(moveCost)
					return vm.Bool(h.Trainers.Quote(h.entity(c, 0), h.entity(c, 1), c.int(2)))
				}},
			{"pay", params(teacher, player, integer("item")), "boolean", "Teaches as much of the quoted lesson as the player's coins pay for, and leaves the change.",
				func(c *call) vm.Value {
					c.Charge(moveCost)
					return vm.Bool(h.Trainers.Pay(h.entity(c, 0), h.entity(c, 1), h.entity(c, 2)))
				}},
			{"attend", params(player), "boolean", "True for the first caller and false for the next half second, so that one of several trainers answers.",
				func(c *call) vm.Value { return vm.Bool(h.Trainers.Attend(h.entity(c, 0))) }},
		},
	}
}
