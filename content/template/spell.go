package template

import "time"

const (
	// SpellsMax is the highest number of a spell, and so the pages of a spellbook.
	SpellsMax = 64
	// SpellsTag is the item tag whose value is the spells of a new book: a decimal mask, with spell 1 in its lowest bit.
	SpellsTag = "spells"
)

// Spells is data/spells.toml. The zero Spells has none.
type Spells struct {
	All      []*Spell // by rising number
	ByNumber [SpellsMax + 1]*Spell
	ByKey    map[string]*Spell
}

// Numbered is the spell with any number, or nil.
func (s *Spells) Numbered(n int) *Spell {
	if n < 1 || n > SpellsMax {
		return nil
	}
	return s.ByNumber[n]
}

// OnScroll is the spell whose scroll has a graphic, or nil.
func (s *Spells) OnScroll(graphic uint16) *Spell {
	for _, spell := range s.All {
		if spell.Scroll != nil && spell.Scroll.Graphic == int(graphic) {
			return spell
		}
	}
	return nil
}

// Spell is one spell. Its Header's id is its key.
type Spell struct {
	Header
	Number               int
	Name, Mantra, Prompt string
	// Script names a file of scripts/spells, and the global table that has its hooks.
	Script string
	Circle int
	Cost   SpellCost
	// Action is the animation of a human body.
	Action   int
	Reagents []Pile
	Scroll   *Item // nil for none
	Target   SpellTarget

	Harmful, Resistable, Reflectable, Enabled bool
	// These are for its script. 0 is none.
	Sound, Effect, EffectDuration, Projectile, ProjectileSpeed int
}

// SpellCost is what casting takes. The skills are the least Magery that may succeed.
type SpellCost struct {
	Mana                   int
	Delay                  time.Duration
	BookSkill, ScrollSkill float64
}

// SpellTarget is what a spell is aimed at.
type SpellTarget uint8

// The kinds of target.
const (
	TargetNone SpellTarget = iota
	TargetMobile
	TargetItem
	TargetLocation
)

// SpellTargetNames names each SpellTarget.
var SpellTargetNames = []string{"none", "mobile", "item", "location"}
