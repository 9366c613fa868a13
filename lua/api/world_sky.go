package api

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/lua/vm"
	"moonstone/systems/ambience"
)

var (
	timeRecord    = vm.ShapeOf("hours", "minutes")
	weatherRecord = vm.ShapeOf("kind", "density", "temperature")
)

// ofFacet makes the body of a function whose first argument is a map. For one that the world lacks
// it gives absent.
func (h *Host) ofFacet(absent vm.Value, run func(c *call, facet geo.Facet) vm.Value) func(*call) vm.Value {
	return func(c *call) vm.Value {
		if h.Space.Facet(c.facet(0)) == nil {
			return absent
		}
		return run(c, c.facet(0))
	}
}

// onFacetOf is ofFacet for a first argument that is a mobile on the map.
func (h *Host) onFacetOf(unknown vm.Value, run func(c *call, facet geo.Facet) vm.Value) func(*call) vm.Value {
	return h.ofMobile(unknown, func(c *call, e ecs.Entity) vm.Value { return run(c, h.placeOf(e).Facet) })
}

func (h *Host) darknessAt(_ *call, e ecs.Entity) vm.Value {
	return vm.Int(int(h.Ambience.Darkness(h.placeOf(e))))
}

func (h *Host) worldSky() []function {
	season := func(_ *call, facet geo.Facet) vm.Value { return vm.Int(int(h.Ambience.Season(facet))) }
	return []function{
		{"time", params(onMap, x), "{ hours: integer, minutes: integer }?", "The time of day in the game, where a minute takes 5 seconds and the east is ahead.",
			h.ofFacet(vm.Nil, func(c *call, facet geo.Facet) vm.Value {
				hours, minutes := h.Ambience.Time(facet, c.int(1))
				return h.table(timeRecord, vm.Int(hours), vm.Int(minutes))
			})},
		{"moon", params(onMap, x), "MoonPhaseType?", "The phase of the map's moon.",
			h.ofFacet(vm.Nil, func(c *call, facet geo.Facet) vm.Value { return vm.Int(h.Ambience.Moon(facet, c.int(1))) })},

		{"light_here", params(player), "integer?", "The darkness where the player is: 0 from 6:00 to 22:00, 12 from midnight to 4:00, and fading between.",
			h.ofMobile(vm.Nil, h.darknessAt)},
		{"global_light", nil, "integer?", "The darkness given to set_global_light; nil while there is day and night.",
			func(*call) vm.Value {
				if darkness, set := h.Ambience.GlobalLight(); set {
					return vm.Int(int(darkness))
				}
				return vm.Nil
			}},
		{"set_global_light", params(integer("darkness")), "boolean", "Holds the whole world at a darkness from 0 to 30, until it is cleared.",
			func(c *call) vm.Value {
				if !between(c.int(0), 0, ambience.DarknessMax) {
					return no
				}
				h.Ambience.SetGlobalLight(uint8(c.int(0)))
				return yes
			}},
		{"clear_global_light", nil, "boolean", "Brings back day and night.",
			func(*call) vm.Value {
				h.Ambience.ClearGlobalLight()
				return yes
			}},

		{"season", params(onMap), "SeasonType?", "The map's season: summer, unless it has been set.", h.ofFacet(vm.Nil, season)},
		{"season_here", params(player), "SeasonType?", "The season where the player is.", h.onFacetOf(vm.Nil, season)},
		{"set_season", params(onMap, oneOf("season", seasonType)), "boolean", "Gives the map a season, until it is cleared.",
			h.ofFacet(no, func(c *call, facet geo.Facet) vm.Value {
				if !seasonType.has(c.int(1)) {
					return no
				}
				h.Ambience.SetSeason(facet, uint8(c.int(1)))
				return yes
			})},
		{"clear_season", params(onMap), "boolean", "Undoes set_season.",
			h.ofFacet(no, func(_ *call, facet geo.Facet) vm.Value {
				h.Ambience.ClearSeason(facet)
				return yes
			})},

		{"weather", params(player), "{ kind: WeatherKindType, density: integer, temperature: integer }?",
			"The weather on the player's map, which changes each hour of the game.",
			h.onFacetOf(vm.Nil, func(_ *call, facet geo.Facet) vm.Value {
				weather := h.Ambience.Weather(facet)
				return h.table(weatherRecord, vm.Int(int(weather.Kind)), vm.Int(int(weather.Density)), vm.Int(int(weather.Temperature)))
			})},
		{"weather_profile", params(player), "string?", "The weather that the season brings there: showery, temperate, stormy, snowy or barren.",
			h.onFacetOf(vm.Nil, func(_ *call, facet geo.Facet) vm.Value { return vm.String(h.Ambience.Profile(facet)) })},
		{"set_weather", params(player, oneOf("kind", weatherType)), "boolean", "Forces a kind of weather on the player's map for an hour of the game, which is 5 minutes.",
			h.onFacetOf(no, func(c *call, facet geo.Facet) vm.Value {
				if !weatherType.has(c.int(1)) {
					return no
				}
				h.Ambience.SetWeather(facet, uint8(c.int(1)))
				return yes
			})},
	}
}
