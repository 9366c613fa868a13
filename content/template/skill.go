package template

import "strings"

// SkillFacts is what data/skills.toml says of a skill.
type SkillFacts struct {
	// Name is such as "Animal Lore", and Title such as "Naturalist".
	Name, Title string
	// StatGain is how much its use trains strength, dexterity and intelligence.
	StatGain   [3]float64
	GainFactor float64
	// Delay is the seconds from a use to the next, unless its script says otherwise.
	Delay Optional[float64]
}

// SkillTable is the facts of each Skill.
type SkillTable [Skills]SkillFacts

// Titles is what players are called for their fame, karma and skill.
type Titles struct {
	// ByRenown is sorted by fame and then by karma.
	ByRenown []Title
	// Ranks is sorted by points.
	Ranks []Rank
}

// Title goes before the name of whoever has at least so much fame and karma.
type Title struct {
	Fame, Karma  int
	Male, Female string
}

// Rank goes before the title of a best skill of at least so many points.
type Rank struct {
	Points float64
	Name   string
}

// Of is the title with the highest fame, and then the highest karma, that both are enough for.
func (t *Titles) Of(fame, karma int, female bool) (title string) {
	for _, row := range t.ByRenown {
		if row.Fame <= fame && row.Karma <= karma {
			if title = row.Male; female {
				title = row.Female
			}
		}
	}
	return title
}

// RankOf is the highest rank that so many points are enough for, or "".
func (t *Titles) RankOf(points float64) (name string) {
	for _, rank := range t.Ranks {
		if rank.Points <= points {
			name = rank.Name
		}
	}
	return name
}

// Title is the skill's name as a heading, such as "Animal Lore".
func (s Skill) Title() string {
	words := strings.Split(s.String(), "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
