package sky

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/internal/features/luakit"
	"moonstone/lua/script"
	"moonstone/lua/vm"
	"moonstone/systems/ambience"
)

var (
	seasonType = script.EnumOf("SeasonType", []string{
		ambience.Spring: "Spring", ambience.Summer: "Summer", ambience.Fall: "Fall", ambience.Winter: "Winter", ambience.Desolation: "Desolation",
	})
	weatherType = script.EnumOf("WeatherKindType", []string{
		ambience.Rain: "Rain", ambience.Storm: "Storm", ambience.Snow: "Snow", ambience.StormBrewing: "StormBrewing", ambience.Clear: "None",
	})
)

var (
	timeRecord    = vm.ShapeOf("hours", "minutes")
	weatherRecord = vm.ShapeOf("kind", "density", "temperature")
)

// ofFacet makes the body of a function whose first argument is a map. For one that the world lacks
// it gives absent.
func (h *host) ofFacet(absent vm.Value, run func(c script.Call, facet geo.Facet) vm.Value) func(script.Call) vm.Value {
	return func(c script.Call) vm.Value {
		if h.Space.Facet(c.Facet(0)) == nil {
			return absent
		}
		return run(c, c.Facet(0))
	}
}

// atPlaceOf makes the body of a function whose first argument is a mobile.
func (h *host) atPlaceOf(unknown vm.Value, run func(c script.Call, place geo.Place) vm.Value) func(script.Call) vm.Value {
	return h.OfMobile(unknown, func(c script.Call, e ecs.Entity) vm.Value { return run(c, h.PlaceOf(e)) })
}

// ofMapOrPlayer makes the body of a function that takes a map here, and a player in Moongate. A small number
// may be either, and then the setting decides.
func (h *host) ofMapOrPlayer(run func(c script.Call, facet geo.Facet, byPlayer bool) vm.Value) func(script.Call) vm.Value {
	ofMap := h.ofFacet(script.No, func(c script.Call, facet geo.Facet) vm.Value { return run(c, facet, false) })
	ofPlayer := h.atPlaceOf(script.No, func(c script.Call, place geo.Place) vm.Value { return run(c, place.Facet, true) })
	return func(c script.Call) vm.Value {
		isNumber := c.Arg(1).Kind() == vm.KindNumber
		if isNumber && (h.AsMoongate() && c.Int(0) != int(geo.Felucca) || c.Int(0) >= geo.Facets && h.Store.Playing(h.Entity(c, 0))) {
			return ofPlayer(c)
		}
		return ofMap(c)
	}
}

func (h *host) darknessAt(_ script.Call, e ecs.Entity) vm.Value {
	return vm.Int(int(h.Ambience.Darkness(h.PlaceOf(e))))
}

func (h *host) worldSky() []script.Function {
	return []script.Function{
		script.Repeatable("time", script.Params(script.Map, script.X), "{ hours: integer, minutes: integer }?", "The time of day in the game, where a minute takes `rules.sky.minute_seconds` and the east is ahead.",
			h.ofFacet(vm.Nil, func(c script.Call, facet geo.Facet) vm.Value {
				hours, minutes := h.Ambience.Time(facet, c.Int(1))
				return h.Record(timeRecord, vm.Int(hours), vm.Int(minutes))
			})),
		script.Repeatable("moon", script.Params(script.Map, script.X), "MoonPhaseType?", "The phase of the map's moon.",
			h.ofFacet(vm.Nil, func(c script.Call, facet geo.Facet) vm.Value { return vm.Int(h.Ambience.Moon(facet, c.Int(1))) })),

		script.Repeatable("light_here", script.Params(script.Player), "integer?", "The darkness where the player is: 0 from 6:00 to 22:00, `rules.sky.night_darkness` from midnight to 4:00, and fading between.",
			h.OfMobile(vm.Nil, h.darknessAt)),
		script.Repeatable("global_light", nil, "integer?", "The darkness given to set_global_light; nil while there is day and night.",
			func(script.Call) vm.Value {
				if darkness, set := h.Ambience.GlobalLight(); set {
					return vm.Int(int(darkness))
				}
				return vm.Nil
			}),
		script.Func("set_global_light", script.Params(script.Integer("darkness")), "boolean", "Holds the whole world at a darkness from 0 to 30, until it is cleared.",
			func(c script.Call) vm.Value {
				darkest := ambience.DarknessMax
				if h.AsMoongate() {
					darkest++
				}
				if !luakit.Between(c.Int(0), 0, darkest) {
					return script.No
				}
				h.Ambience.SetGlobalLight(uint8(c.Int(0)))
				return script.Yes
			}),
		script.Func("clear_global_light", nil, "boolean", "Brings back day and night.",
			func(script.Call) vm.Value {
				h.Ambience.ClearGlobalLight()
				return script.Yes
			}),

		script.Repeatable("season", script.Params(script.Map), "SeasonType?", "The map's season: that of data/maps.toml or else summer, unless it has been set.",
			h.ofFacet(vm.Nil, func(_ script.Call, facet geo.Facet) vm.Value { return vm.Int(int(h.Ambience.Season(facet))) })),
		script.Repeatable("season_here", script.Params(script.Player), "SeasonType?", "The season where the player is.",
			h.atPlaceOf(vm.Nil, func(_ script.Call, place geo.Place) vm.Value { return vm.Int(int(h.Ambience.SeasonAt(place))) })),
		script.Func("set_season", script.Params(script.Map, script.OneOf("season", seasonType)), "boolean", "Gives the map a season, until it is cleared. Given [a player](coming-from-moongate.md#one-name-two-contracts), it gives that player's map one until a restart.",
			h.ofMapOrPlayer(func(c script.Call, facet geo.Facet, byPlayer bool) vm.Value {
				switch {
				case !seasonType.Has(c.Int(1)):
					return script.No
				case byPlayer:
					h.Ambience.LendSeason(facet, uint8(c.Int(1)))
				default:
					h.Ambience.SetSeason(facet, uint8(c.Int(1)))
				}
				return script.Yes
			})),
		script.Func("clear_season", script.Params(script.Map), "boolean", "Undoes set_season.",
			h.ofMapOrPlayer(func(_ script.Call, facet geo.Facet, _ bool) vm.Value {
				h.Ambience.ClearSeason(facet)
				return script.Yes
			})),

		script.Repeatable("weather", script.Params(script.Player), "{ kind: WeatherKindType, density: integer, temperature: integer }?",
			"The weather where the player is, which changes each hour of the game.",
			h.atPlaceOf(vm.Nil, func(_ script.Call, place geo.Place) vm.Value {
				weather := h.Ambience.WeatherAt(place)
				return h.Record(weatherRecord, vm.Int(int(weather.Kind)), vm.Int(int(weather.Density)), vm.Int(int(weather.Temperature)))
			})),
		script.Func("weather_profile", script.Params(script.Player), "string?", "The profile of data/weather.toml there, or without that file what the season brings: showery, temperate, stormy, snowy or barren.",
			h.atPlaceOf(vm.Nil, func(_ script.Call, place geo.Place) vm.Value { return vm.String(h.Ambience.ProfileAt(place)) })),
		script.Func("set_weather", script.Params(script.Player, script.OneOf("kind", weatherType)), "boolean", "Forces a kind of weather on the player's map, or with data/weather.toml on the player's profile, for an hour of the game.",
			h.atPlaceOf(script.No, func(c script.Call, place geo.Place) vm.Value {
				if !weatherType.Has(c.Int(1)) {
					return script.No
				}
				h.Ambience.SetWeatherAt(place, uint8(c.Int(1)))
				return script.Yes
			})),
	}
}

func (h *host) lightModule() script.Module {
	return script.Module{Name: "mobile", Functions: []script.Function{
		script.Func("light", script.Params(script.Serial), "integer?", "The darkness where it stands, from 0 by day to 30.", h.OfMobile(vm.Nil, h.darknessAt)),
	}}
}
