package pet

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// SummonedKey is the prop that holds the end of a summoned creature, in Unix seconds.
const SummonedKey = "summon.until"

// IsSummoned reports whether e is here only for a while, and so cannot be tamed, ridden, stabled or bonded.
func (s *System) IsSummoned(e ecs.Entity) bool { return s.Props.Get(e, SummonedKey) != nil }

// SlotsOf is how many followers a creature of a template counts as. The template may be nil.
func SlotsOf(t *template.Mobile) int {
	switch {
	case t == nil:
		return 1
	case t.Taming != nil:
		return t.Taming.Slots
	}
	return t.ControlSlots.Or(1)
}
