package ambience

import (
	"cmp"
	"math"

	"github.com/cespare/xxhash/v2"

	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/systems/report"
)

// forcedWeather is a kind of weather that holds until a moment of Unix time.
type forcedWeather struct {
	kind  uint8
	until int64
}

var noRegion template.Region

func (s *System) regionAt(place geo.Place) *template.Region {
	return cmp.Or(s.RegionAt.Ask(place), &noRegion)
}

// SeasonAt is the season of a place's region, or else that of its facet.
func (s *System) SeasonAt(place geo.Place) uint8 {
	return s.regionAt(place).Season.Or(s.Season(place.Facet))
}

// byRegion reports whether the shard has profiles of its own, which then stand in for the seasons'.
func (s *System) byRegion() bool { return s.Geography().Weather != nil }

// ProfileAt names the weather of a place.
func (s *System) ProfileAt(place geo.Place) string {
	if !s.byRegion() {
		return cmp.Or(s.regionAt(place).Weather, s.Profile(place.Facet))
	}
	return cmp.Or(s.regionAt(place).Weather, s.Geography().Maps[place.Facet].Weather, template.NoWeather)
}

// WeatherAt is the weather over a place. All places of one profile have the same.
func (s *System) WeatherAt(place geo.Place) report.Weather {
	name := s.ProfileAt(place)
	if !s.byRegion() && name != template.NoWeather {
		return s.Weather(place.Facet)
	}
	const hoursADay = 24
	now, salt := s.clock.Time().Unix(), xxhash.Sum64String(name)
	hour := uint64(now / s.secondsPerHour())
	profile := s.Geography().Weather[name]
	if profile == nil {
		profile = &template.Weather{}
	}
	weather := rollHour(profile, rollDay(profile, random.New(s.seed, random.Mix(hour/hoursADay)-salt)), random.New(s.seed, random.Mix(hour)+salt))
	if forced := s.forced[name]; now < forced.until {
		weather.Kind = forced.kind
	}
	if weather.Kind == Clear {
		weather.Density = 0
	}
	return weather
}

// SetWeatherAt is SetWeather for all places that have the weather of one.
func (s *System) SetWeatherAt(place geo.Place, kind uint8) {
	if name := s.ProfileAt(place); s.byRegion() || name == template.NoWeather {
		s.forced[name], s.overridden = forcedWeather{kind, s.clock.Time().Unix() + s.secondsPerHour()}, true
	} else {
		s.SetWeather(place.Facet, kind)
	}
}

// isSheltered reports whether no weather reaches a place. Roofs count only with the shard's own profiles.
func (s *System) isSheltered(place geo.Place) bool {
	return s.InDungeon.Ask(place) || s.byRegion() && s.space.Facet(place.Facet).Grid.Covered(place.Point)
}

// rollDay draws a day's temperature.
func rollDay(p *template.Weather, stream random.Stream) int {
	switch {
	case stream.IntN(100) < p.ColdChance:
		return p.ColdTemperature
	case stream.IntN(100) < p.HeatChance:
		return p.HeatTemperature
	}
	return p.Temperature.Roll(&stream)
}

// rollHour draws an hour's weather. Even a clear hour has a density, for a kind that is forced on it.
func rollHour(p *template.Weather, degrees int, stream random.Stream) report.Weather {
	weather := report.Weather{Kind: Clear, Density: uint8(stream.Between(thinnest, densest))}
	switch {
	case stream.IntN(100) < p.StormChance:
		weather.Kind, degrees = Storm, degrees-p.StormDrop
	case degrees < p.SnowThreshold && stream.IntN(100) < p.SnowChance:
		weather.Kind = Snow
	case stream.IntN(100) < p.RainChance:
		weather.Kind, degrees = Rain, degrees-p.RainDrop
	}
	weather.Temperature = int8(min(max(degrees, math.MinInt8), math.MaxInt8))
	return weather
}
