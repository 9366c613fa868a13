package vendors

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/shop"
)

// windowCost is what listing the goods of a shop window costs, in instructions.
const windowCost = 1000

func (h *host) vendorModule() script.Module {
	opener := func(name, help string, open func(*shop.System, ecs.Entity, ecs.Entity, shop.Side) bool, side shop.Side) script.Function {
		return script.Func(name, script.Params(script.Integer("npc"), script.Player), "boolean", help, func(c script.Call) vm.Value {
			c.Charge(windowCost)
			h.ChargeForContents(c, h.Entity(c, 1))
			return vm.Bool(open(h.Shops, h.Entity(c, 0), h.Entity(c, 1), side))
		})
	}
	offers := func(name, help string, side shop.Side) script.Function {
		return script.Func(name, script.Params(script.Integer("npc")), "boolean", help, func(c script.Call) vm.Value { return vm.Bool(h.Shops.Offers(h.Entity(c, 0), side)) })
	}
	return script.Module{
		Name: "vendor", Help: "Opens the shops of templates/shops, to a living player within `rules.shops.range` and in sight who is no murderer in guarded land.",
		Functions: []script.Function{
			opener("open_buy", "Shows the player what the NPC has in stock.", (*shop.System).Open, shop.Buy),
			opener("open_sell", "Shows the player what the NPC would buy from the backpack.", (*shop.System).Open, shop.Sell),
			opener("open_buy_once", "As open_buy, unless a vendor has answered the player in the last half second.", (*shop.System).OpenOnce, shop.Buy),
			opener("open_sell_once", "As open_sell, unless a vendor has answered the player in the last half second.", (*shop.System).OpenOnce, shop.Sell),
			script.Func("attend", script.Params(script.Player), "boolean", "True for the first caller and false for the next half second, so that one of several vendors answers.",
				func(c script.Call) vm.Value { return vm.Bool(h.Shops.Attend(h.Entity(c, 0))) }),
			offers("sells", "Whether the NPC's shop has anything for players to buy.", shop.Buy),
			offers("buys", "Whether the NPC's shop buys anything from players.", shop.Sell),
		},
	}
}

func (h *host) trainerModule() script.Module {
	teacher := script.Integer("npc")
	return script.Module{
		Name: "trainer", Help: "An NPC teaches the beginnings of the skills that it has mastered, for gold, by `rules.training`.",
		Functions: []script.Function{
			script.Func("skills", script.Params(teacher, script.Player), "SkillType[]", "The skills in which the NPC has something to teach the living player.",
				func(c script.Call) vm.Value {
					c.Charge(template.Skills)
					return h.ToLua(h.Trainers.Skills(h.Entity(c, 0), h.Entity(c, 1)))
				}),
			script.Func("quote", script.Params(teacher, script.Player, script.OneOf("skill", script.SkillType)), "boolean", "Has the NPC name the price of a lesson, or say why there is none.",
				func(c script.Call) vm.Value {
					c.Charge(luakit.MoveCost)
					return vm.Bool(h.Trainers.Quote(h.Entity(c, 0), h.Entity(c, 1), c.Int(2)))
				}),
			script.Func("pay", script.Params(teacher, script.Player, script.Integer("item")), "boolean", "Teaches as much of the quoted lesson as the player's coins pay for, and leaves the change.",
				func(c script.Call) vm.Value {
					c.Charge(luakit.MoveCost)
					return vm.Bool(h.Trainers.Pay(h.Entity(c, 0), h.Entity(c, 1), h.Entity(c, 2)))
				}),
			script.Func("attend", script.Params(script.Player), "boolean", "True for the first caller and false for the next half second, so that one of several trainers answers.",
				func(c script.Call) vm.Value { return vm.Bool(h.Trainers.Attend(h.Entity(c, 0))) }),
		},
	}
}
