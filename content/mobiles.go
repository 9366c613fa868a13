package content

import (
	"maps"
	"math"
	"slices"
	"strings"

	"moonstone/content/dice"
	"moonstone/content/internal/document"
	"moonstone/content/template"
)

// mobileDraft is a mobile template with what its heirs need to work out their own defaults.
type mobileDraft struct {
	template.Mobile
	notoriety  template.Optional[template.Notoriety]
	opensDoors template.Optional[bool]
	nameList   *document.Value
}

var defaultMobile = func() mobileDraft {
	stat := dice.Constant(10)
	damage, _ := dice.Parse("1d4")
	return mobileDraft{Mobile: template.Mobile{Strength: stat, Dexterity: stat, Intelligence: stat, Damage: damage}}
}()

func (l *loader) buildMobile(e *entry[mobileDraft]) {
	m := &e.value
	*m = defaultMobile
	l.mobiles.inherit(e, "base_id")
	m.Header = e.Header
	l.decodeMobile(e.source, m)
	if e.source.Get("name_list") != nil && e.source.Get("name") == nil {
		m.Name = "" // or an inherited name would hide the list
	}
	l.findNameLists(m)
	l.saddle(&m.Mobile, e.source.Get("tags").Get(template.MountItemTag))

	body, notoriety := l.bodies.TypeOf(uint16(m.BodyOf(m.Gender))), template.Attackable
	if body == template.BodyHuman {
		notoriety = template.Innocent
	}
	m.Notoriety = m.notoriety.Or(notoriety)
	m.OpensDoors = m.opensDoors.Or(body == template.BodyHuman || body == template.BodyMonster)
}

func (l *loader) decodeMobile(source *document.Value, m *mobileDraft) {
	stat, large := diceOf(0, math.MaxUint16), diceOf(0, 1_000_000)
	source.Decode(document.Fields{
		"id":        document.Ignore,
		"base_id":   document.Ignore,
		"comment":   document.Ignore,
		"name":      document.Into(&m.Name, label),
		"title":     document.Into(&m.Title, label),
		"name_list": document.Into(&m.nameList, func(v *document.Value) *document.Value { label(v); return v }),
		"script_id": document.Into(&m.Script, l.script("mobiles")),

		"body":      optional(&m.Body, document.Int(1, math.MaxUint16)),
		"race":      optional(&m.Race, document.Enum[template.Race](template.RaceNames)),
		"gender":    document.Into(&m.Gender, document.Enum[template.Gender](template.GenderNames)),
		"skin_hue":  optional(&m.SkinHue, hue),
		"hair_hue":  optional(&m.HairHue, hue),
		"beard_hue": optional(&m.BeardHue, hue),
		"hair":      optional(&m.Hair, document.ListOf(word)),
		"beard":     optional(&m.Beard, document.ListOf(word)),

		"strength":     document.Into(&m.Strength, stat),
		"dexterity":    document.Into(&m.Dexterity, stat),
		"intelligence": document.Into(&m.Intelligence, stat),
		"hits":         optional(&m.Hits, large),
		"stamina":      optional(&m.Stamina, large),
		"mana":         optional(&m.Mana, large),
		"damage":       document.Into(&m.Damage, stat),
		"armor":        document.Into(&m.Armor, stat),
		"fame":         document.Into(&m.Fame, large),
		"karma":        document.Into(&m.Karma, diceOf(-1_000_000, 1_000_000)),
		"gold":         document.Into(&m.Gold, diceOf(0, template.MaxAmount)),

		"skills": m.mergeSkills,
		"resistances": func(v *document.Value) {
			eachNamed(v, "resistance", template.ElementNames, func(i int, v *document.Value) { m.Resistances[i] = diceOf(0, 100)(v) })
		},
		"sounds": func(v *document.Value) {
			if v.Kind == document.Number { // the client keeps a creature's sounds in a row
				first := document.Int(0, math.MaxUint16-len(m.Sounds)+1)(v)
				for i := range m.Sounds {
					m.Sounds[i] = template.Some(first + i)
				}
				return
			}
			eachNamed(v, "sound", template.SoundNames, func(i int, v *document.Value) { m.Sounds[i] = template.Some(word(v)) })
		},
		"tags":       l.tags(document.Into(&m.Tags, tagsOver(m.Tags)), template.MountItemTag),
		"taming":     document.Into(&m.Taming, l.tamingOver(m.Taming)),
		"components": componentsOver(&m.Components),

		"notoriety":     optional(&m.notoriety, document.Enum[template.Notoriety](template.NotorietyNames)),
		"equipment":     document.Into(&m.Equipment, document.ListOf(l.equipment)),
		"loot":          document.Into(&m.Loot, document.ListOf(l.loot)),
		"flee_at":       optional(&m.FleeAt, document.Int(-1, 100)),
		"bleed_chance":  optional(&m.BleedChance, document.Int(0, 100)),
		"control_slots": optional(&m.ControlSlots, document.Int(0, 255)),
		"spell_circles": optional(&m.SpellCircles, document.Int(0, 8)),
		"opens_doors":   optional(&m.opensDoors, document.Bool),
		"movement":      document.Into(&m.Movement, document.Enum[template.Movement](template.MovementNames)),
		"blood_hue":     document.Into(&m.BloodHue, rangeOf(-1, math.MaxUint16)),
		"npc_guild":     document.Into(&m.NPCGuild, label),
		"visibility":    document.Into(&m.Visibility, visibility),
	})
}

// eachNamed visits the members of a table whose keys are the names of an enum.
func eachNamed(table *document.Value, kind string, names []string, visit func(int, *document.Value)) {
	for _, member := range table.Members() {
		if i := member.Choose(kind, member.Key, names); !member.Failed {
			visit(i, member)
		}
	}
}

var skillSpellings = slices.Concat(template.SkillNames, slices.Sorted(maps.Keys(template.SkillAliases)))

func (m *mobileDraft) mergeSkills(table *document.Value) {
	m.Skills = slices.Clone(m.Skills)
	eachNamed(table, "skill", skillSpellings, func(i int, v *document.Value) {
		skill, isAlias := template.SkillAliases[skillSpellings[i]]
		if !isAlias {
			skill = template.Skill(i)
		}
		m.Skills = slices.DeleteFunc(m.Skills, func(s template.SkillDice) bool { return s.Skill == skill })
		m.Skills = append(m.Skills, template.SkillDice{Skill: skill, Value: diceOf(0, 120)(v)})
	})
	slices.SortFunc(m.Skills, func(a, b template.SkillDice) int { return int(a.Skill) - int(b.Skill) })
}

// findNameLists looks up only the lists that the template's gender can need.
func (l *loader) findNameLists(m *mobileDraft) {
	m.NameLists = [2]*template.NameList{}
	if m.nameList == nil || m.nameList.Text == "" {
		return
	}
	for gender := range template.RandomGender {
		if m.Gender != gender && m.Gender != template.RandomGender {
			continue
		}
		id := strings.ReplaceAll(m.nameList.Text, "{gender}", template.GenderNames[gender])
		if list := l.names.findID(m.nameList, id); list != nil {
			m.NameLists[gender] = &list.value
		}
	}
}

func (l *loader) equipment(v *document.Value) (e template.Equipment) {
	v.Decode(document.Fields{
		"items":  document.Into(&e.Items, nonEmpty(l.realItem)),
		"hue":    optional(&e.Hue, hue),
		"gender": optional(&e.Gender, document.Enum[template.Gender](template.GenderNames[:template.RandomGender])),
	})
	v.Require("items")
	return e
}

// realMobile decodes the id of a mobile template that can be spawned.
func (l *loader) realMobile(v *document.Value) *template.Mobile {
	e := l.mobiles.need(v)
	if e == nil {
		return nil
	}
	if e.value.Abstract() && !e.broken {
		v.Errorf("the mobile template %q cannot be spawned; give it a body or a race at %s:%d", e.ID, e.File, e.Line)
	}
	return &e.value.Mobile
}

func (l *loader) buildNameList(e *entry[template.NameList]) {
	e.value.Header = e.Header
	e.source.Decode(document.Fields{
		"id":      document.Ignore,
		"comment": document.Ignore,
		"names":   document.Into(&e.value.Names, nonEmpty(identifier)),
	})
	e.source.Require("names")
}
