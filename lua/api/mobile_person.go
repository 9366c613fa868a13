package api

import (
	"math"
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
)

var (
	// statsRecord is the body, and then the fields of statFields.
	statsRecord = vm.ShapeOf("body", "strength", "dexterity", "intelligence", "hits", "hits_max", "mana", "mana_max",
		"stamina", "stamina_max", "fame", "karma")
	skillRecord   = vm.ShapeOf("value", "cap", "lock")
	murdersRecord = vm.ShapeOf("kills", "short_term")
	lockNames     = [...]string{"up", "down", "locked"}
)

// statNames names the fields of statFields.
var statNames = func() (names []string) {
	for _, key := range statsRecord[1:] {
		names = append(names, key.Name)
	}
	return names
}()

func statFields(s *components.Stats) [11]*int32 {
	return [...]*int32{
		&s.Strength, &s.Dexterity, &s.Intelligence, &s.Hits.Now, &s.Hits.Max, &s.Mana.Now, &s.Mana.Max,
		&s.Stamina.Now, &s.Stamina.Max, &s.Fame, &s.Karma,
	}
}

// setter makes a function that gives a mobile a whole number from low to high.
func (h *Host) setter(name string, low, high int, help string, set func(e ecs.Entity, n int)) function {
	return function{"set_" + name, params(serial, integer(name).from(low, high)), "boolean", help, h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
		if !between(c.int(1), low, high) {
			return no
		}
		set(e, c.int(1))
		return yes
	})}
}

func (h *Host) mobileLooks() []function {
	return []function{
		{"set_name", params(serial, text("name")), "boolean", "Renames it. False for a name that is blank or longer than 30 characters.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value { return vm.Bool(h.Condition.Rename(e, c.text(1))) })},
		h.setter("body", 1, math.MaxUint16, "Gives it another body, from 1 to 65535.",
			func(e ecs.Entity, body int) { h.Condition.SetBody(e, uint16(body)) }),
		h.setter("hue", 0, math.MaxUint16, "Colours its body, with a hue from 0 to 65535.",
			func(e ecs.Entity, hue int) { h.Condition.SetHue(e, uint16(hue)) }),
	}
}

func (h *Host) mobileNumbers() []function {
	skill := oneOf("skill", skillType)
	return slices.Concat(
		h.need("hunger", "fed", func(n *components.Needs) *uint8 { return &n.Hunger }),
		h.need("thirst", "watered", func(n *components.Needs) *uint8 { return &n.Thirst }),
		[]function{
			{"stats", params(serial), "table<string, integer>?",
				"Its body, strength, dexterity, intelligence, hits, hits_max, mana, mana_max, stamina, stamina_max, fame and karma.",
				h.ofMobile(vm.Nil, h.stats)},
			{"set_stats", params(serial, fieldsOf("stats")), "boolean",
				"Sets any of those but body, each from 0 to 65535; karma may be negative, and pools are kept within their maxima. " +
					"False, with nothing changed, for any other key or value.",
				h.ofMobile(no, h.setStats)},
			{"skill", params(serial, skill), `{ value: number, cap: number, lock: "up"|"down"|"locked" }?`, "One of its skills, in points.",
				h.ofMobile(vm.Nil, func(c *call, e ecs.Entity) vm.Value {
					if !between(c.int(1), 0, template.Skills-1) {
						return vm.Nil
					}
					s := h.Condition.SkillsOf(e).Get(uint8(c.int(1)))
					return h.table(skillRecord, skillPoints(s.Value), skillPoints(s.Cap), vm.String(lockNames[s.Lock]))
				})},
			{"skills", params(serial), "table<string, number>?", "The points of each skill that is above 0, by a name such as animal_lore.",
				h.ofMobile(vm.Nil, func(c *call, e ecs.Entity) vm.Value {
					skills := h.Condition.SkillsOf(e)
					c.Charge(len(skills))
					byName := h.vm.NewTable(0, len(skills))
					for _, s := range skills {
						if s.Value > 0 {
							byName.SetField(template.SkillNames[s.ID], skillPoints(s.Value))
						}
					}
					return byName.Value()
				})},
			{"set_skill", params(serial, skill, number("value"), number("cap").or(vm.Nil)), "boolean",
				"Sets a skill, and its cap if one is given, in points from 0 to 6553.5. The value is kept within the cap, which starts at 100.",
				h.ofMobile(no, h.setSkill)},
		})
}

// need makes the two functions of hunger or of thirst.
func (h *Host) need(name, met string, field func(*components.Needs) *uint8) []function {
	return []function{
		{name, params(serial), "integer?", "How well " + met + " it is, from 0 to 20. It starts at 20.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				needs := h.Condition.NeedsOf(e)
				return vm.Int(int(*field(&needs)))
			})},
		h.setter(name, 0, components.Sated, "Sets how well "+met+" it is. False outside 0 to 20.", func(e ecs.Entity, n int) {
			needs := h.Condition.NeedsOf(e)
			*field(&needs) = uint8(n)
			h.Condition.SetNeeds(e, needs)
		}),
	}
}

func (h *Host) stats(_ *call, e ecs.Entity) vm.Value {
	values := append(make([]vm.Value, 0, 12), vm.Int(int(h.Store.Mobile.Get(e).Body)))
	for _, field := range statFields(h.Store.Stats.Get(e)) {
		values = append(values, vm.Int(int(*field)))
	}
	return h.table(statsRecord, values...)
}

func (h *Host) setStats(c *call, e ecs.Entity) vm.Value {
	c.Charge(sayCost)
	changes, _ := c.args[1].AsTable()
	stats := *h.Store.Stats.Get(e)
	for key, value := range changes.All() {
		name, _ := key.AsString()
		i := slices.Index(statNames, name)
		if i < 0 {
			h.unknownKey(originOf(c), "the table of stats", key, statNames)
			return no
		}
		n, whole := value.AsInt()
		field := statFields(&stats)[i]
		switch field {
		case &stats.Hits.Now, &stats.Mana.Now, &stats.Stamina.Now:
			n = max(0, min(n, math.MaxInt32))
		case &stats.Karma:
			whole = whole && between(n, -math.MaxUint16, math.MaxUint16)
		default:
			whole = whole && isWord(n)
		}
		if !whole {
			h.mistake(c, "%s cannot be %s, so no stat is changed; give a whole number within its range", name, briefly(value))
			return no
		}
		*field = int32(n)
	}
	h.Condition.SetStats(e, stats)
	return yes
}

func skillPoints(tenths uint16) vm.Value { return vm.Number(float64(tenths) / 10) }

func skillTenths(points float64) (tenths uint16, ok bool) {
	rounded := math.Round(points * 10)
	return uint16(rounded), points >= 0 && rounded <= math.MaxUint16
}

func (h *Host) setSkill(c *call, e ecs.Entity) vm.Value {
	c.Charge(sayCost)
	value, valueOK := skillTenths(c.number(2))
	limit, limitOK := skillTenths(c.number(3))
	if !valueOK || !limitOK || !between(c.int(1), 0, template.Skills-1) {
		h.mistake(c, "skill %d cannot be set to that: skills are numbered from 0 to %d, and have 0 to 6553.5 points", c.int(1), template.Skills-1)
		return no
	}
	skill := h.Condition.SkillsOf(e).Get(uint8(c.int(1)))
	if c.given(3) {
		skill.Cap = limit
	}
	skill.Value = min(value, skill.Cap)
	h.Condition.SetSkill(e, skill)
	return yes
}

func (h *Host) mobileStanding() []function {
	return []function{
		{"criminal", params(serial), "boolean?", "Whether it is flagged as a criminal.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Store.Criminal.Has(e)) })},
		{"set_criminal", params(serial, boolean("on")), "boolean", "Flags it as a criminal for 120 seconds from now, or pardons it.",
			h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
				c.Charge(timerCost)
				h.Condition.SetCriminal(e, c.bool(1))
				return yes
			})},
		{"murders", params(serial), "{ kills: integer, short_term: integer }?", "Its counts of murders.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				murders := h.Condition.MurdersOf(e)
				return h.table(murdersRecord, vm.Int(int(murders.Kills)), vm.Int(int(murders.ShortTerm)))
			})},
		{"is_murderer", params(serial), "boolean", "Whether it has 5 kills or more, or its template makes it a murderer.",
			h.ofMobile(no, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Condition.IsMurderer(e)) })},
		{"poison_level", params(serial), "integer?", "How strong its poison is, from 0; nil if it is not poisoned.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				if poison := h.Store.Poison.Get(e); poison != nil {
					return vm.Int(int(poison.Level))
				}
				return vm.Nil
			})},
	}
}
