package api

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
	"moonstone/systems/space"
)

func (h *Host) worldModule() module {
	return module{
		name: "world", help: "Asks about places and the shard. A place that is not in the world gives false, nil or an empty list.",
		functions: slices.Concat(h.worldPlaces(), h.worldShard(), h.worldSky(), h.worldPaths()),
	}
}

// ofTile makes the body of a function that begins with map, x, y. Off the map it gives outside.
func (h *Host) ofTile(outside vm.Value, run func(c *call, facet *space.Facet, tile geo.Place) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if tile := c.tile(0); h.Space.Contains(tile) {
			return run(c, h.Space.Facet(tile.Facet), tile)
		}
		return outside
	}
}

func (h *Host) worldPlaces() []function {
	inRange := func(find func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry) func(*call) vm.Value {
		return func(c *call) vm.Value {
			tile := c.tile(0)
			if !h.Space.Contains(tile) || !between(c.int(3), 0, sense.RangeMax) {
				return h.serials(nil)
			}
			h.near = find(h.Space.Facet(tile.Facet), tile.Point, c.int(3))
			c.Charge(len(h.near) * senseCost)
			spatial.SortByDistance(h.near, tile.Point)
			return h.serials(h.near)
		}
	}
	area := params(onMap, x, y, rangeParam)
	return []function{
		{"mobiles_in_range", area, "integer[]", "The mobiles within range (0 to 32), nearest first, at any height, hidden or not.",
			inRange(func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry {
				return facet.MobilesNear(h.near[:0], p, tiles)
			})},
		{"items_in_range", area, "integer[]", "The items on the ground within range (0 to 32), nearest first, at any height.",
			inRange(func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry {
				return facet.Items.Near(h.near[:0], p, tiles)
			})},
		{"is_occupied", params(onMap, x, y), "boolean", "Whether a mobile is on the tile, at any height.",
			h.ofTile(no, func(_ *call, facet *space.Facet, tile geo.Place) vm.Value {
				h.near = facet.MobilesNear(h.near[:0], tile.Point, 0)
				return vm.Bool(len(h.near) > 0)
			})},
		{"is_water", params(onMap, x, y), "boolean", "Whether the tile is wet.",
			h.ofTile(no, func(_ *call, facet *space.Facet, tile geo.Place) vm.Value {
				return vm.Bool(facet.Grid.IsWater(tile.X, tile.Y))
			})},
		{"standing_z", params(onMap, x, y, z), "integer?", "The highest place to stand on the tile that is at or below z.",
			h.ofTile(vm.Nil, func(c *call, facet *space.Facet, tile geo.Place) vm.Value {
				if height, ok := facet.Grid.StandingZ(tile.X, tile.Y, c.int(3), nav.Walks); ok {
					return vm.Int(height)
				}
				return vm.Nil
			})},
		{"spot_beside", params(onMap, x, y, z), locationType + "?", "A free place one step from the given one.",
			func(c *call) vm.Value {
				c.Charge(geo.Directions * senseCost)
				if spot, ok := h.Movement.SpotBeside(c.place(0)); ok {
					return h.location(spot)
				}
				return vm.Nil
			}},
		{"line_of_sight", params(onMap, integer("x1"), integer("y1"), integer("z1"), integer("x2"), integer("y2"), integer("z2")), "boolean",
			"Whether nothing blocks the line between two points at most 25 tiles apart. A mobile's eyes are 14 above its feet.",
			h.ofTile(no, func(c *call, _ *space.Facet, _ geo.Place) vm.Value {
				const zMax = 2 * geo.MaxZ
				from, to := c.place(0), c.point(4)
				c.Charge(4 * senseCost)
				return vm.Bool(between(from.Z, -zMax, zMax) && between(to.Z, -zMax, zMax) && h.Senses.LineOfSight(from, to))
			})},
	}
}

func (h *Host) worldShard() []function {
	return []function{
		{"players", nil, "integer[]", "The players in the world, by serial.",
			func(c *call) vm.Value {
				var serials []int
				for _, e := range h.Store.World.Query(h.Store.Player, h.Store.Position).Entities() {
					serials = append(serials, int(h.Store.SerialOf(e)))
				}
				c.Charge(sayCost + len(serials)*senseCost)
				slices.Sort(serials)
				return h.toLua(serials)
			}},
		{"is_staff", params(player), "boolean", "Whether the player is a game master or an administrator.",
			h.reading(no, func(m *components.Mobile) vm.Value { return vm.Bool(m.IsStaff()) })},
		{"now", nil, "integer", "The world's clock, in Unix seconds.",
			func(*call) vm.Value { return vm.Int(int(h.Clock.Time().Unix())) }},
		{"broadcast", params(text("text")), "boolean", "Tells every player up to 128 characters. False for blank text.",
			func(c *call) vm.Value {
				c.Charge(20 * sayCost)
				return vm.Bool(h.Speech.Broadcast(c.text(0)))
			}},
		{"play_sound", params(onMap, x, y, z, soundParam), "boolean", "Plays a sound (0 to 65535) for the players within 15 tiles.",
			func(c *call) vm.Value { return vm.Bool(h.playSound(c, c.place(0), c.int(4))) }},
		{"get_prop", params(text("key")), "string|number|boolean|nil", "The value that the world keeps under the key.",
			func(c *call) vm.Value { return h.toLua(h.Props.Get(h.Props.World(), c.text(0))) }},
		{"set_prop", params(text("key"), anything("value").or(vm.Nil)), "boolean", setPropHelp,
			func(c *call) vm.Value { return h.setProp(c, h.Props.World(), 0) }},
	}
}
