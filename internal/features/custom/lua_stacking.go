package custom

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// stacking is what a script's component means on a stack of items.
type stacking struct {
	split components.SplitRule
	merge components.MergeRule
}

var (
	splitRules = map[string]components.SplitRule{"copy": components.SplitCopy, "stay": components.SplitStay, "never": components.SplitNever}
	mergeRules = map[string]components.MergeRule{"equal": components.MergeIfEqual, "always": components.MergeAlways, "never": components.MergeNever}
)

// declaredStacking reads the last argument of ecs.declare, for a component whose fields are known.
func declaredStacking(c script.Call, t *component, spec vm.Value) stacking {
	rules := stacking{components.SplitCopy, components.MergeIfEqual}
	if !spec.IsNil() {
		options := script.OptionsOf(c, "the stacking of "+t.name, spec, "split", "merge")
		rules = stacking{ruleNamed(c, options, "split", splitRules, rules.split), ruleNamed(c, options, "merge", mergeRules, rules.merge)}
	}
	if i := slices.IndexFunc(t.fields, func(f *field) bool { return f.total }); i >= 0 && rules.merge == components.MergeAlways {
		c.Raise(`%s.%s is a total, which would be lost by merge = "always"`, t.name, t.fields[i].name)
	}
	return rules
}

func ruleNamed[R any](c script.Call, options *vm.Table, key string, rules map[string]R, usual R) R {
	value := options.Field(key)
	if value.IsNil() {
		return usual
	}
	word, _ := value.AsString()
	rule, known := rules[word]
	if !known {
		words := slices.Sorted(maps.Keys(rules))
		c.Raise("%s cannot be %s%s", key, script.Briefly(value), cmp.Or(suggest.Hint(word, words), "; it is one of "+strings.Join(words, ", ")))
	}
	return rule
}

// stack tells the storage how the component stacks.
func (t *component) stack(stored *components.Custom) {
	var totals []components.Total
	for _, f := range t.fields {
		if f.total {
			fallback, _ := f.fallback.AsNumber()
			totals = append(totals, components.Total{Column: stored.Column(f.columnKey()), Default: fallback, Integer: f.is == integerField})
		}
	}
	stored.Stack(t.stacking.split, t.stacking.merge, totals)
}
