package world

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/engine/spatial"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/sense"
	"moonstone/systems/space"
)

func (h *host) worldModule() script.Module {
	return script.Module{
		Name: "world", Help: "Asks about places and the shard. A place that is not in the world gives false, nil or an empty list.",
		Functions: slices.Concat(h.worldPlaces(), h.worldTerrain(), h.worldShard()),
	}
}

// ofTile makes the body of a function that begins with map, x, y. Off the map it gives outside.
func (h *host) ofTile(outside vm.Value, run func(c script.Call, facet *space.Facet, tile geo.Place) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if tile := c.Tile(0); h.Space.Contains(tile) {
			return run(c, h.Space.Facet(tile.Facet), tile)
		}
		return outside
	}
}

func (h *host) worldPlaces() []script.Function {
	inRange := func(find func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry) func(script.Call) vm.Value {
		return func(c script.Call) vm.Value {
			tile := c.Tile(0)
			if !h.Space.Contains(tile) || !luakit.Between(c.Int(3), 0, sense.RangeMax) {
				return h.Serials(nil)
			}
			h.near = find(h.Space.Facet(tile.Facet), tile.Point, c.Int(3))
			c.Charge(len(h.near) * luakit.SenseCost)
			spatial.SortByDistance(h.near, tile.Point)
			return h.Serials(h.near)
		}
	}
	area := script.Params(script.Map, script.X, script.Y, luakit.RangeParam)
	return []script.Function{
		script.Repeatable("mobiles_in_range", area, "integer[]", "The mobiles within range (0 to 32), nearest first, at any height, hidden or not.",
			inRange(func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry {
				return facet.MobilesNear(h.near[:0], p, tiles)
			})),
		script.Repeatable("items_in_range", area, "integer[]", "The items on the ground within range (0 to 32), nearest first, at any height.",
			inRange(func(facet *space.Facet, p geo.Point, tiles int) []spatial.Entry {
				return facet.Items.Near(h.near[:0], p, tiles)
			})),
		script.Repeatable("is_occupied", script.Params(script.Map, script.X, script.Y), "boolean", "Whether a mobile is on the tile, at any height.",
			h.ofTile(script.No, func(_ script.Call, facet *space.Facet, tile geo.Place) vm.Value {
				h.near = facet.MobilesNear(h.near[:0], tile.Point, 0)
				return vm.Bool(len(h.near) > 0)
			})),
		script.Repeatable("is_water", script.Params(script.Map, script.X, script.Y), "boolean", "Whether the tile is wet.",
			h.ofTile(script.No, func(_ script.Call, facet *space.Facet, tile geo.Place) vm.Value {
				return vm.Bool(facet.Grid.IsWater(tile.X, tile.Y))
			})),
		script.Repeatable("standing_z", script.Params(script.Map, script.X, script.Y, script.Z), "integer?", "The highest place to stand on the tile that is at or below z.",
			h.ofTile(vm.Nil, func(c script.Call, facet *space.Facet, tile geo.Place) vm.Value {
				if height, ok := facet.Grid.StandingZ(tile.X, tile.Y, c.Int(3), nav.Walks); ok {
					return vm.Int(height)
				}
				return vm.Nil
			})),
		script.Repeatable("spot_beside", script.Params(script.Map, script.X, script.Y, script.Z), luakit.LocationType+"?", "A free place one step from the given one.",
			func(c script.Call) vm.Value {
				c.Charge(geo.Directions * luakit.SenseCost)
				if spot, ok := h.Movement.SpotBeside(c.Place(0)); ok {
					return h.Location(spot)
				}
				return vm.Nil
			}),
		script.Repeatable("line_of_sight", script.Params(script.Map, script.Integer("x1"), script.Integer("y1"), script.Integer("z1"), script.Integer("x2"), script.Integer("y2"), script.Integer("z2")), "boolean",
			"Whether nothing blocks the line between two points at most 25 tiles apart. A mobile's eyes are 14 above its feet.",
			h.ofTile(script.No, func(c script.Call, _ *space.Facet, _ geo.Place) vm.Value {
				const zMax = 2 * geo.MaxZ
				from, to := c.Place(0), c.Point(4)
				c.Charge(4 * luakit.SenseCost)
				return vm.Bool(luakit.Between(from.Z, -zMax, zMax) && luakit.Between(to.Z, -zMax, zMax) && h.Senses.LineOfSight(from, to))
			})),
	}
}

func (h *host) worldShard() []script.Function {
	return []script.Function{
		script.Repeatable("players", nil, "integer[]", "The players in the world, by serial.",
			func(c script.Call) vm.Value {
				var serials []int
				for _, e := range h.Store.World.Query(h.Store.Player, h.Store.Position).Entities() {
					serials = append(serials, int(h.Store.SerialOf(e)))
				}
				c.Charge(luakit.SayCost + len(serials)*luakit.SenseCost)
				slices.Sort(serials)
				return h.ToLua(serials)
			}),
		script.Repeatable("is_staff", script.Params(script.Player), "boolean", "Whether the player is a game master or an administrator.",
			h.Reading(script.No, func(m *components.Mobile) vm.Value { return vm.Bool(m.IsStaff()) })),
		script.Repeatable("is_administrator", script.Params(script.Player), "boolean", "Whether the player is an administrator.",
			h.Reading(script.No, func(m *components.Mobile) vm.Value { return vm.Bool(m.Role >= components.Administrator) })),
		script.Repeatable("now", nil, "integer", "The world's clock, in Unix seconds.",
			func(script.Call) vm.Value { return vm.Int(int(h.Clock.Time().Unix())) }),
		script.Repeatable("broadcast", script.Params(script.Text("text")), "boolean", "Tells every player up to 128 characters. False for blank text.",
			func(c script.Call) vm.Value {
				c.Charge(20 * luakit.SayCost)
				return vm.Bool(h.Speech.Broadcast(c.Text(0)))
			}),
		script.Repeatable("play_sound", script.Params(script.Map, script.X, script.Y, script.Z, luakit.SoundParam), "boolean", "Plays a sound (0 to 65535) for the players within 15 tiles.",
			func(c script.Call) vm.Value { return vm.Bool(h.PlaySound(c, c.Place(0), c.Int(4))) }),
		script.Repeatable("get_prop", script.Params(script.Text("key")), "string|number|boolean|nil", "The value that the world keeps under the key.",
			func(c script.Call) vm.Value { return h.ToLua(h.Props.Get(h.Props.World(), c.Text(0))) }),
		script.Func("set_prop", script.Params(script.Text("key"), script.Any("value").Or(vm.Nil)), "boolean", luakit.SetPropHelp,
			func(c script.Call) vm.Value { return h.SetProp(c, h.Props.World(), 0) }),
	}
}
