package content

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

const spellsFile = "data/spells.toml"

// classicCircles serves a file that has no [[circle]] of its own.
func classicCircles() (circles []template.SpellCost) {
	scrollSkills := [...]float64{-50, -30, 0, 10, 20, 30, 40, 50}
	for i, mana := range [...]int{4, 6, 9, 11, 14, 20, 40, 50} {
		circles = append(circles, template.SpellCost{
			Mana: mana, Delay: time.Duration(i+2) * time.Second / 4, BookSkill: float64(10 * i), ScrollSkill: scrollSkills[i],
		})
	}
	return circles
}

func (l *loader) spells() (spells template.Spells) {
	for _, file := range l.Files(spellsFile) {
		top, circles := l.TOML(file), classicCircles()
		if own := top.Get("circle"); own != nil {
			circles = decodeCircles(own, circles)
		}
		top.Decode(document.Fields{"circle": document.Ignore, "spell": func(tables *document.Value) {
			for _, table := range tables.Elements() {
				addSpell(&spells, l.spell(table, circles), table)
			}
		}})
	}
	slices.SortFunc(spells.All, func(a, b *template.Spell) int { return cmp.Compare(a.Number, b.Number) })
	return spells
}

func decodeCircles(tables *document.Value, circles []template.SpellCost) []template.SpellCost {
	seen := map[int]bool{}
	for _, table := range tables.Elements() {
		number := 0
		if v := table.Get("number"); v != nil {
			document.Into(&number, document.Int(1, len(circles)))(v)
			if seen[number] && !v.Failed {
				v.Errorf("circle %d is given twice", number)
			}
		}
		seen[number] = true
		cost := &template.SpellCost{}
		if number > 0 {
			cost = &circles[number-1]
		}
		fields := costFields(cost)
		fields["number"] = document.Ignore
		table.Decode(fields)
		table.Require("number")
	}
	return circles
}

func costFields(cost *template.SpellCost) document.Fields {
	skill := document.Between(-1000, 1000)
	return document.Fields{
		"mana": document.Into(&cost.Mana, word),
		"delay": document.Into(&cost.Delay, func(v *document.Value) time.Duration {
			return time.Duration(document.Float(60)(v) * float64(time.Second))
		}),
		"book_skill":   document.Into(&cost.BookSkill, skill),
		"scroll_skill": document.Into(&cost.ScrollSkill, skill),
	}
}

func (l *loader) spell(table *document.Value, circles []template.SpellCost) *template.Spell {
	const directedCast, areaCast = 16, 17
	s := &template.Spell{Header: template.Header{File: table.File, Line: table.Line}, Circle: 1, Action: directedCast, Enabled: true}
	if v := table.Get("circle"); v != nil {
		document.Into(&s.Circle, document.Int(1, len(circles)))(v)
	}
	s.Cost = circles[s.Circle-1]
	fields, scale, octet := costFields(&s.Cost), 1.0, document.Int(0, 255)
	for key, field := range (document.Fields{
		"circle":           document.Ignore,
		"comment":          document.Ignore,
		"id":               document.Into(&s.Number, document.Int(1, template.SpellsMax)),
		"key":              document.Into(&s.ID, luaName),
		"script":           document.Into(&s.Script, luaName),
		"name":             document.Into(&s.Name, document.Text(1, 64)),
		"mantra":           document.Into(&s.Mantra, document.Text(0, 64)),
		"prompt":           document.Into(&s.Prompt, label),
		"action":           document.Into(&s.Action, document.Int(directedCast, areaCast)),
		"reagents":         document.Into(&s.Reagents, l.reagents),
		"scroll":           document.Into(&s.Scroll, l.realItem),
		"target":           document.Into(&s.Target, document.Enum[template.SpellTarget](template.SpellTargetNames)),
		"harmful":          document.Into(&s.Harmful, document.Bool),
		"resistable":       document.Into(&s.Resistable, document.Bool),
		"reflectable":      document.Into(&s.Reflectable, document.Bool),
		"enabled":          document.Into(&s.Enabled, document.Bool),
		"cast_delay_scale": document.Into(&scale, document.Float(10)),
		"sound":            document.Into(&s.Sound, word),
		"effect":           document.Into(&s.Effect, word),
		"effect_duration":  document.Into(&s.EffectDuration, octet),
		"projectile":       document.Into(&s.Projectile, word),
		"projectile_speed": document.Into(&s.ProjectileSpeed, octet),
	}) {
		fields[key] = field
	}
	table.Decode(fields)
	for _, key := range []string{"id", "key", "name", "circle"} {
		table.Require(key)
	}
	s.Script, s.Cost.Delay = cmp.Or(s.Script, s.ID), time.Duration(float64(s.Cost.Delay)*scale)
	return s
}

var luaNameForm = regexp.MustCompile(`^[a-z_][a-z0-9_]*$`)

func luaName(v *document.Value) string {
	if document.Text(1, 64)(v); !v.Failed && !luaNameForm.MatchString(v.Text) {
		v.Errorf(`%s must be a lower-case Lua name such as "magic_arrow", not %q`, v.Key, v.Text)
	}
	return v.Text
}

func (l *loader) reagents(list *document.Value) []template.Pile {
	const kindsMax = 16
	if len(list.Elements()) > kindsMax {
		list.Errorf("a spell has at most %d reagents", kindsMax)
	}
	return document.ListOf(func(v *document.Value) template.Pile {
		pile := template.Pile{Amount: 1}
		if v.Kind == document.String {
			pile.Item = l.realItem(v)
			return pile
		}
		v.Decode(document.Fields{
			"template": document.Into(&pile.Item, l.realItem),
			"amount":   document.Into(&pile.Amount, document.Int(1, template.MaxAmount)),
		})
		v.Require("template")
		return pile
	})(list)
}

// addSpell lists a spell, unless its number, its key or its scroll's graphic is another's.
func addSpell(spells *template.Spells, s *template.Spell, table *document.Value) {
	if s.Number == 0 || s.ID == "" {
		return
	}
	if other := spells.ByNumber[s.Number]; other != nil {
		table.Get("id").Errorf("id %d is also that of %s, at line %d", s.Number, other.ID, other.Line)
		return
	}
	if other := spells.ByKey[s.ID]; other != nil {
		table.Get("key").Errorf("the key %q is also that of spell %d, at line %d", s.ID, other.Number, other.Line)
		return
	}
	if s.Scroll != nil {
		if other := spells.OnScroll(uint16(s.Scroll.Graphic)); other != nil {
			table.Get("scroll").Errorf("a scroll is known by its item_id, and 0x%04X is also that of the scroll of %s", s.Scroll.Graphic, other.ID)
		}
	}
	if spells.ByKey == nil {
		spells.ByKey = map[string]*template.Spell{}
	}
	spells.All, spells.ByNumber[s.Number], spells.ByKey[s.ID] = append(spells.All, s), s, s
}

// checkSpellsTag holds the tag of a spellbook's template to its form. It only warns, as older shards may use the name otherwise.
func checkSpellsTag(tags *document.Value) {
	if tag := tags.Get(template.SpellsTag); tag != nil {
		if _, err := strconv.ParseUint(tag.Text, 10, 64); err != nil {
			tag.Warnf("the tag spells is a whole number from 0 to 18446744073709551615, with a bit for each spell, so %.40q gives a book none", tag.Text)
		}
	}
}
