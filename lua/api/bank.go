package api

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/bank"
)

func (h *Host) bankModule() module {
	// customer is the first argument, once the look through its belongings is paid for.
	customer := func(c *call) ecs.Entity {
		e := h.entity(c, 0)
		c.Charge(moveCost)
		h.chargeForContents(c, e)
		h.chargeForContents(c, h.Inventory.Worn(e, template.LayerBank))
		return e
	}
	ofAmount := func(name, help string, do func(*bank.System, ecs.Entity, int) bank.Result) function {
		return function{name, params(player, integer("amount")), "BankResultType", help,
			func(c *call) vm.Value { return vm.Int(int(do(h.Bank, customer(c), c.int(1)))) }}
	}
	ofMoney := func(name, help string, do func(*bank.System, ecs.Entity, ecs.Entity) bank.Result) function {
		return function{name, params(player, integer("item")), "BankResultType", help,
			func(c *call) vm.Value { return vm.Int(int(do(h.Bank, customer(c), h.entity(c, 1)))) }}
	}
	return module{
		name: "bank", help: "Keeps players' gold. An operation is done whole or not at all. Distance and crime are the script's to check.",
		functions: []function{
			{"open", params(player), "boolean", "Shows a living player the bank box, which shuts when the player moves.",
				func(c *call) vm.Value { return vm.Bool(h.Bank.Open(customer(c))) }},
			{"is_open", params(player), "boolean", "Whether the player's box is open.",
				func(c *call) vm.Value { return vm.Bool(h.Reach.BankIsOpen(h.entity(c, 0))) }},
			{"attend", params(player), "boolean", "True for the first caller and false for the next half second, so that one of several bankers answers.",
				func(c *call) vm.Value { return vm.Bool(h.Bank.Attend(h.entity(c, 0))) }},
			{"balance", params(player), "integer?", "The worth of the coins and checks in the box.",
				func(c *call) vm.Value {
					if gold, ok := h.Bank.Balance(customer(c)); ok {
						return vm.Int(gold)
					}
					return vm.Nil
				}},
			ofAmount("withdraw", "Pays up to 60000 coins into the backpack, from the box's coins and then its checks.", (*bank.System).Withdraw),
			ofAmount("deposit", "Moves coins from the backpack into the box.", (*bank.System).Deposit),
			ofAmount("check", "Turns 5000 to 1000000 of the balance into a check, in the box.", (*bank.System).WriteCheck),
			ofMoney("cash", "Turns a check that is in the box into coins there.", (*bank.System).Cash),
			ofMoney("deposit_item", "Moves coins or a check, which the player carries or is handing over, into the box.", (*bank.System).DepositItem),
			{"worth", params(integer("item")), "integer?", "The gold that a pile of coins or a check stands for; 0 for any other item.",
				h.ofItem(vm.Nil, func(_ *call, item ecs.Entity) vm.Value { return vm.Int(h.Bank.Worth(item)) })},
		},
	}
}
