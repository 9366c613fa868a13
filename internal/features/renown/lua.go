package renown

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
	"moonstone/systems/law"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Renown *System
	Law    *law.System
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	h.Declare(script.Module{Name: "mobile", Functions: []script.Function{
		h.awarder(fame), h.awarder(karma),
		script.Repeatable("title", script.Params(script.Serial), "string?", "Its name with its titles, as on its paperdoll.",
			h.OfMobile(vm.Nil, func(c script.Call, e ecs.Entity) vm.Value {
				c.Charge(luakit.SayCost)
				return vm.String(h.Renown.titled(e))
			})),
	}})
	script.Expose(h.Host, &h.Law.OnCount, script.Event{
		Name: "murder_counted", Fields: script.Params(script.Integer("victim")),
		Help: "A murder has been counted against a player, who may not be in the world.",
	}, script.View[law.Murder]{
		Subject: func(m law.Murder) ecs.Entity { return m.Killer },
		Fields:  func(m law.Murder) hook.Fields { return hook.Fields{"victim": h.Store.SerialOf(m.Victim)} },
	})
}

func (h *host) awarder(what measure) script.Function {
	return script.Func("award_"+string(what), script.Params(script.Serial, script.Integer("amount")), "integer",
		"Adds to its "+string(what)+" or takes from it, under `rules.renown`, and tells a player. Gives the change.",
		h.OfMobile(vm.Int(0), func(c script.Call, e ecs.Entity) vm.Value {
			c.Charge(luakit.SayCost)
			return vm.Int(h.Renown.award(e, what, max(math.MinInt32, min(c.Int(1), math.MaxInt32))))
		}))
}
