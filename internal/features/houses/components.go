package houses

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// house is on the structure of a house.
type house struct {
	Kind    string // the template of its deed
	Account uint64
	Owner   ecs.Entity // the character whose name is on the sign
	// Site and Multi are the structure's as it was built. A house is cleared by them once that has left the world.
	Site   components.Position
	Multi  uint16
	Public bool
	// Locks counts the changes of its locks.
	Locks int
	// BuiltAt and DecaysAt are in Unix seconds.
	BuiltAt, DecaysAt int64

	Sign   ecs.Entity
	Doors  []ecs.Entity
	People []person
}

// person is a co-owner, a friend or someone who is banned.
type person struct {
	Who  ecs.Entity
	Rank Rank
}

// fitting is on the sign and the doors of a house.
type fitting struct {
	House   ecs.Entity
	HasLock bool
}

// kept is on an item that is locked down or secure. Access is the least rank that opens a container.
type kept struct {
	Secure bool
	Access Rank
}

// stored is on a crate that is nowhere, and waits for an account's bank box. News is told when it arrives.
type stored struct {
	Account uint64
	News    string
}

type maps struct {
	houses   *ecs.Map[house]
	fittings *ecs.Map[fitting]
	kept     *ecs.Map[kept]
	stored   *ecs.Map[stored]
}

func declareMaps(store *components.Store) maps {
	return maps{
		houses: components.Declare(store, components.Declaration[house]{Name: "house", Version: 1, Fields: func(f *record.Fields, v *house) {
			record.Text(f, "kind", &v.Kind)
			record.Int(f, "account", &v.Account)
			store.EntityField(f, "owner", &v.Owner)
			record.Group(f, "site", &v.Site, components.PositionFields)
			record.Int(f, "multi", &v.Multi)
			record.Bool(f, "public", &v.Public)
			record.Int(f, "locks", &v.Locks)
			record.Int(f, "built_at", &v.BuiltAt)
			record.Int(f, "decays_at", &v.DecaysAt)
			store.EntityField(f, "sign", &v.Sign)
			record.List(f, "doors", &v.Doors, func(f *record.Fields, door *ecs.Entity) { store.EntityField(f, "serial", door) })
			record.List(f, "people", &v.People, func(f *record.Fields, p *person) {
				store.EntityField(f, "serial", &p.Who)
				record.Int(f, "rank", &p.Rank)
			})
		}}),
		fittings: components.Declare(store, components.Declaration[fitting]{Name: "house_fitting", Version: 1, Fields: func(f *record.Fields, v *fitting) {
			store.EntityField(f, "house", &v.House)
			record.Bool(f, "has_lock", &v.HasLock)
		}}),
		kept: components.Declare(store, components.Declaration[kept]{Name: "house_kept", Version: 1, Fields: func(f *record.Fields, v *kept) {
			record.Bool(f, "secure", &v.Secure)
			record.Int(f, "access", &v.Access)
		}}),
		stored: components.Declare(store, components.Declaration[stored]{Name: "house_crate", Version: 1, Fields: func(f *record.Fields, v *stored) {
			record.Int(f, "account", &v.Account)
			record.Text(f, "news", &v.News)
		}}),
	}
}
