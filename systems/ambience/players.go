package ambience

import (
	"maps"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/hook"
	"moonstone/systems/report"
)

// lampSeconds is the time between two looks at the lamps around a player.
const lampSeconds = 30

// Sky is what a client shows.
type Sky struct {
	Light   report.Light
	Season  report.Season
	Weather report.Weather
}

func (s *System) skyAt(place geo.Place) Sky {
	sky := Sky{report.Light{Darkness: s.Darkness(place)}, report.Season{Season: s.SeasonAt(place)}, s.WeatherAt(place)}
	if sky.Weather.Kind != Clear && s.isSheltered(place) {
		sky.Weather = report.Weather{Kind: Clear}
	}
	if sky.Weather.Kind == Clear {
		sky.Weather.Temperature = 0 // a client does nothing with it, so its changes are not worth a packet
	}
	return sky
}

// Arrive gives the whole sky over a player whose client is loading a facet, and takes it as shown.
// After the call that follows the player's entering the world, workers may make it, each for its own players.
func (s *System) Arrive(player ecs.Entity) Sky {
	if s.shown[player] == nil {
		s.shown[player] = &Sky{}
	}
	*s.shown[player] = s.skyAt(s.store.Position.Get(player).Place())
	return *s.shown[player]
}

// Tick tells the players what has changed, each second and after an override, and tends the lamps
// around some of them.
func (s *System) Tick() {
	second := s.clock.Time().Unix()
	if second == s.second && !s.overridden {
		return
	}
	lamps := second != s.second && s.scripts.Any(hook.Darkness)
	s.second, s.overridden = second, false
	maps.DeleteFunc(s.shown, func(player ecs.Entity, _ *Sky) bool { return !s.store.Position.Has(player) })
	for _, player := range s.players.Entities() {
		place := s.store.Position.Get(player).Place()
		if shown := s.shown[player]; shown != nil {
			sky := s.skyAt(place)
			update(s.outbox, player, &shown.Season, sky.Season)
			update(s.outbox, player, &shown.Light, sky.Light)
			update(s.outbox, player, &shown.Weather, sky.Weather)
		}
		if lamps && (second+int64(s.store.SerialOf(player)))%lampSeconds == 0 {
			s.tendLamps(place)
		}
	}
}

func update[R interface {
	comparable
	report.Report
}](outbox *report.Outbox, player ecs.Entity, shown *R, now R) {
	if *shown != now {
		*shown = now
		outbox.To(player, now)
	}
}

// tendLamps posts on_darkness to the items around that have never had it, or had it the other way.
// The scripts note what a lamp was told when they run the hook, so one that is lost is posted again.
func (s *System) tendLamps(around geo.Place) {
	s.near = s.space.Facet(around.Facet).Items.Near(s.near[:0], around.Point, spatial.WatchRange)
	for _, item := range s.near {
		if !s.scripts.Has(item.Entity, hook.Darkness) {
			continue
		}
		dark := s.Darkness(geo.Place{Point: item.Point(), Facet: around.Facet}) >= uint8(s.Rules.Sky.LampDarkness)
		if told := s.store.Lamp.Get(item.Entity); told == nil || told.Dark != dark {
			s.scripts.Post(item.Entity, hook.Darkness, dark)
		}
	}
}
