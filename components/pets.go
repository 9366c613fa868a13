package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
	"moonstone/engine/tick"
)

// PetMaps is the part of a Store that holds pets and stables.
type PetMaps struct {
	Pet     *ecs.Map[Pet]
	Stabled *ecs.Map[Stabled]
	Saddle  *ecs.Map[Saddle]
	Stray   *ecs.Map[Stray]
	Fallen  *ecs.Map[Fallen]
	Remains *ecs.Map[Remains]
	Away    *ecs.Map[Away]
}

// Pet makes an NPC a player's. While it is ridden, stabled, fallen or away it has no Position, and is otherwise unchanged.
type Pet struct {
	Owner   Serial
	Friends []Serial
	Order   Order
	Target  Serial // whom the order is about
	Loyalty uint8
	Bonded  bool
	// BondsAt is when a meal will bond it, in Unix seconds; 0 until its first.
	BondsAt int64
	// HungersAt is when it next loses loyalty.
	HungersAt tick.Count `saved:"no"`
}

var _ = builtIn(func(s *Store) {
	s.Pet = Declare(s, Declaration[Pet]{Name: "pet", Version: 1, Fields: func(f *record.Fields, v *Pet) {
		record.Int(f, "owner", &v.Owner)
		record.List(f, "friends", &v.Friends, func(f *record.Fields, friend *Serial) { record.Int(f, "serial", friend) })
		record.Int(f, "order", &v.Order)
		record.Int(f, "target", &v.Target)
		record.Int(f, "loyalty", &v.Loyalty)
		record.Bool(f, "bonded", &v.Bonded)
		record.Int(f, "bonds_at", &v.BondsAt)
	}})
})

// Order is what a pet was last told to do.
type Order uint8

// The orders.
const (
	OrderStop Order = iota
	OrderStay
	OrderFollow
	OrderGuard
	OrderCome
	OrderKill
)

// OrderNames names each Order.
var OrderNames = []string{"stop", "stay", "follow", "guard", "come", "kill"}

// Stabled marks a pet that is in the stables. An owner's pets are listed by rising ticket.
type Stabled struct{ Ticket uint32 }

var _ = builtIn(func(s *Store) {
	s.Stabled = Declare(s, Declaration[Stabled]{
		Name: "stabled", Version: 1,
		Fields: func(f *record.Fields, v *Stabled) { record.Int(f, "ticket", &v.Ticket) },
	})
})

// Saddle is on the item that a rider wears on the mount layer, and names the pet that it stands for.
type Saddle struct{ Mount Serial }

var _ = builtIn(func(s *Store) {
	s.Saddle = Declare(s, Declaration[Saddle]{
		Name: "saddle", Version: 1,
		Fields: func(f *record.Fields, v *Saddle) { record.Int(f, "mount", &v.Mount) },
	})
})

// Stray marks a former pet, which no spawn region counts. It vanishes at a time, in Unix seconds.
type Stray struct{ Until int64 }

var _ = builtIn(func(s *Store) {
	s.Stray = Declare(s, Declaration[Stray]{
		Name: "stray", Version: 1,
		Fields: func(f *record.Fields, v *Stray) { record.Int(f, "until", &v.Until) },
	})
})

// Fallen marks a bonded pet that has died, and waits outside the world for its corpse to be raised.
type Fallen struct{ Corpse Serial }

var _ = builtIn(func(s *Store) {
	s.Fallen = Declare(s, Declaration[Fallen]{
		Name: "fallen", Version: 1,
		Fields: func(f *record.Fields, v *Fallen) { record.Int(f, "corpse", &v.Corpse) },
	})
})

// Remains is on that corpse.
type Remains struct{ Pet Serial }

var _ = builtIn(func(s *Store) {
	s.Remains = Declare(s, Declaration[Remains]{
		Name: "remains", Version: 1,
		Fields: func(f *record.Fields, v *Remains) { record.Int(f, "pet", &v.Pet) },
	})
})

// Away marks a pet that has left the world with its owner, and says where it comes back.
type Away struct{ LeftAt Position }

var _ = builtIn(func(s *Store) {
	s.Away = Declare(s, Declaration[Away]{
		Name: "pet_away", Version: 1,
		Fields: func(f *record.Fields, v *Away) { record.Group(f, "left_at", &v.LeftAt, PositionFields) },
	})
})
