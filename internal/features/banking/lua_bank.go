package banking

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/bank"
)

func (h *host) bankModule() script.Module {
	// customer is the first argument, once the look through its belongings is paid for.
	customer := func(c script.Call) ecs.Entity {
		e := h.Entity(c, 0)
		c.Charge(luakit.MoveCost)
		h.ChargeForContents(c, e)
		h.ChargeForContents(c, h.Inventory.Worn(e, template.LayerBank))
		return e
	}
	ofAmount := func(name, help string, do func(*bank.System, ecs.Entity, int) bank.Result) script.Function {
		return script.Func(name, script.Params(script.Player, script.Integer("amount")), "BankResultType", help,
			func(c script.Call) vm.Value { return vm.Int(int(do(h.Bank, customer(c), c.Int(1)))) })
	}
	ofMoney := func(name, help string, do func(*bank.System, ecs.Entity, ecs.Entity) bank.Result) script.Function {
		return script.Func(name, script.Params(script.Player, script.Integer("item")), "BankResultType", help,
			func(c script.Call) vm.Value { return vm.Int(int(do(h.Bank, customer(c), h.Entity(c, 1)))) })
	}
	return script.Module{
		Name: "bank", Help: "Keeps players' gold. An operation is done whole or not at all. Distance and crime are the script's to check.",
		Functions: []script.Function{
			script.Func("open", script.Params(script.Player), "boolean", "Shows a living player the bank box, which shuts when the player moves.",
				func(c script.Call) vm.Value { return vm.Bool(h.Bank.Open(customer(c))) }),
			script.Repeatable("is_open", script.Params(script.Player), "boolean", "Whether the player's box is open.",
				func(c script.Call) vm.Value { return vm.Bool(h.Reach.BankIsOpen(h.Entity(c, 0))) }),
			script.Func("attend", script.Params(script.Player), "boolean", "True for the first caller and false for the next half second, so that one of several bankers answers.",
				func(c script.Call) vm.Value { return vm.Bool(h.Bank.Attend(h.Entity(c, 0))) }),
			script.Repeatable("balance", script.Params(script.Player), "integer?", "The worth of the coins and checks in the box.",
				func(c script.Call) vm.Value {
					if gold, ok := h.Bank.Balance(customer(c)); ok {
						return vm.Int(gold)
					}
					return vm.Nil
				}),
			ofAmount("withdraw", "Pays up to `rules.bank.withdrawal_max` coins into the backpack, from the box's coins and then its checks.", (*bank.System).Withdraw),
			ofAmount("deposit", "Moves coins from the backpack into the box.", (*bank.System).Deposit),
			ofAmount("check", "Turns from `rules.bank.check_min` to `check_max` of the balance into a check, in the box.", (*bank.System).WriteCheck),
			ofMoney("cash", "Turns a check that is in the box into coins there.", (*bank.System).Cash),
			ofMoney("deposit_item", "Moves coins or a check, which the player carries or is handing over, into the box.", (*bank.System).DepositItem),
			script.Repeatable("worth", script.Params(script.Integer("item")), "integer?", "The gold that a pile of coins or a check stands for; 0 for any other item.",
				h.OfItem(vm.Nil, func(_ script.Call, item ecs.Entity) vm.Value { return vm.Int(h.Bank.Worth(item)) })),
		},
	}
}
