// Package components is the world's data: plain structs, a file per subject, and the [Store] that
// holds them. The rules that change them are in the systems.
package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/prefetch"
	"moonstone/engine/random"
)

// Store is an ECS world with a map for each built-in component.
type Store struct {
	World   *ecs.World
	Symbols Symbols

	// Every mobile, item and record has these three.
	Serial *ecs.Map[Serial]
	Random *ecs.Map[random.Stream]
	Trace  *ecs.Map[Trace]

	Position *ecs.Map[Position]
	Name     *ecs.Map[Name]
	Props    *ecs.Map[Props]
	Spawned  *ecs.Map[Spawned]
	Ratings  *ecs.Map[Ratings]
	Record   *ecs.Map[Record]

	Mobile    *ecs.Map[Mobile]
	Stats     *ecs.Map[Stats]
	StatShift *ecs.Map[StatShift]
	Skills    *ecs.Map[Skills]
	Player    *ecs.Map[Player]
	Mind      *ecs.Map[Mind]
	Home      *ecs.Map[Home]
	Route     *ecs.Map[Route]

	ItemMaps
	DecorationMaps
	TravelMaps
	StatusMaps
	BehaviourMaps
	CustomMaps
	PetMaps
	TradeMaps
	CombatMaps

	seed           uint64
	mobiles, items serialTable
	records        serialTable
	saved          []*Saved
	stacking       map[ecs.Component]*stacking
}

// NewStore makes an empty world whose entities draw their randomness from seed.
func NewStore(seed uint64) *Store {
	s := &Store{
		World:      ecs.NewWorld(),
		CustomMaps: CustomMaps{customs: map[string]*Custom{}, usage: &CustomUsage{}},
		seed:       seed,
		mobiles:    serialTable{first: firstMobile, last: firstItem - 1},
		items:      serialTable{first: firstItem, last: FirstPhantom - 1},
		records:    serialTable{first: firstRecord, last: lastRecord},
		stacking:   map[ecs.Component]*stacking{},
	}
	for _, declare := range builtIns {
		declare(s)
	}
	return s
}

// CreateMobile makes an entity with a mobile's serial, its own random stream, and zeroed
// components: those of every mobile and the given ones.
func (s *Store) CreateMobile(with ...ecs.Component) ecs.Entity {
	return s.Recreate(s.mobiles.nextFree(), with)
}

// CreateItem is CreateMobile for an item.
func (s *Store) CreateItem(with ...ecs.Component) ecs.Entity {
	return s.Recreate(s.items.nextFree(), with)
}

// Recreate is CreateMobile, CreateItem or CreateRecord under a given serial, which must be valid and free.
func (s *Store) Recreate(serial Serial, with []ecs.Component) ecs.Entity {
	var room [16]ecs.Component
	all := append(append(room[:0], s.Serial, s.Random, s.Trace), with...)
	if serial.IsItem() {
		all = append(all, s.Item)
	} else if !serial.IsRecord() {
		all = append(all, s.Mobile, s.Stats)
	}
	e := s.World.Create(all...)
	s.tableFor(serial).set(serial, e)
	s.Serial.Set(e, serial)
	s.Random.Set(e, random.New(s.seed, uint64(serial)))
	return e
}

// Shelve is Destroy for an entity that lives on in the saved world: no other is given its serial.
func (s *Store) Shelve(e ecs.Entity) {
	serial := s.SerialOf(e)
	s.tableFor(serial).reserve(serial)
	s.Destroy(e)
}

// Issued is the latest serial of each range.
func (s *Store) Issued() Issued {
	return Issued{s.mobiles.latest(), s.items.latest(), s.records.latest()}
}

// SetIssued has new serials follow the given ones.
func (s *Store) SetIssued(issued Issued) {
	s.mobiles.issued, s.items.issued, s.records.issued = issued.Mobile, issued.Item, issued.Record
}

// Destroy ends e and retires its serial. Whatever refers to e must have let go first.
func (s *Store) Destroy(e ecs.Entity) {
	if serial := s.SerialOf(e); serial != 0 {
		s.tableFor(serial).clear(serial)
	}
	s.World.Destroy(e)
}

// Find is the mobile or the item with that serial, or the zero Entity.
func (s *Store) Find(serial Serial) ecs.Entity {
	if serial >= firstItem {
		return s.items.get(serial)
	}
	return s.mobiles.get(serial)
}

// Warm asks the processor to fetch what nearly any think of the NPCs will read.
func (s *Store) Warm(npcs []ecs.Entity) {
	for _, npc := range npcs {
		prefetch.At(s.Serial.Get(npc))
		prefetch.At(s.Mobile.Get(npc))
		prefetch.At(s.Mind.Get(npc))
		prefetch.At(s.Props.Get(npc))
	}
	for _, npc := range npcs {
		prefetch.At(s.mobiles.entry(s.SerialOf(npc)))
	}
}

// SerialOf is e's serial, or 0 if e is dead.
func (s *Store) SerialOf(e ecs.Entity) Serial {
	if serial := s.Serial.Get(e); serial != nil {
		return *serial
	}
	return 0
}

func (s *Store) tableFor(serial Serial) *serialTable {
	if serial.IsItem() {
		return &s.items
	}
	if serial.IsRecord() {
		return &s.records
	}
	return &s.mobiles
}
