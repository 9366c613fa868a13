package roster

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/factory"
)

// Town is a place to start that the client's character creation offers.
type Town struct {
	Name, Building string
	Place          geo.Place
	Description    uint32 // a cliloc
}

// Towns is what a new player chooses from. There is always one.
func (r *Roster) Towns() []Town {
	const aboutBritain = 1075074
	if len(r.start.Towns) == 0 {
		return []Town{{Name: "Britain", Building: "The moongate", Place: r.start.Place, Description: aboutBritain}}
	}
	return r.start.Towns
}

// CreateIn is Create in one of the Towns. A choice that is none of them stands for the first.
func (r *Roster) CreateIn(town int, account uint64, wish factory.Character) (ecs.Entity, error) {
	towns := r.Towns()
	if town < 0 || town >= len(towns) {
		town = 0
	}
	return r.createAt(towns[town].Place, account, wish)
}
