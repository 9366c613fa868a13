package practice

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const stepsMax, arrowRangeMax = 1000, 1 << 14

var (
	infoRecord   = vm.ShapeOf("id", "key", "name", "title", "usable")
	secondsParam = script.Number("seconds")
)

// ofPlayer is OfMobile for players alone.
func (h *host) ofPlayer(unknown vm.Value, run func(c script.Call, player ecs.Entity) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if e := h.Entity(c, 0); h.Store.Playing(e) {
			return run(c, e)
		}
		return unknown
	}
}

// factorAt is an argument that multiplies something.
func factorAt(c script.Call, i int) float64 {
	const least, most = 0.01, 100
	if factor := c.Number(i); !(factor >= least && factor <= most) {
		c.RaiseArg(i+1, "factor: a number from %v to %v expected, got %s", least, most, c.Value(i))
	}
	return c.Number(i)
}

func (h *host) skillModule() script.Module {
	s := h.Practice
	return script.Module{Name: "skill", Functions: []script.Function{
		script.Repeatable("info", script.Params(luakit.SkillParam), "{ id: SkillType, key: string, name: string, title: string, usable: boolean }?",
			"What data/skills.toml calls a skill, and whether its script has an on_use.",
			func(c script.Call) vm.Value {
				id, known := luakit.SkillOf(c.Value(0))
				if !known {
					return vm.Nil
				}
				facts := s.factsOf(id)
				return h.Record(infoRecord, vm.Int(int(id)), vm.String(id.String()), vm.String(facts.Name), vm.String(facts.Title), vm.Bool(s.isUsable(id)))
			}),
		script.Repeatable("wait", script.Params(script.Player), "number?", "The seconds until a player may use a skill again.",
			h.ofPlayer(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				now := h.Clock.Now()
				return vm.Number(float64(max(s.waits[e], now)-now) * h.Clock.Interval().Seconds())
			})),
		script.Func("set_wait", script.Params(script.Player, secondsParam), "boolean", "Replaces that wait with 0 to 3600 seconds, for a use that is settled after on_use has returned.",
			h.ofPlayer(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				s.waits[e] = s.after(c.Number(1))
				return script.Yes
			})),
	}}
}

func (h *host) mobileModule() script.Module {
	s := h.Practice
	return script.Module{Name: "mobile", Functions: []script.Function{
		script.Repeatable("stealth_steps", script.Params(script.Serial), "integer", "How many more steps a hidden player can walk unseen.",
			func(c script.Call) vm.Value { return vm.Int(s.steps[h.Entity(c, 0)]) }),
		script.Func("set_stealth_steps", script.Params(script.Player, script.Integer("steps").From(0, stepsMax)), "boolean",
			"Sets that, from 0 to 1000. Running, or a step with none left, reveals. Hiding or being revealed leaves none.",
			h.ofPlayer(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				valid := luakit.Between(c.Int(1), 0, stepsMax)
				if valid {
					s.steps[e] = c.Int(1)
				}
				return vm.Bool(valid)
			})),

		script.Repeatable("trance", script.Params(script.Serial), "number?", "The factor of its trance; nil if it is in none.",
			func(c script.Call) vm.Value {
				if t, entranced := s.trances[h.Entity(c, 0)]; entranced {
					return vm.Number(t.factor)
				}
				return vm.Nil
			}),
		script.Func("set_trance", script.Params(script.Player, script.Number("factor").Or(vm.Nil)), "boolean",
			"Has a player's mana come back so many times as fast, until it is full, or the player moves, fights, loses hits or mana, or uses a skill. Nil ends that.",
			h.ofPlayer(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				if delete(s.trances, e); c.Given(1) {
					s.enterTrance(e, factorAt(c, 1))
				}
				return script.Yes
			})),

		script.Repeatable("skill_scale", script.Params(script.Serial), "number?", "What its skills are multiplied by: 1, unless scale_skills has said otherwise.",
			h.OfMobile(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Number(s.scaleOf(e)) })),
		script.Func("scale_skills", script.Params(script.Serial, script.Number("factor"), secondsParam), "boolean",
			"Multiplies all its skills in tests, blows and casts for up to 3600 seconds, in place of any earlier factor. mobile.skill still gives what it has learnt.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(script.TimerCost)
				s.setScale(e, scale{factorAt(c, 1), s.after(c.Number(2))})
				return script.Yes
			})),

		script.Repeatable("arrow", script.Params(script.Player), "integer?", "What a player's arrow points to.",
			func(c script.Call) vm.Value {
				if a := s.arrows[h.Entity(c, 0)]; a != nil {
					return h.SerialOrNil(a.target)
				}
				return vm.Nil
			}),
		script.Func("show_arrow", script.Params(script.Player, script.Integer("target"), script.Integer("range").From(0, arrowRangeMax).Or(vm.Int(64))), "boolean",
			"Shows a player an arrow that follows a mobile or an item, hidden or not, until that is gone or out of range, or the player dismisses it. False if it is so already.",
			h.ofPlayer(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.Bool(s.showArrow(e, h.Entity(c, 1), min(c.Int(2), arrowRangeMax)))
			})),
		script.Func("hide_arrow", script.Params(script.Player), "boolean", "Takes that arrow away. False if there was none.",
			func(c script.Call) vm.Value { return vm.Bool(s.hideArrow(h.Entity(c, 0))) }),
	}}
}

func (h *host) combatModule() script.Module {
	s := h.Practice
	return script.Module{Name: "combat", Functions: []script.Function{
		script.Func("calm", script.Params(script.Serial, secondsParam), "boolean",
			"Ends its attack, and keeps it from beginning one for up to 3600 seconds, or until it is hurt. It still strikes back. 0 ends the calm.",
			h.OfMobile(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.BlowCost)
				if s.calmed[e] = s.after(c.Number(1)); c.Number(1) > 0 {
					s.Combat.Stop(e)
				}
				return script.Yes
			})),
		script.Repeatable("is_calm", script.Params(script.Serial), "boolean", "Whether combat.calm holds it back.",
			h.OfMobile(script.No, func(_ script.Call, e ecs.Entity) vm.Value { return vm.Bool(s.isCalm(e)) })),
	}}
}

func (h *host) itemModule() script.Module {
	return script.Module{Name: "item", Functions: []script.Function{
		script.Func("show_contents", script.Params(script.Serial, script.Player), "boolean",
			"Opens a container for a player, even a locked one or another's, while it is within reach. That is leave to look and to target, not to take, put or use.",
			h.OfItem(script.No, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.MoveCost)
				h.ChargeForContents(c, e)
				return vm.Bool(h.Practice.showContents(h.Entity(c, 1), e))
			})),
	}}
}
