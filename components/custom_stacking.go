package components

import (
	"math"
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Total is a field of a script's component that counts for its whole stack. It is shared out by
// amount at a split and added up at a merge, so it need not be equal.
type Total struct {
	Column  *Column
	Default float64
	Integer bool
}

func (t Total) of(e ecs.Entity) float64 {
	if n, has := t.Column.Number(e); has {
		return n
	}
	return t.Default
}

// Stack sets what the component means on a stack. Until then it is SplitCopy and MergeIfEqual.
func (c *Custom) Stack(split SplitRule, merge MergeRule, totals []Total) {
	rules := &stacking{split: split, merge: merge}
	rules.share = func(from, to ecs.Entity, keptAmount, restAmount int) {
		(&Saved{Component: c.Record, Fields: c.fields}).Copy(from, to)
		for _, total := range totals {
			whole := total.of(from)
			rest := whole * float64(restAmount) / float64(keptAmount+restAmount)
			if total.Integer {
				rest = math.Round(rest)
			}
			total.Column.SetNumber(from, whole-rest)
			total.Column.SetNumber(to, rest)
		}
	}
	compared := func(e ecs.Entity) string {
		return string(encode(func(f *record.Fields) {
			for _, column := range c.columns {
				if !slices.ContainsFunc(totals, func(total Total) bool { return total.Column == column }) {
					column.field(f, e)
				}
			}
		}))
	}
	rules.alike = func(a, b ecs.Entity) bool { return c.Record.Has(a) && c.Record.Has(b) && compared(a) == compared(b) }
	rules.combine = func(stack, added ecs.Entity, _, _ int) {
		for _, total := range totals {
			if c.Record.Has(stack) && c.Record.Has(added) {
				total.Column.SetNumber(stack, total.of(stack)+total.of(added))
			}
		}
	}
	c.store.stacking[c.Record] = rules
}
