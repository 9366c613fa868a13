package fighting

import (
	"math"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/combat"
)

var weaponRecord = vm.ShapeOf("item", "type", "skill", "damage_min", "damage_max", "speed", "range", "swing_seconds", "ranged", "projectile", "ammo")

var ammunitionNames = map[template.WeaponType]string{template.Bow: "arrow", template.Crossbow: "bolt"}

func (h *host) combatModule() script.Module {
	return script.Module{
		Name: "combat", Help: "Starts and ends fights, and hurts and heals. The engine swings when the target is in range and in sight; scripts do the walking.",
		Functions: slices.Concat(h.fightFunctions(), h.woundFunctions()),
	}
}

// ofFighter is OfMobile for a function that costs as much as a blow.
func (h *host) ofFighter(unknown vm.Value, run func(c script.Call, e ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return h.OfMobile(unknown, func(c script.Call, e ecs.Entity) vm.Value {
		c.Charge(luakit.BlowCost)
		return run(c, e)
	})
}

func (h *host) fightFunctions() []script.Function {
	target := script.Integer("target")
	return []script.Function{
		script.Func("attack", script.Params(script.Serial, target), "boolean",
			"Puts a mobile in war mode with a target. False if either is dead, or the target is hidden, invulnerable, staff or over 32 tiles away.",
			h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				other, known := h.Mobile(c, 1)
				return vm.Bool(known && (!h.AsMoongate() || h.sees(e, other)) && h.Combat.Attack(e, other))
			})),
		script.Func("stop", script.Params(script.Serial), "boolean", "Ends its attack. False if it had no target.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Stop(e) || h.AsMoongate()) })),
		script.Repeatable("target", script.Params(script.Serial), "integer?", "Whom it fights. A fight lapses after `rules.combat.fight_seconds` with no swing.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if other := h.Combat.Target(e); !other.IsZero() {
					return h.SerialValue(other)
				}
				return vm.Nil
			})),
		script.Repeatable("range", script.Params(script.Serial), "integer?", "From how many tiles it strikes: 1, or `rules.combat.bow_range`, `crossbow_range` or `thrown_range`.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Arms(e).Range()) })),
		script.Repeatable("armor_rating", script.Params(script.Serial), "integer?", "The rating of all that it wears, and of an NPC's own hide.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Armour(e)) })),
		script.Repeatable("weapon", script.Params(script.Serial),
			"{ item: integer?, type: string?, skill: string, damage_min: integer, damage_max: integer, speed: integer, range: integer, swing_seconds: number, ranged: boolean, projectile: integer?, ammo: string? }?",
			"What it fights with. Bare hands have no item and no type. The damage counts its strength and skills.", h.ofFighter(vm.Nil, h.weapon)),
		script.Func("swing", script.Params(script.Serial, target, script.Y.Or(vm.Nil)), "boolean",
			"Strikes once, hit or miss, with no fight begun. False if it is not ready, or is out of range, sight or ammunition. Given x and y in place of a target, it only faces that tile and is seen to swing.",
			h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				if c.Given(2) {
					h.Combat.Feint(e, geo.Point{X: c.Int(1), Y: c.Int(2)})
					return script.Yes
				}
				h.ChargeForContents(c, e)
				h.ChargeForContents(c, h.Entity(c, 1))
				return vm.Bool(h.Combat.Swing(e, h.Entity(c, 1)))
			})),
		script.Func("spend_ammo", script.Params(script.Serial), "boolean", "Takes one arrow or bolt for its weapon from a player's backpack. False if there is none. NPCs never run out.",
			h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				h.ChargeForContents(c, e)
				return vm.Bool(h.Combat.SpendAmmunition(e))
			})),
	}
}

func (h *host) sees(e, other ecs.Entity) bool {
	from, to := h.PlaceOf(e), h.PlaceOf(other)
	return from.Facet == to.Facet && h.Combat.Senses.EyeToEye(from, to.Point)
}

func (h *host) weapon(_ script.Call, e ecs.Entity) vm.Value {
	arms, item, kind, projectile, ammo := h.Combat.Arms(e), vm.Nil, vm.Nil, vm.Nil, vm.Nil
	if arms.Weapon != nil {
		item, kind = h.SerialValue(arms.Item), vm.String(template.WeaponTypeNames[arms.Weapon.WeaponType.Value])
	}
	if arms.Missile() != 0 {
		projectile, ammo = vm.Int(int(arms.Missile())), luakit.OptionalText(ammunitionNames[arms.Weapon.WeaponType.Value])
	}
	least, most := h.Combat.DamageRange(e)
	return h.Record(weaponRecord, item, kind, vm.String(arms.Skill().String()), vm.Int(least), vm.Int(most),
		vm.Int(arms.Speed()), vm.Int(arms.Range()), vm.Number(h.Combat.SwingTime(e).Seconds()), vm.Bool(arms.Missile() != 0), projectile, ammo)
}

func (h *host) woundFunctions() []script.Function {
	amount, attacker, elements := script.Integer("amount"), script.Integer("attacker").Or(vm.Int(0)), strings.Join(template.ElementNames, ", ")
	return []script.Function{
		script.Func("damage", script.Params(script.Serial, amount, attacker, script.Text("element").Naming(script.ChoiceOf("element", template.ElementNames)).Or(vm.String("physical"))), "integer",
			"Hurts it past its armour, less its resistance to the element ("+elements+"), as an attack if there is an attacker. Gives the hits lost.",
			h.ofFighter(vm.Int(0), func(c script.Call, e ecs.Entity) vm.Value {
				element := slices.Index(template.ElementNames, c.Text(3))
				if element < 0 {
					c.RaiseArg(4, "element: one of %s expected", elements)
				}
				h.ChargeForContents(c, e)
				return vm.Int(h.Combat.Damage(e, h.Entity(c, 2), min(c.Int(1), math.MaxInt32), template.Element(element)))
			})),
		script.Func("heal", script.Params(script.Serial, amount), "integer", "Gives a living mobile hits, up to its maximum. Gives the hits gained.",
			h.ofFighter(vm.Int(0), func(c script.Call, e ecs.Entity) vm.Value { return vm.Int(h.Combat.Heal(e, c.Int(1))) })),
		script.Func("poison", script.Params(script.Serial, script.Integer("level").From(0, combat.PoisonMax), attacker), "boolean",
			"Poisons it, at a level from 0 to 4. False if it is immune or has a poison as strong already.",
			h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				return vm.Bool(luakit.Between(c.Int(1), 0, combat.PoisonMax) && h.Combat.Poison(e, h.Entity(c, 2), uint8(c.Int(1))))
			})),
		script.Func("cure", script.Params(script.Serial), "boolean", "Ends its poison. False if it had none.",
			h.ofFighter(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Cure(e)) })),
	}
}
