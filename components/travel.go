package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// TravelMaps is the part of a Store that holds moongates.
type TravelMaps struct {
	Moongate *ecs.Map[Moongate]
}

// Moongate makes an item a way into the public network. It has the ids of the destination at which
// it was placed, which are empty for a gate placed by hand.
type Moongate struct{ Group, Destination string }

var _ = builtIn(func(s *Store) {
	s.Moongate = Declare(s, Declaration[Moongate]{Name: "moongate", Version: 1, Fields: func(f *record.Fields, v *Moongate) {
		record.Text(f, "group", &v.Group)
		record.Text(f, "destination", &v.Destination)
	}})
})
