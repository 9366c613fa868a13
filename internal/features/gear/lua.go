package gear

import (
	"math"

	"moonstone/engine/ecs"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/shard/feature"
	"moonstone/systems/hook"
)

// host is what the feature has for one load of the scripts.
type host struct {
	luakit.Kit
	Gear *System
}

var durabilityRecord = vm.ShapeOf("hits", "max")

func declare(w *feature.World, _ *script.Host) {
	h := feature.Fill(w, host{})
	points := func(name string) script.Param { return script.Integer(name).From(1, math.MaxUint16) }
	h.Declare(script.Module{Name: "item", Functions: []script.Function{
		script.Repeatable("durability", script.Params(script.Serial), "{ hits: integer, max: integer }?", "How much wear it can still take; nil if it never wears.",
			h.OfItem(vm.Nil, func(_ script.Call, e ecs.Entity) vm.Value {
				if d := h.Gear.durabilityOf(e); d.Max > 0 {
					return h.Record(durabilityRecord, vm.Int(int(d.Hits)), vm.Int(int(d.Max)))
				}
				return vm.Nil
			})),
		script.Func("set_durability", script.Params(script.Serial, points("hits"), points("max").Or(vm.Nil)), "boolean",
			"Sets that, each from 1 to 65535, with hits kept within max. False for a stackable item, or with no max for one that has none yet.",
			h.OfItem(script.No, h.setDurability)),
	}})
	script.Expose(h.Host, &h.Gear.onBreak, script.Event{
		Name: "gear_broke", Fields: script.Params(script.Text("item_name"), script.Text("item_template")),
		Help: "A player's weapon, shield or piece of armour has worn out, and is gone.",
	}, script.View[breakage]{
		Subject: func(b breakage) ecs.Entity { return b.wearer },
		Fields:  func(b breakage) hook.Fields { return hook.Fields{"item_name": b.name, "item_template": b.template} },
	})
}

func (h *host) setDurability(c script.Call, item ecs.Entity) vm.Value {
	c.Charge(luakit.MoveCost)
	hits, most := c.Int(1), int(h.Gear.durabilityOf(item).Max)
	if c.Given(2) {
		most = c.Int(2)
	}
	if hits < 1 || !luakit.Between(most, 1, math.MaxUint16) || h.Kinds.Traits(item).Stackable {
		return script.No
	}
	h.Gear.setDurability(item, durability{uint16(min(hits, most)), uint16(most)})
	return script.Yes
}
