package template

import (
	"slices"
	"strings"

	"moonstone/content/dice"
	"moonstone/engine/geo"
)

// Newcomers is what the data files say of new characters. Each part is empty without its file.
type Newcomers struct {
	Cities      []City
	Professions []Profession
	Outfits     []Outfit
	// Races is by Race and Gender.
	Races map[Race][2]Looks
}

// City is a place to start.
type City struct {
	Header
	Town, Description string
	Place             geo.Place
	Cliloc            int
}

// Profession is a ready-made character.
type Profession struct {
	ID     int
	Name   string
	Stats  [3]int // strength, dexterity, intelligence
	Skills []ProfessionSkill
}

// About lists its skills.
func (p *Profession) About() string {
	var names []string
	for _, s := range p.Skills {
		names = append(names, s.Skill.Title())
	}
	return strings.Join(names, ", ")
}

// ProfessionSkill is so many points of a skill.
type ProfessionSkill struct {
	Skill  Skill
	Points float64
}

// Outfit is a set of starting items, for the characters that pass each filter that it has.
type Outfit struct {
	Skill  Optional[Skill]
	Race   Optional[Race]
	Gender Optional[Gender]
	Items  []OutfitItem
}

// OutfitItem is an entry of an Outfit.
type OutfitItem struct {
	Choices       []*Item // never empty
	Amount        dice.Expr
	Hue           Optional[Range]
	Equip, Newbie bool
	// Book is the id of a text to write in the item, and BookValues fills in its variables.
	Book       string
	BookValues map[string]string
}

// Profession is the one with that id, or nil.
func (n *Newcomers) Profession(id int) *Profession {
	if i := slices.IndexFunc(n.Professions, func(p Profession) bool { return p.ID == id }); i >= 0 {
		return &n.Professions[i]
	}
	return nil
}

// Looks is how a player may look: as data/races.toml says, or else as built in.
func (n *Newcomers) Looks(race Race, gender Gender) Looks {
	if own, listed := n.Races[race]; listed && gender <= Female {
		return own[gender]
	}
	return race.Looks(gender)
}

// OutfitsFor lists the sets of a character: those of each skill in turn, the common ones, and then those of its race or gender.
func (n *Newcomers) OutfitsFor(skills []Skill, race Race, gender Gender) (found []*Outfit) {
	add := func(wanted func(*Outfit) bool) {
		for i := range n.Outfits {
			if o := &n.Outfits[i]; o.Race.Or(race) == race && o.Gender.Or(gender) == gender && wanted(o) {
				found = append(found, o)
			}
		}
	}
	for _, skill := range skills {
		add(func(o *Outfit) bool { return o.Skill == Some(skill) })
	}
	add(func(o *Outfit) bool { return !o.Skill.Set && !o.Race.Set && !o.Gender.Set })
	add(func(o *Outfit) bool { return !o.Skill.Set && (o.Race.Set || o.Gender.Set) })
	return found
}
