package trespass

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Trespass is on a ghost that has walked through a locked door, and says where it stood before the first.
type Trespass struct{ From components.Position }

func declareTrespasses(store *components.Store) *ecs.Map[Trespass] {
	return components.Declare(store, components.Declaration[Trespass]{
		Name: "ghost_trespass", Version: 1,
		Fields: func(f *record.Fields, v *Trespass) { record.Group(f, "from", &v.From, components.PositionFields) },
	})
}
