package effects

import (
	"math"
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/engine/random"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/combat"
	"moonstone/systems/condition"
)

// lightMax is the brightest that a mobile can see by.
const lightMax = 30

func (h *host) mobileModule() script.Module {
	s, seconds := h.Effects, script.Number("seconds")
	stat, amount := script.Text("stat").Naming(script.Names("stat", statNames)), script.Integer("amount").From(1, math.MaxUint16)
	return script.Module{Name: "mobile", Functions: []script.Function{
		script.Func("add_stat_bonus", script.Params(script.Serial, stat, amount, seconds, script.Boolean("replace").Or(script.No)), "boolean",
			`Raises its "strength", "dexterity" or "intelligence" [for a time](effects.md). False if that stat has a bonus; with replace, only if that is as large.`,
			h.onStat(func(c script.Call, e ecs.Entity, stat int, lasts time.Duration) bool {
				return s.AddBonus(e, stat, int32(c.Int(2)), lasts, c.Bool(4))
			})),
		script.Func("add_stat_curse", script.Params(script.Serial, stat, amount, seconds), "boolean",
			"Lowers a stat for a time, beside any bonus and in place of a weaker curse. False if one is as strong.",
			h.onStat(func(c script.Call, e ecs.Entity, stat int, lasts time.Duration) bool {
				return s.AddCurse(e, stat, int32(c.Int(2)), lasts)
			})),
		script.Repeatable("stat_bonus", script.Params(script.Serial, stat), "integer", "A stat's bonus less its curse; 0 for anything unknown.",
			h.OfMobile(vm.Int(0), func(c script.Call, e ecs.Entity) vm.Value {
				if stat := slices.Index(statNames, c.Text(1)); stat >= 0 {
					return vm.Int(int(s.StatBonus(e, stat)))
				}
				return vm.Int(0)
			})),

		script.Func("paralyze", script.Params(script.Serial, seconds), "boolean",
			"Freezes it until the time is up, it is hurt, or set_frozen is called. False if it is frozen or dead.",
			h.starting(1, func(_ script.Call, e ecs.Entity, lasts time.Duration) bool { return s.Paralyse(e, lasts) })),
		h.asking("is_paralyzed", paralysis, "Whether it is paralysed. A freeze by set_frozen does not count."),
		h.ending("release_paralysis", paralysis, "Ends its paralysis. False if it had none."),

		script.Func("disguise", script.Params(script.Serial, script.Table("looks"), seconds), "boolean",
			"Gives it any of { name, name_list, body, hue } for a time. A body that is not human dismounts it. False if it is disguised or dead, or the table is empty or wrong.",
			h.starting(2, h.disguise)),
		h.asking("is_disguised", disguise, "Whether it is disguised."),
		h.ending("end_disguise", disguise, "Ends its disguise. False if it had none."),

		script.Func("set_night_sight", script.Params(script.Serial, script.Integer("level").From(0, lightMax), seconds), "boolean",
			"Gives it a light of its own to see by, from 0 to the brightest, 30, for a time. False if it has one.",
			h.starting(2, func(c script.Call, e ecs.Entity, lasts time.Duration) bool {
				return luakit.Between(c.Int(1), 0, lightMax) && s.GiveNightSight(e, int32(c.Int(1)), lasts)
			})),
		h.asking("has_night_sight", nightSight, "Whether it has such a light."),

		script.Func("poison", script.Params(script.Serial, script.Integer("level").From(0, combat.PoisonMax)), `"poisoned"|"higher"|false`,
			`Poisons it, by nobody's hand. "higher" if it has a poison as strong, and false if it is dead or immune.`, h.OfMobile(script.No, h.poison)),
		h.ending("cure", poison, "Ends its poison. False if it had none."),
	}}
}

// starting makes the body of a function that starts an effect, whose seconds are argument i.
func (h *host) starting(i int, start func(c script.Call, e ecs.Entity, lasts time.Duration) bool) func(script.Call) vm.Value {
	return h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
		c.Charge(effectCost)
		lasts, ok := h.Lasting(c, i)
		return vm.Bool(ok && start(c, e, lasts))
	})
}

func (h *host) onStat(start func(c script.Call, e ecs.Entity, stat int, lasts time.Duration) bool) func(script.Call) vm.Value {
	return h.starting(3, func(c script.Call, e ecs.Entity, lasts time.Duration) bool {
		stat := slices.Index(statNames, c.Text(1))
		return stat >= 0 && luakit.Between(c.Int(2), 1, math.MaxUint16) && start(c, e, stat, lasts)
	})
}

func (h *host) asking(function, effect, help string) script.Function {
	return script.Repeatable(function, script.Params(script.Serial), "boolean", help,
		h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(h.Effects.Has(e, effect)) }))
}

func (h *host) ending(function, effect, help string) script.Function {
	return script.Func(function, script.Params(script.Serial), "boolean", help, h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
		c.Charge(effectCost)
		return vm.Bool(h.Effects.End(e, effect, Removed))
	}))
}

func (h *host) poison(c script.Call, e ecs.Entity) vm.Value {
	c.Charge(luakit.BlowCost)
	level := c.Int(1)
	switch old := h.Store.Poison.Get(e); {
	case !luakit.Between(level, 0, combat.PoisonMax):
	case old != nil && int(old.Level) >= level:
		return vm.String("higher")
	default:
		if poisoned := h.Effects.Combat.Poison(e, ecs.Entity{}, uint8(level)); poisoned {
			return vm.String("poisoned")
		}
	}
	return script.No
}

func (h *host) disguise(c script.Call, e ecs.Entity, lasts time.Duration) bool {
	given, _ := c.Value(1).AsTable()
	var looks Looks
	for key, value := range given.All() {
		text, _ := value.AsString()
		n, whole := value.AsInt()
		fits := false
		switch name, _ := key.AsString(); name {
		case "name":
			looks.Name, fits = condition.CleanName(text)
		case "name_list":
			list := h.Kinds.Catalog().NameList(text)
			if fits = list != nil; fits && given.Field("name").IsNil() {
				looks.Name, fits = condition.CleanName(random.Pick(h.Store.Random.Get(e), list.Names))
			}
		case "body":
			looks.Body, fits = uint16(n), whole && luakit.Between(n, 1, math.MaxUint16)
		case "hue":
			looks.Hue, looks.HasHue, fits = uint16(n), true, whole && luakit.IsWord(n)
		default:
			h.UnknownKey(c.Origin(), "a disguise", key, []string{"name", "name_list", "body", "hue"})
			return false
		}
		if !fits {
			h.Mistake(c, "a disguise's %s cannot be %s", key, script.Briefly(value))
			return false
		}
	}
	return h.Effects.Disguise(e, looks, lasts)
}
