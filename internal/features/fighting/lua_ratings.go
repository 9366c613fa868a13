package fighting

import (
	"math"

	"moonstone/components"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

var ratingsRecord = vm.ShapeOf("damage_min", "damage_max", "armor")

func (h *host) ratingsModule() script.Module {
	rating := func(name string) script.Param { return script.Integer(name).From(0, math.MaxUint16).Or(vm.Nil) }
	return script.Module{Name: "combat", Functions: []script.Function{
		script.Repeatable("ratings", script.Params(script.Serial), "{ damage_min: integer, damage_max: integer, armor: integer }?",
			"The damage and the armour of an item, or of a mobile's bare hands and hide, before strength and skills.",
			func(c script.Call) vm.Value {
				e := h.Entity(c, 0)
				if e.IsZero() {
					return vm.Nil
				}
				least, most := h.Combat.OwnDamage(e)
				return h.Record(ratingsRecord, vm.Int(least), vm.Int(most), vm.Int(h.Combat.OwnArmour(e)))
			}),
		script.Func("set_damage", script.Params(script.Serial, rating("min"), rating("max")), "boolean",
			"Gives one weapon, or one mobile's bare hands, a damage of its own, from 0 to 65535. max is min unless given. With neither, it is the template's again.",
			h.rating(func(c script.Call, r *components.Ratings) bool {
				least, most := c.Int(1), c.Int(1)
				if c.Given(2) {
					most = c.Int(2)
				}
				if most < least || c.Given(2) && !c.Given(1) {
					h.Mistake(c, "min must be given, and be at most max")
					return false
				}
				r.HasDamage, r.DamageMin, r.DamageMax = c.Given(1), uint16(least), uint16(most)
				return luakit.IsWord(least) && luakit.IsWord(most)
			})),
		script.Func("set_armor", script.Params(script.Serial, rating("rating")), "boolean",
			"Gives one item, or one mobile's hide, an armour rating of its own, from 0 to 65535. With nil, it is the template's again.",
			h.rating(func(c script.Call, r *components.Ratings) bool {
				r.HasArmour, r.Armour = c.Given(1), uint16(c.Int(1))
				return luakit.IsWord(c.Int(1))
			})),
	}}
}

// rating makes the body of a function that edits the ratings of a mobile or an item, unless edit refuses.
func (h *host) rating(edit func(script.Call, *components.Ratings) bool) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		c.Charge(luakit.MoveCost)
		e := h.Entity(c, 0)
		ratings := components.ValueOf(h.Store.Ratings, e)
		done := !e.IsZero() && edit(c, &ratings)
		if done {
			h.Combat.SetRatings(e, ratings)
		}
		return vm.Bool(done)
	}
}
