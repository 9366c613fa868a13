package world

import (
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/space"
)

const (
	staticsRangeMax = 18
	// blockCost is for reading a block of the map, which may have to be generated or decoded first.
	blockCost = 300
	// infoCost is for the two tables that describe a tile.
	infoCost = 40

	flagsType = "table<string, boolean>"
)

var (
	landRecord       = vm.ShapeOf("id", "z", "name", "flags")
	staticRecord     = vm.ShapeOf("graphic", "x", "y", "z")
	landInfoRecord   = vm.ShapeOf("name", "flags")
	staticInfoRecord = vm.ShapeOf("name", "height", "flags")
)

func (h *host) worldTerrain() []script.Function {
	return []script.Function{
		script.Repeatable("land", script.Params(script.Map, script.X, script.Y), "{ id: integer, z: integer, name: string, flags: "+flagsType+" }?",
			"The land of a tile, with its height in the middle and its [flags](terrain.md#in-scripts).", h.ofTile(vm.Nil, h.land)),
		script.Repeatable("statics", script.Params(script.Map, script.X, script.Y, script.Integer("range").Or(vm.Int(0)).From(0, staticsRangeMax)),
			"{ graphic: integer, x: integer, y: integer, z: integer }[]", "The walls, floors, trees and so on of the map and of structures, within range (0 to 18), row by row.", h.statics),
		script.Repeatable("land_info", script.Params(script.Integer("id")), "{ name: string, flags: "+flagsType+" }?",
			"What a kind of land is like. Nil for one that the terrain does not describe.", func(c script.Call) vm.Value {
				info := h.tiles().Land(uint16(c.Int(0)))
				if !luakit.IsWord(c.Int(0)) || *info == (terrain.LandInfo{}) {
					return vm.Nil
				}
				return h.Record(landInfoRecord, vm.String(info.Name), h.flags(c, info.Flags))
			}),
		script.Repeatable("static_info", script.Params(script.Integer("graphic")), "{ name: string, height: integer, flags: "+flagsType+" }?",
			"What a static's or an item's graphic is like. Nil for one that the terrain does not describe.", func(c script.Call) vm.Value {
				info := h.tiles().Item(uint16(c.Int(0)))
				if !luakit.IsWord(c.Int(0)) || *info == (terrain.ItemInfo{}) {
					return vm.Nil
				}
				return h.Record(staticInfoRecord, vm.String(info.Name), vm.Int(int(info.Height)), h.flags(c, info.Flags))
			}),
	}
}

func (h *host) tiles() *terrain.TileData { return h.Space.Facet(geo.Felucca).Terrain.Tiles() }

func (h *host) flags(c script.Call, flags terrain.Flags) vm.Value {
	c.Charge(infoCost)
	set := h.VM.NewTable(0, 2)
	for bit, name := range terrain.FlagNames {
		if flags&(1<<bit) != 0 && name != "" {
			set.SetField(name, script.Yes)
		}
	}
	return set.Value()
}

func (h *host) land(c script.Call, facet *space.Facet, tile geo.Place) vm.Value {
	c.Charge(blockCost)
	id := facet.Terrain.Land(tile.X, tile.Y).ID
	info := h.tiles().Land(id)
	return h.Record(landRecord, vm.Int(int(id)), vm.Int(facet.Grid.GroundZ(tile.X, tile.Y)), vm.String(info.Name), h.flags(c, info.Flags))
}

func (h *host) statics(c script.Call) vm.Value {
	tile, tiles, found := c.Tile(0), c.Int(3), h.VM.NewTable(0, 0)
	if !h.Space.Contains(tile) || !luakit.Between(tiles, 0, staticsRangeMax) {
		return found.Value()
	}
	side, area := 2*tiles+1, geo.Around(tile.Point, tiles)
	blocks := side/terrain.BlockSize + 1
	c.Charge(side*side + blocks*blocks*blockCost)
	facet := h.Space.Facet(tile.Facet)
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			for _, static := range facet.Statics(x, y) {
				c.Charge(4 * luakit.FieldCost)
				found.Append(h.Record(staticRecord, vm.Int(int(static.Graphic)), vm.Int(x), vm.Int(y), vm.Int(int(static.Z))))
			}
		}
	}
	return found.Value()
}
