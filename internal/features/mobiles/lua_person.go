package mobiles

import (
	"math"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var (
	skillRecord   = vm.ShapeOf("value", "cap", "lock")
	murdersRecord = vm.ShapeOf("kills", "short_term")
	lockNames     = [...]string{"up", "down", "locked"}
)

// setter makes a function that gives a mobile a whole number from low to high.
func (h *host) setter(name string, low, high int, help string, set func(e ecs.Entity, n int)) script.Function {
	return script.Func("set_"+name, script.Params(script.Serial, script.Integer(name).From(low, high)), "boolean", help, h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
		if !luakit.Between(c.Int(1), low, high) {
			return script.No
		}
		set(e, c.Int(1))
		return script.Yes
	}))
}

func (h *host) mobileLooks() []script.Function {
	return []script.Function{
		script.Func("set_name", script.Params(script.Serial, script.Text("name")), "boolean", "Renames it. False for a name that is blank or longer than 30 characters.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Condition.Rename(e, c.Text(1))) })),
		h.setter("body", 1, math.MaxUint16, "Gives it another body, from 1 to 65535.",
			func(e ecs.Entity, body int) { h.Condition.SetBody(e, uint16(body)) }),
		h.setter("hue", 0, math.MaxUint16, "Colours its body, with a hue from 0 to 65535.",
			func(e ecs.Entity, hue int) { h.Condition.SetHue(e, uint16(hue)) }),
	}
}

func (h *host) mobileNumbers() []script.Function {
	skill := script.OneOf("skill", script.SkillType)
	return slices.Concat(
		h.need("hunger", "fed", func(n *components.Needs) *uint8 { return &n.Hunger }),
		h.need("thirst", "watered", func(n *components.Needs) *uint8 { return &n.Thirst }),
		[]script.Function{
			script.Repeatable("stats", script.Params(script.Serial), "table<string, integer>?",
				"Its body, strength, dexterity, intelligence, hits, hits_max, mana, mana_max, stamina, stamina_max, fame and karma. "+
					"They count [bonuses and curses](effects.md), and keys such as base_strength and base_hits_max do not.",
				h.OfMobile(vm.Nil, h.stats)),
			script.Func("set_stats", script.Params(script.Serial, script.Table("stats")), "boolean",
				"Sets any of those but body, as they are without bonuses and curses, each from 0 to 65535; karma may be negative, and pools are kept within their maxima. "+
					"False, with nothing changed, for any other key or value.",
				h.OfMobile(script.No, h.setStats)),
			script.Repeatable("skill", script.Params(script.Serial, skill), `{ value: number, cap: number, lock: "up"|"down"|"locked" }?`, "One of its skills, in points.",
				h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
					if !luakit.Between(c.Int(1), 0, template.Skills-1) {
						return vm.Nil
					}
					s := h.Condition.SkillsOf(e).Get(uint8(c.Int(1)))
					return h.Record(skillRecord, skillPoints(s.Value), skillPoints(s.Cap), vm.String(lockNames[s.Lock]))
				})),
			script.Repeatable("skills", script.Params(script.Serial), "table<string, number>?", "The points of each skill that is above 0, by a name such as animal_lore.",
				h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
					skills := h.Condition.SkillsOf(e)
					c.Charge(len(skills))
					byName := h.VM.NewTable(0, len(skills))
					for _, s := range skills {
						if s.Value > 0 {
							byName.SetField(template.SkillNames[s.ID], skillPoints(s.Value))
						}
					}
					return byName.Value()
				})),
			script.Func("set_skill", script.Params(script.Serial, skill, script.Number("value"), script.Number("cap").Or(vm.Nil)), "boolean",
				"Sets a skill, and its cap if one is given, in points from 0 to 6553.5. The value is kept within the cap, which for a player starts at `rules.characters.skill_cap`.",
				h.OfMobile(script.No, h.setSkill)),
		})
}

// need makes the two functions of hunger or of thirst.
func (h *host) need(name, met string, field func(*components.Needs) *uint8) []script.Function {
	points := script.Integer(name)
	if !h.AsMoongate() { // whose scripts count on its being kept in range
		points = points.From(0, components.Sated)
	}
	return []script.Function{
		script.Repeatable(name, script.Params(script.Serial), "integer?", "How well "+met+" it is, from 0 to 20. It starts at 20.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				needs := h.Condition.NeedsOf(e)
				return vm.Int(int(*field(&needs)))
			})),
		script.Func("set_"+name, script.Params(script.Serial, points), "boolean", "Sets how well "+met+" it is. False outside 0 to 20.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				n := min(max(c.Int(1), 0), components.Sated)
				if n != c.Int(1) && !h.AsMoongate() {
					return script.No
				}
				needs := h.Condition.NeedsOf(e)
				*field(&needs) = uint8(n)
				h.Condition.SetNeeds(e, needs)
				return script.Yes
			})),
	}
}

const basePrefix = "base_"

// shifted is the stats that bonuses and curses move, by their places in luakit.StatNames.
var shifted = [...]int{0, 1, 2, 4, 6, 8}

// statsRecord is the body, the stats, and the bases of those that are shifted.
var statsRecord = func() vm.Shape {
	keys := append([]string{"body"}, luakit.StatNames...)
	for _, i := range shifted {
		keys = append(keys, basePrefix+luakit.StatNames[i])
	}
	return vm.ShapeOf(keys...)
}()

func (h *host) stats(_ script.Call, e ecs.Entity) vm.Value {
	values := append(make([]vm.Value, 0, 18), vm.Int(int(h.Store.Mobile.Get(e).Body)))
	for _, field := range luakit.StatFields(h.Store.Stats.Get(e)) {
		values = append(values, vm.Int(int(*field)))
	}
	base := h.Condition.Base(e)
	fields := luakit.StatFields(&base)
	for _, i := range shifted {
		values = append(values, vm.Int(int(*fields[i])))
	}
	return h.Record(statsRecord, values...)
}

func (h *host) setStats(c script.Call, e ecs.Entity) vm.Value {
	c.Charge(luakit.SayCost)
	changes, _ := c.Value(1).AsTable()
	stats, now := h.Condition.Base(e), luakit.StatFields(h.Store.Stats.Get(e))
	for key, value := range changes.All() {
		name, _ := key.AsString()
		name, isBase := strings.CutPrefix(name, basePrefix)
		i := slices.Index(luakit.StatNames, name)
		if i < 0 || isBase && !slices.Contains(shifted[:], i) {
			h.UnknownKey(c.Origin(), "the table of stats", key, luakit.StatNames)
			return script.No
		}
		// A table from mobile.stats has both keys. The plain one counts only if it was changed, lest a bonus become the base.
		if plain := changes.Field(name); !plain.IsNil() && (isBase || !changes.Field(basePrefix+name).IsNil()) && isBase != (plain == vm.Int(int(*now[i]))) {
			continue
		}
		n, whole := value.AsInt()
		field := luakit.StatFields(&stats)[i]
		switch field {
		case &stats.Hits.Now, &stats.Mana.Now, &stats.Stamina.Now:
			n = max(0, min(n, math.MaxInt32))
		case &stats.Karma:
			whole = whole && luakit.Between(n, -math.MaxUint16, math.MaxUint16)
		default:
			whole = whole && luakit.IsWord(n)
		}
		if !whole {
			h.Mistake(c, "%s cannot be %s, so no stat is changed; give a whole number within its range", name, script.Briefly(value))
			return script.No
		}
		*field = int32(n)
	}
	h.Condition.SetBase(e, stats)
	return script.Yes
}

func skillPoints(tenths uint16) vm.Value { return vm.Number(float64(tenths) / 10) }

func skillTenths(points float64) (tenths uint16, ok bool) {
	rounded := math.Round(points * 10)
	return uint16(rounded), points >= 0 && rounded <= math.MaxUint16
}

func (h *host) setSkill(c script.Call, e ecs.Entity) vm.Value {
	c.Charge(luakit.SayCost)
	value, valueOK := skillTenths(c.Number(2))
	limit, limitOK := skillTenths(c.Number(3))
	if !valueOK || !limitOK || !luakit.Between(c.Int(1), 0, template.Skills-1) {
		h.Mistake(c, "skill %d cannot be set to that: skills are numbered from 0 to %d, and have 0 to 6553.5 points", c.Int(1), template.Skills-1)
		return script.No
	}
	skill := h.Condition.SkillsOf(e).Get(uint8(c.Int(1)))
	if c.Given(3) {
		skill.Cap = limit
	}
	skill.Value = min(value, skill.Cap)
	h.Condition.SetSkill(e, skill)
	return script.Yes
}

func (h *host) mobileStanding() []script.Function {
	return []script.Function{
		script.Repeatable("criminal", script.Params(script.Serial), "boolean?", "Whether it is flagged as a criminal.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Store.Criminal.Has(e)) })),
		script.Func("set_criminal", script.Params(script.Serial, script.Boolean("on")), "boolean", "Flags it as a criminal for `rules.law.criminal_seconds` from now, or pardons it.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(script.TimerCost)
				h.Condition.SetCriminal(e, c.Bool(1))
				return script.Yes
			})),
		script.Repeatable("murders", script.Params(script.Serial), "{ kills: integer, short_term: integer }?", "Its counts of murders.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				murders := h.Condition.MurdersOf(e)
				return h.Record(murdersRecord, vm.Int(int(murders.Kills)), vm.Int(int(murders.ShortTerm)))
			})),
		script.Repeatable("is_murderer", script.Params(script.Serial), "boolean", "Whether it has `rules.law.murderer_kills` kills or more, or its template makes it a murderer.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Condition.IsMurderer(e)) })),
		script.Repeatable("poison_level", script.Params(script.Serial), "integer?", "How strong its poison is, from 0; nil if it is not poisoned.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if poison := h.Store.Poison.Get(e); poison != nil {
					return vm.Int(int(poison.Level))
				}
				return vm.Nil
			})),
	}
}
