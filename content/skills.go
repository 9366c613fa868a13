package content

import (
	"cmp"
	"slices"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const skillsFile, titlesFile = "data/skills.toml", "data/titles.toml"

var skillName = document.Enum[template.Skill](template.SkillNames)

// skills is nil for a shard without the file.
func (l *loader) skills() *template.SkillTable {
	if len(l.Files(skillsFile)) == 0 {
		return nil
	}
	table, seen := new(template.SkillTable), firstUses[template.Skill]{}
	for id := range table {
		table[id].GainFactor = 1
	}
	stat, number := document.Enum[uint8]([]string{"str", "dex", "int"}), document.Float(1000)
	l.eachTable(skillsFile, "skill", func(v *document.Value) {
		id, facts := template.Skill(0), template.SkillFacts{GainFactor: 1}
		v.Decode(document.Fields{
			"id":          document.Into(&id, skillName),
			"name":        document.Into(&facts.Name, document.Text(1, 64)),
			"title":       document.Into(&facts.Title, document.Text(0, 30)),
			"str_gain":    document.Into(&facts.StatGain[0], number),
			"dex_gain":    document.Into(&facts.StatGain[1], number),
			"int_gain":    document.Into(&facts.StatGain[2], number),
			"gain_factor": document.Into(&facts.GainFactor, number),
			"delay":       optional(&facts.Delay, document.Float(3600)),

			"profession_name": checked(label), "primary_stat": checked(stat), "secondary_stat": checked(stat),
			"str_scale": checked(number), "dex_scale": checked(number), "int_scale": checked(number),
		})
		if v.Require("id"); seen.claim(id, v.Get("id")) {
			table[id] = facts
		}
	})
	return table
}

func (l *loader) scriptedSkills() (scripted [template.Skills]bool) {
	for id, name := range template.SkillNames {
		_, scripted[id] = slices.BinarySearch(l.scripts, "scripts/skills/"+name+".lua")
	}
	return scripted
}

// checked is the field for a key that must have a form, and has no effect.
func checked[T any](decode document.Decoder[T]) func(*document.Value) {
	return func(v *document.Value) { decode(v) }
}

// titles is nil for a shard without the file.
func (l *loader) titles() (titles *template.Titles) {
	const limit = 1 << 30
	renown, text := document.Int(-limit, limit), document.Text(0, 40)
	rows, ranks := firstUses[[2]int]{}, firstUses[float64]{}
	for _, file := range l.Files(titlesFile) {
		titles = &template.Titles{}
		l.TOML(file).Decode(document.Fields{
			"titles": tablesOf(func(v *document.Value) {
				var t template.Title
				v.Decode(document.Fields{
					"fame": document.Into(&t.Fame, renown), "karma": document.Into(&t.Karma, renown),
					"title": document.Into(&t.Male, text), "female_title": document.Into(&t.Female, text),
				})
				t.Female = cmp.Or(t.Female, t.Male)
				if requireAll(v, "fame", "karma", "title"); v.Get("fame").Sound() && rows.claim([2]int{t.Fame, t.Karma}, v.Get("karma")) {
					titles.ByRenown = append(titles.ByRenown, t)
				}
			}),
			"ranks": tablesOf(func(v *document.Value) {
				var r template.Rank
				v.Decode(document.Fields{"points": document.Into(&r.Points, document.Float(6000)), "name": document.Into(&r.Name, document.Text(1, 40))})
				if requireAll(v, "points", "name"); ranks.claim(r.Points, v.Get("points")) {
					titles.Ranks = append(titles.Ranks, r)
				}
			}),
		})
		slices.SortFunc(titles.ByRenown, func(a, b template.Title) int {
			return cmp.Or(cmp.Compare(a.Fame, b.Fame), cmp.Compare(a.Karma, b.Karma))
		})
		slices.SortFunc(titles.Ranks, func(a, b template.Rank) int { return cmp.Compare(a.Points, b.Points) })
	}
	return titles
}
