package effects

import (
	"moonstone/engine/ecs"
	"moonstone/internal/features/custom"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Effects *System

	declared map[string]declaration
}

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{declared: map[string]declaration{}})
	h.Declare(h.effectModule(), h.mobileModule())
	h.exposeEvents()
	h.offerComponents()
}

func (h *host) offerComponents() {
	s := h.Effects
	custom.Hide(h.Host, func() ecs.Component { return s.owed })
	custom.Offer(h.Host, paralysis, func() ecs.Component { return s.paralysed })
	custom.Offer(h.Host, disguise, func() ecs.Component { return s.disguised })
	custom.Offer(h.Host, nightSight, func() ecs.Component { return s.nightSight }, custom.Field{Name: "level", Get: func(e ecs.Entity) vm.Value {
		effect, _ := s.Get(e, nightSight)
		return vm.Int(int(effect.Level))
	}})
	var shifts []custom.Field
	for stat, name := range statNames {
		shifts = append(shifts, custom.Field{Name: name, Get: func(e ecs.Entity) vm.Value { return vm.Int(int(s.Store.StatShift.Get(e).Wanted[stat])) }})
	}
	custom.Offer(h.Host, "stat_shift", func() ecs.Component { return s.Store.StatShift }, shifts...)
}

func (h *host) exposeEvents() {
	view := script.View[Change]{
		Subject: func(c Change) ecs.Entity { return c.Entity },
		Fields: func(c Change) hook.Fields {
			if c.Reason == "" {
				return hook.Fields{"effect": c.Effect}
			}
			return hook.Fields{"effect": c.Effect, "reason": string(c.Reason)}
		},
	}
	script.Expose(h.Host, &h.Effects.OnStart, script.Event{
		Name: "effect_started", Templates: script.AllTemplates, Fields: script.Params(script.Text("effect")), Help: "A timed effect other than poison or bleeding has begun.",
	}, view)
	script.Expose(h.Host, &h.Effects.OnEnd, script.Event{
		Name: "effect_ended", Templates: script.AllTemplates, Fields: script.Params(script.Text("effect"), script.Text("reason")),
		Help: `One has ended: "expired", "removed", or by "damage", "death" or being "deleted".`,
	}, view)
}
