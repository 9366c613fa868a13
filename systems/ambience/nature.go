package ambience

import (
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/systems/report"
)

const (
	minutesPerDay = 24 * 60
	// Each facet is so far ahead of the one before, and the east of each is ahead of its west.
	minutesPerFacet, tilesPerMinute = 320, 16

	// DarknessMax is the deepest darkness that a client draws.
	DarknessMax = 30
)

// secondsPerHour is the real time of an hour of the game.
func (s *System) secondsPerHour() int64 { return 60 * int64(s.Rules.Sky.MinuteSeconds) }

// minutesAt counts the game's minutes since the Unix epoch, on one meridian of a facet.
func (s *System) minutesAt(facet geo.Facet, x int) int {
	return int(s.clock.Time().Unix()/int64(s.Rules.Sky.MinuteSeconds)) + int(facet)*minutesPerFacet + max(0, x)/tilesPerMinute
}

// Time is the time of day on one meridian of a facet.
func (s *System) Time(facet geo.Facet, x int) (hours, minutes int) {
	now := s.minutesAt(facet, x) % minutesPerDay
	return now / 60, now % 60
}

// Moon is the phase of a facet's moon, from 0 when it is new to 7. Each facet's is slower than the last's.
func (s *System) Moon(facet geo.Facet, x int) int {
	const phases = 8
	return s.minutesAt(facet, x) / (10 + 20*int(facet)) % phases
}

// darknessAt is the natural darkness at a minute of the day.
func (s *System) darknessAt(minute int) uint8 {
	const dawn, dusk, twilight = 4 * 60, 22 * 60, 2 * 60
	intoNight := max(dawn+twilight-minute, minute-dusk)
	return uint8(s.Rules.Sky.NightDarkness * min(max(intoNight, 0), twilight) / twilight)
}

// The seasons.
const (
	Spring uint8 = iota
	Summer
	Fall
	Winter
	Desolation
)

// The kinds of weather.
const (
	Rain uint8 = iota
	Storm
	Snow
	StormBrewing
	Clear uint8 = 0xFF
)

// The least and the most density of weather.
const thinnest, densest = 10, 70

// chances is the percentage of hours that have each kind of weather.
type chances [StormBrewing + 1]int

// A profile is the weather that a season brings.
type profile struct {
	name             string
	chances          chances
	coldest, warmest int
}

var profiles = [...]profile{
	Spring:     {"showery", chances{Rain: 20, Storm: 2, StormBrewing: 3}, 8, 18},
	Summer:     {"temperate", chances{Rain: 6, Storm: 2, StormBrewing: 2}, 16, 28},
	Fall:       {"stormy", chances{Rain: 20, Storm: 10, StormBrewing: 10}, 5, 15},
	Winter:     {"snowy", chances{Snow: 35}, -10, 0},
	Desolation: {"barren", chances{StormBrewing: 10}, 0, 10},
}

// roll draws an hour's weather. Even a clear hour has a density, for a kind that is forced on it.
func (p *profile) roll(stream random.Stream) report.Weather {
	weather := report.Weather{
		Kind: Clear, Density: uint8(stream.Between(thinnest, densest)), Temperature: int8(stream.Between(p.coldest, p.warmest)),
	}
	percent := stream.IntN(100)
	for kind, chance := range p.chances {
		if percent -= chance; percent < 0 {
			weather.Kind = uint8(kind)
			break
		}
	}
	return weather
}
