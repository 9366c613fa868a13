package content

import (
	"math"
	"strings"

	"moonstone/content/dice"
	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/geo"
)

var playerRace = document.Enum[template.Race](template.RaceNames)

func (l *loader) newcomers() template.Newcomers {
	return template.Newcomers{Cities: l.cities(), Professions: l.professions(), Races: l.races(), Outfits: l.outfits()}
}

func (l *loader) cities() (cities []template.City) {
	const most = 32
	for _, file := range l.Files("data/starting_cities.toml") {
		top := l.TOML(file)
		terrain := terrainOf(top)
		top.Decode(document.Fields{terrainKey: document.Ignore, "starting_city": tablesOf(func(v *document.Value) {
			city := template.City{Header: template.Header{File: v.File, Line: v.Line, Terrain: terrain}}
			v.Decode(document.Fields{
				"town":        document.Into(&city.Town, cityText),
				"description": document.Into(&city.Description, cityText),
				"location":    document.Into(&city.Place.Point, document.Point),
				"map":         document.Into(&city.Place.Facet, document.Enum[geo.Facet](document.FacetNames)),
				"cliloc":      document.Into(&city.Cliloc, document.Int(0, math.MaxInt32)),
			})
			requireAll(v, "town", "location", "map")
			checkOnMap(v, city.Place)
			if cities = append(cities, city); len(cities) == most+1 {
				v.Errorf("there can be at most %d starting cities", most)
			}
		})})
	}
	return cities
}

func cityText(v *document.Value) string {
	if document.Text(0, 32)(v); !v.Failed && strings.ContainsFunc(v.Text, func(r rune) bool { return r > '~' }) {
		v.Errorf("%s must be ASCII, as a client shows nothing else there", v.Key)
	}
	return v.Text
}

func (l *loader) professions() (all []template.Profession) {
	seen, stat, cliloc := firstUses[int]{}, document.Int(1, 1000), document.Int(0, math.MaxInt32)
	l.eachTable("data/professions.toml", "profession", func(v *document.Value) {
		var p template.Profession
		skills := firstUses[template.Skill]{}
		v.Decode(document.Fields{
			"id":   document.Into(&p.ID, document.Int(1, math.MaxUint8)),
			"name": document.Into(&p.Name, document.Text(1, 30)),
			"str":  document.Into(&p.Stats[0], stat), "dex": document.Into(&p.Stats[1], stat), "int": document.Into(&p.Stats[2], stat),
			"skills": tablesOf(func(v *document.Value) {
				var s template.ProfessionSkill
				v.Decode(document.Fields{"skill": document.Into(&s.Skill, skillName), "value": document.Into(&s.Points, document.Float(1000))})
				if requireAll(v, "skill", "value"); skills.claim(s.Skill, v.Get("skill")) {
					p.Skills = append(p.Skills, s)
				}
			}),
			"name_cliloc": checked(cliloc), "description_cliloc": checked(cliloc), "gump": checked(word),
		})
		if requireAll(v, "id", "name", "str", "dex", "int"); seen.claim(p.ID, v.Get("id")) {
			all = append(all, p)
		}
	})
	return all
}

func (l *loader) races() (all map[template.Race][2]template.Looks) {
	seen := firstUses[template.Race]{}
	l.eachTable("data/races.toml", "race", func(v *document.Value) {
		var race template.Race
		if name := v.Get("race"); name != nil {
			document.Into(&race, playerRace)(name)
		}
		looks := [2]template.Looks{race.Looks(template.Male), race.Looks(template.Female)}
		v.Decode(document.Fields{
			"race": document.Ignore, "name": checked(label),
			"skin_hues": hueChoices(template.SkinHueFlag, &looks[0].SkinHues, &looks[1].SkinHues),
			"hair_hues": hueChoices(0, &looks[0].HairHues, &looks[1].HairHues),
			"male":      figure(&looks[template.Male]), "female": figure(&looks[template.Female]),
		})
		if v.Require("race"); seen.claim(race, v.Get("race")) {
			if all == nil {
				all = map[template.Race][2]template.Looks{}
			}
			all[race] = looks
		}
	})
	return all
}

// hueChoices is the field for a list of hues and ranges of them. An empty one leaves the built-in choices.
func hueChoices(flag int, targets ...*[]int) func(*document.Value) {
	return func(v *document.Value) {
		var hues []int
		for _, span := range document.ListOf(hue)(v) {
			for n := span.Min; n <= span.Max && len(hues) <= math.MaxUint16; n++ {
				hues = append(hues, n|flag)
			}
		}
		for _, target := range targets {
			if hues != nil {
				*target = hues
			}
		}
	}
}

func figure(looks *template.Looks) func(*document.Value) {
	return func(v *document.Value) {
		v.Decode(document.Fields{
			"body": document.Into(&looks.Body, document.Int(1, math.MaxUint16)),
			"hair": document.Into(&looks.Hair, document.ListOf(word)), "beard": document.Into(&looks.Beards, document.ListOf(word)),
		})
	}
}

func (l *loader) outfits() (all []template.Outfit) {
	l.eachTable("data/starting_items.toml", "set", func(v *document.Value) {
		var set template.Outfit
		common := false
		v.Decode(document.Fields{
			"common": document.Into(&common, document.Bool),
			"skill":  optional(&set.Skill, skillName),
			"race":   optional(&set.Race, playerRace),
			"gender": optional(&set.Gender, document.Enum[template.Gender](template.GenderNames[:template.RandomGender])),
			"items":  document.Into(&set.Items, document.ListOf(l.outfitItem)),
		})
		if filtered := set.Skill.Set || set.Race.Set || set.Gender.Set; v.Sound() && common == filtered {
			v.Errorf("a set has either common = true, or some of skill, race and gender")
		}
		all = append(all, set)
	})
	return all
}

func (l *loader) outfitItem(v *document.Value) template.OutfitItem {
	item := template.OutfitItem{Amount: dice.Constant(1), Newbie: true}
	v.Decode(document.Fields{
		"items":         document.Into(&item.Choices, nonEmpty(l.realItem)),
		"amount":        document.Into(&item.Amount, diceOf(0, template.MaxAmount)),
		"hue":           optional(&item.Hue, hue),
		"equip":         document.Into(&item.Equip, document.Bool),
		"newbie":        document.Into(&item.Newbie, document.Bool),
		"book_template": document.Into(&item.Book, identifier),
		"book_values": func(values *document.Value) {
			item.BookValues = map[string]string{}
			for _, value := range values.Members() {
				item.BookValues[value.Key] = value.Text
			}
		},
	})
	v.Require("items")
	return item
}
