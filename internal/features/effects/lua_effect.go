package effects

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/internal/buffs"
	"moonstone/internal/features/custom"
	"moonstone/internal/features/luakit"
	"moonstone/internal/suggest"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

const (
	// effectCost is what starting or ending an effect costs, in instructions.
	effectCost = 4 * script.TimerCost
	titleMax   = 64 // characters
)

type declaration struct {
	component custom.Component
	at        script.Origin
}

var listedRecord = vm.ShapeOf("name", "seconds", "level")

func (h *host) effectModule() script.Module {
	names := &script.Namespace{
		Kind: "effect", Enforced: true, DeclaredBy: "effect.declare",
		Has: func(_ *script.Host, name string) bool { return h.knows(name) },
		All: func(*script.Host) []string { return h.names() },
	}
	s, name, seconds := h.Effects, script.Text("name").Naming(names), script.Number("seconds")
	return script.Module{Name: "effect", Functions: []script.Function{
		script.Func("declare", script.Params(script.Text("name"), script.Table("effect").Or(vm.Nil)), "",
			"Declares a [timed effect](effects.md), and a component of its name. Takes { fields, icon, title, survives_death, on_start, on_end }.", h.declareEffect),
		script.Func("apply", script.Params(script.Serial, name, seconds, script.Table("values").Or(vm.Nil)), "boolean",
			"Gives a mobile, an item or a record a declared effect, for up to a year. False if it has it already, or is dead.", h.ofEffect(h.apply)),
		script.Func("renew", script.Params(script.Serial, name, seconds), "boolean",
			"Has a timed effect end so many seconds from now. False if it lacks it, and for poison and bleeding.",
			h.ofEffect(func(c script.Call, e ecs.Entity, name string) vm.Value {
				c.Charge(effectCost)
				lasts, ok := h.Lasting(c, 2)
				return vm.Bool(ok && s.Renew(e, name, lasts))
			})),
		script.Func("remove", script.Params(script.Serial, name), "boolean", "Ends a timed effect, declared or built in. False if it lacks it.",
			h.ofEffect(func(c script.Call, e ecs.Entity, name string) vm.Value {
				c.Charge(effectCost)
				had := s.Has(e, name)
				h.OnCommit(func() { s.End(e, name, Removed) })
				return vm.Bool(had)
			})),
		script.Repeatable("remaining", script.Params(script.Serial, name), "number?", "The seconds that a timed effect has left; nil if it lacks it.",
			h.ofEffect(func(_ script.Call, e ecs.Entity, name string) vm.Value {
				if effect, has := s.Get(e, name); has {
					return vm.Number(s.Left(effect).Seconds())
				}
				return vm.Nil
			})),
		script.Repeatable("list", script.Params(script.Serial), "{ name: string, seconds: number, level: integer }[]",
			"Its timed effects. level is the size of a bonus, a curse, a poison or a light.", h.list),
	}}
}

func (h *host) knows(name string) bool {
	_, isBuiltIn := builtIn[name]
	_, isDeclared := h.declared[name]
	return isBuiltIn || isDeclared
}

func (h *host) names() []string {
	return slices.Concat(slices.Sorted(maps.Keys(builtIn)), slices.Sorted(maps.Keys(h.declared)))
}

// ofEffect makes the body of a function that begins with a serial and an effect. One that is running
// counts as known, though no script declares it any longer.
func (h *host) ofEffect(run func(c script.Call, e ecs.Entity, name string) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		e, name := h.Anything(c, 0), c.Text(1)
		if c.Charge(len(h.Effects.runningOn(e))); !h.knows(name) && !h.Effects.Has(e, name) {
			c.Charge(script.MistakeCost)
			c.Raise("there is no effect %.40q%s", name, cmp.Or(suggest.Hint(name, h.names()), "; declare it first, with effect.declare"))
		}
		return run(c, e, name)
	}
}

func (h *host) declareEffect(c script.Call) vm.Value {
	name, spec := strings.Clone(c.Text(0)), h.VM.NewTable(0, 0)
	if c.Given(1) {
		spec = script.OptionsOf(c, "an effect", c.Value(1), "fields", "icon", "title", "survives_death", "on_start", "on_end")
	}
	if _, isBuiltIn := builtIn[name]; isBuiltIn {
		c.Raise("%s is a built-in effect: choose another name", name)
	}
	if earlier, taken := h.declared[name]; taken && earlier.at != c.Origin() { // a file may be both loaded and required
		c.Raise("the effect %s is declared already, at %s", name, earlier.at)
	}
	option := func(key string, kind vm.Kind) vm.Value {
		value := spec.Field(key)
		if !value.IsNil() && value.Kind() != kind {
			c.Raise("%s must be a %s, not %s", key, kind, script.Briefly(value))
		}
		return value
	}
	icon, _ := option("icon", vm.KindString).AsString()
	title, _ := option("title", vm.KindString).AsString()
	if icon != "" && buffs.Named(icon).Number == 0 {
		c.Raise("there is no icon %.40q%s", icon, cmp.Or(suggest.Hint(icon, buffs.Names()), "; there are "+strings.Join(buffs.Names(), ", ")))
	}
	if utf8.RuneCountInString(title) > titleMax {
		c.Raise("a title has at most %d characters", titleMax)
	}
	onStart, onEnd := option("on_start", vm.KindFunction), option("on_end", vm.KindFunction)
	d := &Declared{
		Icon: strings.Clone(icon), Title: strings.Clone(cmp.Or(title, strings.ReplaceAll(name, "_", " "))),
		SurvivesDeath: option("survives_death", vm.KindBool).Truthy(), HasStart: !onStart.IsNil(), HasEnd: !onEnd.IsNil(),
	}
	component := custom.DeclareTimed(h.Host, c, c.Value(0), option("fields", vm.KindTable))
	if _, again := h.declared[name]; again {
		return vm.Nil
	}
	h.declared[name] = declaration{component, c.Origin()}
	d.Run = h.runner(component, h.Keep(onStart).Value, h.Keep(onEnd).Value)
	h.OnCommit(func() {
		h.Effects.Declare(name, d)
		h.OnUnload(func() { h.Effects.Undeclare(name) })
	})
	return vm.Nil
}

func (h *host) runner(component custom.Component, onStart, onEnd vm.Value) func(components.Serial, Call, func()) bool {
	return func(of components.Serial, call Call, done func()) bool {
		values := component.TableOf(h.VM, call.Values)
		if call.Reason == "" {
			return h.CallOwed(onStart, done, of, values)
		}
		return h.CallOwed(onEnd, done, of, values, string(call.Reason))
	}
}

func (h *host) apply(c script.Call, e ecs.Entity, name string) vm.Value {
	c.Charge(effectCost)
	d, isDeclared := h.declared[name]
	if !isDeclared {
		c.Raise("%s is not a declared effect: a built-in one has a function of its own, such as mobile.paralyze", name)
	}
	add := d.component.Adder(h.Host, c, e, c.Value(3))
	admits, mistake := h.Effects.Admits(e, name)
	if mistake != nil {
		h.Mistake(c, "the effect %s is not applied: %s", name, mistake)
	}
	lasts, ok := h.Lasting(c, 2)
	if !ok || !admits {
		return script.No
	}
	name = strings.Clone(name)
	h.OnCommit(func() {
		if admits, _ := h.Effects.Admits(e, name); admits {
			add()
			h.Effects.Apply(e, name, lasts)
		}
	})
	return script.Yes
}

func (h *host) list(c script.Call) vm.Value {
	all := h.Effects.All(h.Anything(c, 0))
	c.Charge(len(all) * len(listedRecord) * luakit.FieldCost)
	list := h.VM.NewTable(len(all), 0)
	for _, effect := range all {
		list.Append(h.Record(listedRecord, vm.String(effect.Name), vm.Number(h.Effects.Left(effect).Seconds()), vm.Int(int(effect.Level))))
	}
	return list.Value()
}
