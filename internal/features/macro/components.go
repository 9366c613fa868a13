package macro

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// LastWeapon is the weapon that a player last took out of hand.
type LastWeapon struct{ Item components.Serial }

func declareLastWeapons(store *components.Store) *ecs.Map[LastWeapon] {
	return components.Declare(store, components.Declaration[LastWeapon]{
		Name: "last_weapon", Version: 1,
		Fields: func(f *record.Fields, v *LastWeapon) { record.Int(f, "item", &v.Item) },
	})
}
