// Package ambience is the light, the seasons and the weather. Each follows from the clock and the
// seed unless a script has overridden it, and a player is told of it only when it changes.
package ambience

import (
	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/random"
	"moonstone/engine/spatial"
	"moonstone/engine/tick"
	"moonstone/systems/hook"
	"moonstone/systems/props"
	"moonstone/systems/report"
	"moonstone/systems/space"
)

// System keeps the sky. The facets given to it must be in the world.
type System struct {
	// Rules is the default ones until it is set.
	Rules *settings.Rules

	// InDungeon asks whether a place is hidden from the sky. Workers may ask it.
	InDungeon event.Question[geo.Place, bool]
	// RegionAt asks for the region of a place. Workers may ask it.
	RegionAt event.Question[geo.Place, *template.Region]
	// Geography gives what the shard says of its maps and their weather. It says nothing until it is set.
	Geography func() *template.Geography

	store   *components.Store
	space   *space.Space
	clock   *tick.Clock
	outbox  *report.Outbox
	props   *props.System
	scripts hook.Scripts
	seed    uint64

	players    *ecs.Query
	shown      map[ecs.Entity]*Sky
	second     int64 // of the last look at the players, in Unix time
	overridden bool  // since that look
	near       []spatial.Entry

	// These overrides are not saved.
	lentSeasons [geo.Facets]template.Optional[uint8]
	forced      map[string]forcedWeather // by profile
}

// New makes the system. It keeps the overrides on the entity that has the world's props.
func New(store *components.Store, space *space.Space, clock *tick.Clock, outbox *report.Outbox, props *props.System,
	scripts hook.Scripts, seed uint64,
) *System {
	return &System{
		Rules: settings.DefaultRules(), Geography: func() *template.Geography { return &noGeography }, forced: map[string]forcedWeather{},
		store: store, space: space, clock: clock, outbox: outbox, props: props, scripts: scripts, seed: seed,
		players: store.World.Query(store.Player, store.Position), shown: map[ecs.Entity]*Sky{},
	}
}

var (
	natural     components.Ambience
	noGeography template.Geography
)

// Clock is what the sky follows.
func (s *System) Clock() *tick.Clock { return s.clock }

func (s *System) overrides() *components.Ambience {
	if overrides := s.store.Ambience.Get(s.props.World()); overrides != nil {
		return overrides
	}
	return &natural
}

func (s *System) override(change func(*components.Ambience)) {
	overrides := *s.overrides()
	change(&overrides)
	s.store.Ambience.Set(s.props.World(), overrides)
	s.overridden = true
}

// Darkness is the light at a place, from 0 by day to DarknessMax.
func (s *System) Darkness(place geo.Place) uint8 {
	if darkness, set := s.GlobalLight(); set {
		return darkness
	}
	if s.InDungeon.Ask(place) {
		return uint8(s.Rules.Sky.DungeonDarkness)
	}
	if s.regionAt(place).Jail {
		return uint8(s.Rules.Sky.JailDarkness)
	}
	return s.darknessAt(s.minutesAt(place.Facet, place.X) % minutesPerDay)
}

// GlobalLight is the darkness that holds everywhere, if one does.
func (s *System) GlobalLight() (darkness uint8, set bool) {
	return s.overrides().Light, s.overrides().LightSet
}

// SetGlobalLight makes a darkness hold everywhere, by day and by night.
func (s *System) SetGlobalLight(darkness uint8) {
	s.override(func(a *components.Ambience) { a.Light, a.LightSet = darkness, true })
}

// ClearGlobalLight brings back day and night.
func (s *System) ClearGlobalLight() {
	s.override(func(a *components.Ambience) { a.Light, a.LightSet = 0, false })
}

// Season is a facet's season, which is summer unless it has been set or data/maps.toml says otherwise.
func (s *System) Season(facet geo.Facet) uint8 {
	if lent := s.lentSeasons[facet]; lent.Set {
		return lent.Value
	}
	if set := s.overrides().Facets[facet]; set.SeasonSet {
		return set.Season
	}
	return s.Geography().Maps[facet].Season.Or(Summer)
}

// SetSeason gives a facet one of the seasons.
func (s *System) SetSeason(facet geo.Facet, season uint8) {
	s.lentSeasons[facet].Set = false
	s.override(func(a *components.Ambience) { a.Facets[facet].Season, a.Facets[facet].SeasonSet = season, true })
}

// LendSeason is SetSeason until the next restart.
func (s *System) LendSeason(facet geo.Facet, season uint8) {
	s.lentSeasons[facet], s.overridden = template.Some(season), true
}

// ClearSeason undoes SetSeason and LendSeason.
func (s *System) ClearSeason(facet geo.Facet) {
	s.lentSeasons[facet].Set = false
	s.override(func(a *components.Ambience) { a.Facets[facet].Season, a.Facets[facet].SeasonSet = 0, false })
}

// Profile names the weather that a facet's season brings.
func (s *System) Profile(facet geo.Facet) string { return profiles[s.Season(facet)].name }

// Weather is a facet's weather, which is drawn afresh each hour of the game.
func (s *System) Weather(facet geo.Facet) report.Weather {
	now := s.clock.Time().Unix()
	weather := profiles[s.Season(facet)].roll(random.New(s.seed, random.Mix(uint64(now/s.secondsPerHour()))+uint64(facet)))
	if set := s.overrides().Facets[facet]; now < set.WeatherUntil {
		weather.Kind = set.Weather
	}
	if weather.Kind == Clear {
		weather.Density = 0
	}
	return weather
}

// SetWeather forces one of the kinds of weather on a facet, for an hour of the game.
func (s *System) SetWeather(facet geo.Facet, kind uint8) {
	until := s.clock.Time().Unix() + s.secondsPerHour()
	s.override(func(a *components.Ambience) { a.Facets[facet].Weather, a.Facets[facet].WeatherUntil = kind, until })
}
