package fighting

import (
	"math"

	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// harmModules is what spells and skills need to answer to the law.
func (h *host) harmModules() []script.Module {
	target := script.Integer("target")
	return []script.Module{
		{Name: "combat", Functions: []script.Function{
			script.Func("harm", script.Params(script.Serial, script.Integer("damage"), script.Integer("attacker").Or(vm.Nil)), "boolean",
				"As damage, with no resistance, and an attack even at 0. False if it is dead or invulnerable, the damage is negative, or the attacker is not in the world.",
				h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
					h.ChargeForContents(c, e)
					attacker, there := h.Mobile(c, 2)
					return vm.Bool((there || !c.Given(2)) && h.Combat.Harm(e, attacker, min(c.Int(1), math.MaxInt32)))
				})),
			script.Func("aggress", script.Params(script.Integer("attacker"), target), "boolean",
				"Counts as an attack that does no damage: it may be a crime, and the target may strike back. False across maps, or if the target is dead or invulnerable.",
				h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Combat.Aggress(e, h.Entity(c, 1))) })),
			script.Func("aid", script.Params(script.Integer("helper"), target), "boolean",
				"Counts as help, such as healing, which for a player is a crime if the target is a criminal or a murderer. False unless both are in the world.",
				h.ofFighter(script.No, func(c script.Call, e ecs.Entity) vm.Value {
					helped, there := h.Mobile(c, 1)
					if there {
						h.Law.Aid(e, helped)
					}
					return vm.Bool(there)
				})),
		}},
		{Name: "mobile", Functions: []script.Function{
			script.Repeatable("has_free_hand", script.Params(script.Serial), "boolean", "False if it holds a weapon on the two-handed layer, or something on both hands' layers.",
				h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value {
					left := h.Inventory.Worn(e, template.LayerTwoHanded)
					if t := h.Kinds.Item(left); t != nil && t.WeaponType.Set {
						return script.No
					}
					return vm.Bool(left.IsZero() || h.Inventory.Worn(e, template.LayerOneHanded).IsZero())
				})),
		}},
	}
}
