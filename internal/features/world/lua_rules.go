package world

import (
	"maps"
	"slices"

	"moonstone/content/settings"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// What it costs in instructions to look a rule up, and to search all for one that was misspelt.
const ruleCost, ruleHintCost = 10, 5000

func rulesModule(rules *settings.Rules) script.Module {
	var indexed settings.Rules
	var byKey map[string]any
	get := func(c script.Call) vm.Value {
		c.Charge(ruleCost)
		if indexed != *rules {
			indexed, byKey = *rules, rules.ByKey()
		}
		key := c.Text(0)
		switch value := byKey[key].(type) {
		case int:
			return vm.Int(value)
		case float64:
			return vm.Number(value)
		case bool:
			return vm.Bool(value)
		}
		c.Charge(ruleHintCost)
		c.RaiseArg(1, "key: there is no rule %.64q%s", key, suggest.Hint(key[:min(len(key), 64)], slices.Sorted(maps.Keys(byKey))))
		return vm.Nil
	}
	return script.Module{Name: "world", Functions: []script.Function{
		script.Repeatable("rule", script.Params(script.Text("key")), "any",
			"The number or boolean of one of the [rules](rules.md), by a key such as pets.followers_max. An unknown key is an error.", get),
	}}
}
