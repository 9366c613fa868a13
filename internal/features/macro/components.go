package macro

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// StatLocks are which way each stat may change: 0 up, 1 down, 2 locked.
type StatLocks struct{ Strength, Dexterity, Intelligence uint8 }

func declareStatLocks(store *components.Store) *ecs.Map[StatLocks] {
	return components.Declare(store, components.Declaration[StatLocks]{Name: "stat_locks", Version: 1, Fields: func(f *record.Fields, v *StatLocks) {
		record.Int(f, "strength", &v.Strength)
		record.Int(f, "dexterity", &v.Dexterity)
		record.Int(f, "intelligence", &v.Intelligence)
	}})
}

// LastWeapon is the weapon that a player last took out of hand.
type LastWeapon struct{ Item components.Serial }

func declareLastWeapons(store *components.Store) *ecs.Map[LastWeapon] {
	return components.Declare(store, components.Declaration[LastWeapon]{
		Name: "last_weapon", Version: 1,
		Fields: func(f *record.Fields, v *LastWeapon) { record.Int(f, "item", &v.Item) },
	})
}
