package boats

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/terrain"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// lengthMax is the furthest that a fitting may be from the mast.
const lengthMax = 16

func (h *host) yard() []script.Function {
	s := h.Boats
	return []script.Function{
		script.Func("launch", script.Params(script.Integer("deed"), script.Player, script.X, script.Y, script.Table("design")), "integer?, string?",
			"Turns an item in a player's backpack into a boat of some [design](boats.md#kinds-of-boat), with its mast at x, y, and gives the player two keys. With nil comes the [cause](boats.md#causes).",
			func(c script.Call) vm.Value {
				c.Charge(2 * luakit.SpawnCost)
				hull, why := ecs.Entity{}, byNoRoom
				if d := h.design(c, c.Value(4)); !h.IsCrowded() {
					hull, why = s.launch(h.Entity(c, 0), h.Entity(c, 1), c.Int(2), c.Int(3), d)
				}
				return luakit.Outcome(c, h.SerialOrNil(hull), why)
			}),
		script.Func("dry_dock", script.Params(boatParam, script.Player), "boolean, string?",
			"Turns an empty boat back into its deed, in a player's backpack. With false comes the [cause](boats.md#causes).",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, p *pose) vm.Value {
				player := h.Entity(c, 1)
				if !h.Store.Playing(player) {
					return script.No
				}
				h.chargeToClear(c, hull, p)
				h.ChargeForContents(c, player)
				why := s.dryDock(hull, p, player)
				return luakit.Verdict(c, why)
			})),
		script.Func("lay_up", script.Params(boatParam), "boolean",
			"Takes it off the water whatever is aboard: mobiles and corpses go to its harbour, and its deed and other items to its owner's bank.",
			h.ofBoat(script.No, func(c script.Call, hull ecs.Entity, p *pose) vm.Value {
				h.chargeToClear(c, hull, p)
				s.layUp(hull, p)
				return script.Yes
			})),
	}
}

func (h *host) chargeToClear(c script.Call, hull ecs.Entity, p *pose) {
	c.Charge(luakit.SpawnCost + luakit.SenseCost*len(h.riders(c, p)))
	h.ChargeForContents(c, h.Boats.fitting(hull, hold))
}

func (h *host) design(c script.Call, value vm.Value) design {
	spec := script.OptionsOf(c, "the design", value, "multi", "tiller_astern", "hold_ahead", "planks_ahead", "hull", "tillerman", "hold", "plank", "key")
	tiles := func(key string) int8 { return int8(luakit.WholeOption(c, spec, key, -lengthMax, lengthMax)) }
	item := func(key string) *template.Item {
		id, _ := spec.Field(key).AsString()
		if !script.ItemTemplates.Has(h.Host, id) {
			c.Raise("the design's %s must be the id of an item template, not %s", key, script.Briefly(spec.Field(key)))
		}
		return h.Kinds.Catalog().Item(id)
	}
	return design{
		plan: plan{
			Multi:  uint16(luakit.WholeOption(c, spec, "multi", 0, terrain.ShapeIDs-4)),
			Tiller: tiles("tiller_astern"), Hold: tiles("hold_ahead"), Planks: tiles("planks_ahead"),
		},
		hull: item("hull"), key: item("key"),
		fittings: [roles]*template.Item{item("tillerman"), item("hold"), item("plank"), item("plank")},
	}
}
