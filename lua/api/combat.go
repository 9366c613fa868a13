package api

import (
	"math"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/vm"
	"moonstone/systems/combat"
	"moonstone/systems/death"
	"moonstone/systems/law"
	"moonstone/systems/skill"
)

// blowCost is what it costs to start a fight or to hurt someone.
const blowCost = 4 * sayCost

// CombatSystems is the systems behind fights, death and skills.
type CombatSystems struct {
	Combat *combat.System
	Law    *law.System
	Death  *death.System
	Skills *skill.System
}

var weaponRecord = vm.ShapeOf("item", "type", "skill", "damage_min", "damage_max", "speed", "range", "swing_seconds")

func (h *Host) combatModules() []module {
	return []module{
		{
			name: "combat", help: "Starts and ends fights, and hurts and heals. The engine swings when the target is in range and in sight; scripts do the walking.",
			functions: slices.Concat(h.fightFunctions(), h.woundFunctions()),
		},
		{name: "skill", help: "Tests skills.", functions: []function{
			{"check", params(serial, anything("skill").naming(membersOf(skillType)), number("min"), number("max")), "boolean",
				`Tries a skill, such as "animal_lore" or a SkillType: hopeless under min points and certain from max. Between the two a player's skill may grow.`,
				h.ofMobile(no, func(c *call, e ecs.Entity) vm.Value {
					c.Charge(sayCost)
					id, known := skillOf(c.args[1])
					return vm.Bool(known && h.Skills.Check(e, id, c.number(2), c.number(3)))
				})},
		}},
	}
}

// skillOf reads a skill's number, or its name as a template or SkillType has it.
func skillOf(value vm.Value) (id template.Skill, known bool) {
	n, known := value.AsInt()
	if name, named := value.AsString(); named {
		n, known = skillType.find(name)
	}
	return template.Skill(n), known && between(n, 0, template.Skills-1)
}

// dearly is ofMobile for a function that costs as much as a blow.
func (h *Host) dearly(unknown vm.Value, run func(c *call, e ecs.Entity) vm.Value) func(*call) vm.Value {
	return h.ofMobile(unknown, func(c *call, e ecs.Entity) vm.Value {
		c.Charge(blowCost)
		return run(c, e)
	})
}

func (h *Host) fightFunctions() []function {
	target := integer("target")
	return []function{
		{"attack", params(serial, target), "boolean",
			"Puts a mobile in war mode with a target. False if either is dead, or the target is hidden, invulnerable, staff or over 32 tiles away.",
			h.dearly(no, func(c *call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Attack(e, h.entity(c, 1))) })},
		{"stop", params(serial), "boolean", "Ends its attack. False if it had no target.",
			h.ofMobile(no, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Stop(e)) })},
		{"target", params(serial), "integer?", "Whom it fights. A fight lapses after 60 seconds with no swing.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value {
				if other := h.Combat.Target(e); !other.IsZero() {
					return h.serialValue(other)
				}
				return vm.Nil
			})},
		{"range", params(serial), "integer?", "From how many tiles it strikes: 1, or 10 with a bow, 8 with a crossbow and 6 with a thrown weapon.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Arms(e).Range()) })},
		{"armor_rating", params(serial), "integer?", "The rating of all that it wears, and of an NPC's own hide.",
			h.ofMobile(vm.Nil, func(_ *call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Armour(e)) })},
		{"weapon", params(serial),
			"{ item: integer?, type: string?, skill: string, damage_min: integer, damage_max: integer, speed: integer, range: integer, swing_seconds: number }?",
			"What it fights with. Bare hands have no item and no type. The damage counts its strength and skills.", h.dearly(vm.Nil, h.weapon)},
		{"swing", params(serial, target), "boolean",
			"Strikes once, hit or miss, with no fight begun. False if it is not ready, or is out of range, sight or ammunition.",
			h.dearly(no, func(c *call, e ecs.Entity) vm.Value {
				h.chargeForContents(c, e)
				h.chargeForContents(c, h.entity(c, 1))
				return vm.Bool(h.Combat.Swing(e, h.entity(c, 1)))
			})},
		{"spend_ammo", params(serial), "boolean", "Takes one arrow or bolt for its weapon from a player's backpack. False if there is none. NPCs never run out.",
			h.dearly(no, func(c *call, e ecs.Entity) vm.Value {
				h.chargeForContents(c, e)
				return vm.Bool(h.Combat.SpendAmmunition(e))
			})},
	}
}

func (h *Host) weapon(_ *call, e ecs.Entity) vm.Value {
	arms, item, kind := h.Combat.Arms(e), vm.Nil, vm.Nil
	if arms.Weapon != nil {
		item, kind = h.serialValue(arms.Item), vm.String(template.WeaponTypeNames[arms.Weapon.WeaponType.Value])
	}
	least, most := h.Combat.DamageRange(e)
	return h.table(weaponRecord, item, kind, vm.String(arms.Skill().String()), vm.Int(least), vm.Int(most),
		vm.Int(arms.Speed()), vm.Int(arms.Range()), vm.Number(h.Combat.SwingTime(e).Seconds()))
}

func (h *Host) woundFunctions() []function {
	amount, attacker, elements := integer("amount"), integer("attacker").or(vm.Int(0)), strings.Join(template.ElementNames, ", ")
	return []function{
		{"damage", params(serial, amount, attacker, text("element").naming(choiceOf("element", template.ElementNames)).or(vm.String("physical"))), "integer",
			"Hurts it past its armour, less its resistance to the element (" + elements + "), as an attack if there is an attacker. Gives the hits lost.",
			h.dearly(vm.Int(0), func(c *call, e ecs.Entity) vm.Value {
				element := slices.Index(template.ElementNames, c.text(3))
				if element < 0 {
					c.RaiseArg(4, "element: one of %s expected", elements)
				}
				h.chargeForContents(c, e)
				return vm.Int(h.Combat.Damage(e, h.entity(c, 2), min(c.int(1), math.MaxInt32), template.Element(element)))
			})},
		{"heal", params(serial, amount), "integer", "Gives a living mobile hits, up to its maximum. Gives the hits gained.",
			h.dearly(vm.Int(0), func(c *call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Heal(e, c.int(1))) })},
		{"poison", params(serial, integer("level").from(0, combat.PoisonMax), attacker), "boolean",
			"Poisons it, at a level from 0 to 4. False if it is immune or has a poison as strong already.",
			h.dearly(no, func(c *call, e ecs.Entity) vm.Value {
				return vm.Bool(between(c.int(1), 0, combat.PoisonMax) && h.Combat.Poison(e, h.entity(c, 2), uint8(c.int(1))))
			})},
		{"cure", params(serial), "boolean", "Ends its poison. False if it had none.",
			h.dearly(no, func(_ *call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Cure(e)) })},
	}
}
