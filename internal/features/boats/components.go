package boats

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/store/record"
)

// role is what a fitting is to its boat.
type role uint8

const (
	tillerman role = iota
	hold
	portPlank
	starboardPlank
	roles
)

var roleNames = [roles]string{"tillerman", "hold", "port_plank", "starboard_plank"}

func (r role) isPlank() bool { return r == portPlank || r == starboardPlank }

// plan is the build of a kind of boat.
type plan struct {
	// Multi is the shape that faces north. The next three face east, south and west.
	Multi uint16
	// Tiller is how many tiles astern of the mast the tillerman stands. Hold and Planks are so many ahead of it.
	Tiller, Hold, Planks int8
}

// boat is on a hull, whose only content is the deed that it was launched from.
type boat struct {
	Plan     plan
	Owner    components.Serial
	Account  uint64 // the owner's, which outlasts the character
	Facing   geo.Direction
	Anchored bool
	// Harbour is where its owner stood to launch it.
	Harbour  components.Position
	Fittings [roles]components.Serial
}

func declareBoat(store *components.Store) *ecs.Map[boat] {
	return components.Declare(store, components.Declaration[boat]{Name: "boat", Version: 1, Fields: func(f *record.Fields, v *boat) {
		record.Group(f, "plan", &v.Plan, func(f *record.Fields, p *plan) {
			record.Int(f, "multi", &p.Multi)
			record.Int(f, "tiller", &p.Tiller)
			record.Int(f, "hold", &p.Hold)
			record.Int(f, "planks", &p.Planks)
		})
		record.Int(f, "owner", &v.Owner)
		record.Int(f, "account", &v.Account)
		record.Int(f, "facing", &v.Facing)
		record.Bool(f, "anchored", &v.Anchored)
		record.Group(f, "harbour", &v.Harbour, components.PositionFields)
		for r, name := range roleNames {
			record.Int(f, name, &v.Fittings[r])
		}
	}})
}

// fitting is on an item that is part of a boat.
type fitting struct {
	Boat components.Serial
	Role role
	Open bool // of a plank
}

func declareFitting(store *components.Store) *ecs.Map[fitting] {
	return components.Declare(store, components.Declaration[fitting]{Name: "boat_fitting", Version: 1, Fields: func(f *record.Fields, v *fitting) {
		record.Int(f, "boat", &v.Boat)
		record.Int(f, "role", &v.Role)
		record.Bool(f, "open", &v.Open)
	}})
}
