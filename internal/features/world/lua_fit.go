package world

import (
	"slices"

	"moonstone/engine/spatial"
	"moonstone/engine/terrain"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
)

// headroom is the height that a mobile fills.
const headroom = 16

func (h *host) fitModule() script.Module {
	return script.Module{Name: "world", Functions: []script.Function{
		script.Repeatable("can_fit", script.Params(script.Map, script.X, script.Y, script.Z, script.Integer("except").Or(vm.Int(0)), script.Boolean("mobiles").Or(script.Yes)), "boolean",
			"Whether a space 16 high is free of impassable items and surfaces and, unless mobiles is false, of living mobiles other than except. It ignores the terrain: see standing_z.", h.canFit),
	}}
}

func (h *host) canFit(c script.Call) vm.Value {
	at, except := c.Place(0), h.Entity(c, 4)
	if !h.Space.Contains(at) {
		return script.No
	}
	facet := h.Space.Facet(at.Facet)
	things := facet.Items.Near(nil, at.Point, 0)
	if c.Bool(5) {
		things = facet.NPCs.Near(facet.Players.Near(things, at.Point, 0), at.Point, 0)
	}
	c.Charge(luakit.SenseCost*len(things) + (len(facet.Items.Sector(at.Point))+len(facet.NPCs.Sector(at.Point)))/luakit.EntitiesPerInstruction)
	return vm.Bool(!slices.ContainsFunc(things, func(thing spatial.Entry) bool {
		e, z, height := thing.Entity, thing.Point().Z, headroom
		if h.Store.Item.Has(e) {
			tile := h.Kinds.Tile(e)
			if height = int(tile.Height); tile.Flags&(terrain.Impassable|terrain.Surface) == 0 {
				return false
			}
		} else if h.Store.IsDead(e) {
			return false
		}
		return e != except && z+height > at.Z && at.Z+headroom > z
	}))
}
