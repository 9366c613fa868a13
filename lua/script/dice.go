package script

import (
	"moonstone/content/dice"
	"moonstone/lua/vm"
)

func (h *Host) diceModule() Module {
	roll := func(c Call) (vm.Value, error) {
		c.Charge(min(len(c.Text(0)), dice.MaxLength) * 4)
		expr, err := dice.Parse(c.Text(0))
		if err != nil {
			return vm.Nil, err
		}
		c.Charge(expr.Cost() * 2)
		return vm.Int(expr.Roll(&h.Dice)), nil
	}
	return Module{Name: "dice", Help: "Rolls dice notation such as `2d6+3`, or `4d6k3` to keep the highest three.", Functions: []Function{
		Repeatable("roll", Params(Text("notation")), "integer", "The result of one roll. Bad notation is an error.",
			func(c Call) vm.Value {
				result, err := roll(c)
				if err != nil {
					c.RaiseArg(1, "%v", err)
				}
				return result
			}),
		Repeatable("try_roll", Params(Text("notation")), "integer?", "The result of one roll, or nil for bad notation.",
			func(c Call) vm.Value {
				result, _ := roll(c)
				return result
			}),
	}}
}
