package template

import (
	"moonstone/content/dice"
	"moonstone/engine/random"
)

// Mobile is the template of an NPC.
type Mobile struct {
	Header
	Index       int // its place in Catalog.Mobiles
	Name, Title string
	NameLists   [2]*NameList // by Male and Female; a Name goes first
	Script      Script

	Body                       Optional[int] // see BodyOf
	Race                       Optional[Race]
	Gender                     Gender
	SkinHue, HairHue, BeardHue Optional[Range] // unset: the race's
	Hair, Beard                Optional[[]int] // unset: the race's; empty: none

	Strength, Dexterity, Intelligence dice.Expr
	Hits, Stamina, Mana               Optional[dice.Expr] // unset: the three above, as rolled
	Damage, Armor, Fame, Karma, Gold  dice.Expr
	Skills                            []SkillDice // sorted by skill
	Resistances                       [Elements]dice.Expr
	Sounds                            [SoundKinds]Optional[int]

	Notoriety  Notoriety
	Equipment  []Equipment
	Loot       []*Loot
	OpensDoors bool
	Movement   Movement
	BloodHue   Range // -1 for a creature that does not bleed
	NPCGuild   string
	Visibility Visibility
	Tags       map[string]string
	Taming     *Taming // nil: it cannot be tamed
	MountItem  *Item   // what its MountItemTag names, or nil. See Saddle
	Shop       *Shop   // the one that lists it among its vendors, or nil
	Components []Component

	FleeAt, BleedChance, SpellCircles Optional[int]
	// ControlSlots is how many followers it counts as, if it has no Taming.
	ControlSlots Optional[int]
}

// SkillDice is the value of one skill, in whole points.
type SkillDice struct {
	Skill Skill
	Value dice.Expr
}

// Equipment is one thing that an NPC starts with, picked from Items.
type Equipment struct {
	Items  []*Item
	Hue    Optional[Range]  // unset: the item's own
	Gender Optional[Gender] // unset: anyone
}

// NameList is a list of names to draw from. It is never empty.
type NameList struct {
	Header
	Names []string
}

// BodyOf is the template's own body, or else its race's for the gender, RandomGender counting as
// Male. An abstract template has neither, and gives 0.
func (m *Mobile) BodyOf(gender Gender) int {
	if !m.Body.Set && m.Race.Set {
		return m.Race.Value.Body(gender)
	}
	return m.Body.Value
}

// Abstract reports whether the template has no body, and so only serves as a base.
func (m *Mobile) Abstract() bool { return !m.Body.Set && !m.Race.Set }

// BodyType is the kind of the template's body.
func (m *Mobile) BodyType() BodyType { return TypeOfBody(m.BodyOf(m.Gender)) }

// Sound is the sound of a kind named as in SoundNames, if the template sets it.
func (m *Mobile) Sound(kind string) (int, bool) {
	for i, name := range SoundNames {
		if name == kind {
			return m.Sounds[i].Value, m.Sounds[i].Set
		}
	}
	return 0, false
}

// Rolled is the values of one NPC. Hits, Stamina and Mana are the maxima.
type Rolled struct {
	Name                              string
	Gender                            Gender // Male or Female
	Body, Hue                         int
	Hair, HairHue, Beard, BeardHue    int // a graphic of 0 is none
	Strength, Dexterity, Intelligence int
	Hits, Stamina, Mana               int
	Armor, Fame, Karma, Gold          int
	BloodHue                          int
	Resistances                       [Elements]int
}

// Roll draws the values of one NPC, without allocating. With no name and no name list, the NPC is
// called by the template's id.
func (m *Mobile) Roll(stream *random.Stream) Rolled {
	r := Rolled{Name: m.Name, Gender: m.Gender}
	if r.Gender == RandomGender {
		r.Gender = Gender(stream.IntN(2))
	}
	if r.Name == "" {
		r.Name = m.ID
		if list := m.NameLists[r.Gender]; list != nil {
			r.Name = random.Pick(stream, list.Names)
		}
	}
	m.rollLooks(stream, &r)
	r.Strength, r.Dexterity, r.Intelligence = m.Strength.Roll(stream), m.Dexterity.Roll(stream), m.Intelligence.Roll(stream)
	r.Hits = m.Hits.Or(dice.Constant(r.Strength)).Roll(stream)
	r.Stamina = m.Stamina.Or(dice.Constant(r.Dexterity)).Roll(stream)
	r.Mana = m.Mana.Or(dice.Constant(r.Intelligence)).Roll(stream)
	r.Armor, r.Fame, r.Karma, r.Gold = m.Armor.Roll(stream), m.Fame.Roll(stream), m.Karma.Roll(stream), m.Gold.Roll(stream)
	r.BloodHue = m.BloodHue.Roll(stream)
	for element, resistance := range m.Resistances {
		r.Resistances[element] = resistance.Roll(stream)
	}
	return r
}

func (m *Mobile) rollLooks(stream *random.Stream, r *Rolled) {
	var looks Looks
	if m.Race.Set {
		looks = m.Race.Value.Looks(r.Gender)
	}
	pick := func(choices []int) int {
		if len(choices) == 0 {
			return 0
		}
		return random.Pick(stream, choices)
	}
	hue := func(own Optional[Range], fallback int) int {
		if own.Set {
			return own.Value.Roll(stream)
		}
		return fallback
	}
	r.Body = m.BodyOf(r.Gender)
	r.Hue = hue(m.SkinHue, pick(looks.SkinHues))
	r.Hair = pick(m.Hair.Or(looks.Hair))
	r.HairHue = hue(m.HairHue, pick(looks.HairHues))
	if r.Gender == Male {
		r.Beard = pick(m.Beard.Or(looks.Beards))
		r.BeardHue = hue(m.BeardHue, r.HairHue)
	}
}

// RollSkills draws every skill, in whole points.
func (m *Mobile) RollSkills(stream *random.Stream) (points [Skills]int) {
	for _, skill := range m.Skills {
		points[skill.Skill] = skill.Value.Roll(stream)
	}
	return points
}

// RollEquipment appends to piles one pick from each equipment entry that suits the gender.
func (m *Mobile) RollEquipment(stream *random.Stream, gender Gender, piles []Pile) []Pile {
	for _, entry := range m.Equipment {
		if entry.Gender.Or(gender) != gender {
			continue
		}
		pile := random.Pick(stream, entry.Items).Roll(stream)
		if entry.Hue.Set {
			pile.Hue = entry.Hue.Value.Roll(stream)
		}
		piles = append(piles, pile)
	}
	return piles
}

// RollLoot appends to piles one roll of each of the template's loot tables.
func (m *Mobile) RollLoot(stream *random.Stream, piles []Pile) []Pile {
	return rollEach(m.Loot, stream, piles)
}
