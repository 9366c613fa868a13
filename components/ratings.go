package components

import "moonstone/engine/store/record"

// Ratings sets one item or mobile apart from its template. A mobile's are those of its bare hands and its hide.
type Ratings struct {
	HasDamage, HasArmour         bool
	DamageMin, DamageMax, Armour uint16
}

// StatShift is on a mobile whose Stats count a bonus or a curse. Its base is its Stats less Applied.
type StatShift struct {
	// Wanted is for strength, dexterity and intelligence.
	Wanted [3]int32
	// Applied is for those, and then for the maxima of hits, stamina and mana. It falls short of
	// what is wanted where a number would leave its range.
	Applied [6]int32
}

var _ = builtIn(func(s *Store) {
	s.Ratings = Declare(s, Declaration[Ratings]{
		Name: "ratings", Version: 1, Split: SplitCopy, Merge: MergeIfEqual,
		Fields: func(f *record.Fields, v *Ratings) {
			record.Bool(f, "has_damage", &v.HasDamage)
			record.Bool(f, "has_armour", &v.HasArmour)
			record.Int(f, "damage_min", &v.DamageMin)
			record.Int(f, "damage_max", &v.DamageMax)
			record.Int(f, "armour", &v.Armour)
		},
	})
	s.StatShift = Declare(s, Declaration[StatShift]{Name: "stat_shift", Version: 1, Fields: func(f *record.Fields, v *StatShift) {
		for i, name := range [...]string{"wanted_strength", "wanted_dexterity", "wanted_intelligence"} {
			record.Int(f, name, &v.Wanted[i])
		}
		for i, name := range [...]string{"strength", "dexterity", "intelligence", "hits_max", "stamina_max", "mana_max"} {
			record.Int(f, name, &v.Applied[i])
		}
	}})
})
