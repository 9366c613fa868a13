package api

import (
	"moonstone/content/dice"
	"moonstone/lua/vm"
)

func (h *Host) diceModule() module {
	roll := func(c *call) (vm.Value, error) {
		c.Charge(min(len(c.text(0)), dice.MaxLength) * 4)
		expr, err := dice.Parse(c.text(0))
		if err != nil {
			return vm.Nil, err
		}
		c.Charge(expr.Cost() * 2)
		return vm.Int(expr.Roll(&h.dice)), nil
	}
	return module{name: "dice", help: "Rolls dice notation such as `2d6+3`, or `4d6k3` to keep the highest three.", functions: []function{
		{"roll", params(text("notation")), "integer", "The result of one roll. Bad notation is an error.",
			func(c *call) vm.Value {
				result, err := roll(c)
				if err != nil {
					c.RaiseArg(1, "%v", err)
				}
				return result
			}},
		{"try_roll", params(text("notation")), "integer?", "The result of one roll, or nil for bad notation.",
			func(c *call) vm.Value {
				result, _ := roll(c)
				return result
			}},
	}}
}
