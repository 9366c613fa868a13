package components

import "moonstone/engine/store/record"

func (s *Store) declareSavedStatus() {
	Save(s, s.Needs, 1, func(f *record.Fields, v *Needs) {
		record.Int(f, "hunger", &v.Hunger)
		record.Int(f, "thirst", &v.Thirst)
	})
	Save(s, s.Criminal, 1, func(f *record.Fields, v *Criminal) { record.Int(f, "until", &v.Until) })
	Save(s, s.Murders, 1, func(f *record.Fields, v *Murders) {
		record.Int(f, "kills", &v.Kills)
		record.Int(f, "short_term", &v.ShortTerm)
	})
	Save(s, s.Poison, 1, func(f *record.Fields, v *Poison) { record.Int(f, "level", &v.Level) })
	Save(s, s.Lamp, 1, func(f *record.Fields, v *Lamp) { record.Bool(f, "dark", &v.Dark) })
	Save(s, s.Ambience, 1, func(f *record.Fields, v *Ambience) {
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
	})
}
