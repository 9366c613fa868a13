package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
)

// StatusMaps is the part of a Store that holds the conditions of mobiles and of the sky.
type StatusMaps struct {
	Needs    *ecs.Map[Needs]
	Criminal *ecs.Map[Criminal]
	Murders  *ecs.Map[Murders]
	Poison   *ecs.Map[Poison]
	Ambience *ecs.Map[Ambience]
	Lamp     *ecs.Map[Lamp]
}

// Needs is how well fed and watered a mobile is, from 0 to Sated. One without it is sated.
type Needs struct{ Hunger, Thirst uint8 }

var _ = builtIn(func(s *Store) {
	s.Needs = Declare(s, Declaration[Needs]{Name: "needs", Version: 1, Fields: func(f *record.Fields, v *Needs) {
		record.Int(f, "hunger", &v.Hunger)
		record.Int(f, "thirst", &v.Thirst)
	}})
})

// Sated is the most that a need can be met.
const Sated = 20

// Criminal flags a mobile until a time, in Unix seconds.
type Criminal struct{ Until int64 }

var _ = builtIn(func(s *Store) {
	s.Criminal = Declare(s, Declaration[Criminal]{
		Name: "criminal", Version: 1,
		Fields: func(f *record.Fields, v *Criminal) { record.Int(f, "until", &v.Until) },
	})
})

// Murders counts the innocents that a mobile has killed: in all, and of late.
type Murders struct{ Kills, ShortTerm int32 }

var _ = builtIn(func(s *Store) {
	s.Murders = Declare(s, Declaration[Murders]{Name: "murders", Version: 1, Fields: func(f *record.Fields, v *Murders) {
		record.Int(f, "kills", &v.Kills)
		record.Int(f, "short_term", &v.ShortTerm)
	}})
})

// Poison is on a mobile that is poisoned. The weakest level is 0.
type Poison struct{ Level uint8 }

var _ = builtIn(func(s *Store) {
	s.Poison = Declare(s, Declaration[Poison]{
		Name: "poison", Version: 1,
		Fields: func(f *record.Fields, v *Poison) { record.Int(f, "level", &v.Level) },
	})
})

// Ambience is what scripts have put in place of the natural light, seasons and weather. It is on
// the entity that stands for the world.
type Ambience struct {
	LightSet bool
	Light    uint8
	Facets   [geo.Facets]FacetAmbience
}

var _ = builtIn(func(s *Store) {
	s.Ambience = Declare(s, Declaration[Ambience]{Name: "ambience", Version: 1, Fields: func(f *record.Fields, v *Ambience) {
		record.Bool(f, "light_set", &v.LightSet)
		record.Int(f, "light", &v.Light)
		facets := v.Facets[:]
		record.List(f, "facets", &facets, func(f *record.Fields, v *FacetAmbience) {
			record.Bool(f, "season_set", &v.SeasonSet)
			record.Int(f, "season", &v.Season)
			record.Int(f, "weather", &v.Weather)
			record.Int(f, "weather_until", &v.WeatherUntil)
		})
		copy(v.Facets[:], facets)
	}})
})

// FacetAmbience is one facet's part of an Ambience.
type FacetAmbience struct {
	SeasonSet    bool
	Season       uint8 // numbered as on the wire
	Weather      uint8 // likewise
	WeatherUntil int64 // in Unix seconds
}

// Lamp is what an item's on_darkness was last told.
type Lamp struct{ Dark bool }

var _ = builtIn(func(s *Store) {
	s.Lamp = Declare(s, Declaration[Lamp]{
		Name: "lamp", Version: 1,
		Fields: func(f *record.Fields, v *Lamp) { record.Bool(f, "dark", &v.Dark) },
		Split:  SplitStay, Merge: MergeAlways,
	})
})
