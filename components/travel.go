package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// TravelMaps is the part of a Store that holds moongates.
type TravelMaps struct {
	Moongate *ecs.Map[Moongate]
}

func registerTravel(w *ecs.World) TravelMaps {
	return TravelMaps{Moongate: ecs.Register[Moongate](w, "moongate")}
}

// Moongate makes an item a way into the public network. It has the ids of the destination at which
// it was placed, which are empty for a gate placed by hand.
type Moongate struct{ Group, Destination string }

func (s *Store) declareSavedTravel() {
	Save(s, s.Moongate, 1, func(f *record.Fields, v *Moongate) {
		record.Text(f, "group", &v.Group)
		record.Text(f, "destination", &v.Destination)
	})
}
