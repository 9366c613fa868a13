package houses

import (
	"slices"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/engine/tick"
	"moonstone/internal/features/structures"
	"moonstone/internal/features/trading"
	"moonstone/systems/door"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/law"
	"moonstone/systems/movement"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/region"
	"moonstone/systems/roster"
	"moonstone/systems/space"
	"moonstone/systems/speech"
	"moonstone/systems/travel"
)

// floorMax is how far above the ground the lowest floor of a house may be. What is higher only overhangs.
const floorMax = 8

type uses struct {
	Rules      *settings.Rules
	Store      *components.Store
	Kinds      *kind.Registry
	Space      *space.Space
	Clock      *tick.Clock
	Inventory  *inventory.Inventory
	Factory    *factory.Factory
	Props      *props.System
	Reach      *reach.Rules
	Doors      *door.System
	Speech     *speech.System
	Movement   *movement.System
	Travel     *travel.System
	Roster     *roster.Roster
	Regions    *region.Index
	Law        *law.System
	Structures *structures.System
	Trading    *trading.System
}

// System keeps the houses. A house is named by the entity of its structure. An order that a player gives
// answers with the words of its refusal, or with none.
type System struct {
	// OnDemolish comes before anything is moved. What a listener puts down in the house is packed with the rest.
	OnDemolish event.Signal[Demolition]
	// OnTransfer follows a change of owner.
	OnTransfer event.Signal[Transfer]

	onPlace  event.Signal[ecs.Entity]
	onSign   event.Signal[caller]
	onSpeech event.Signal[speech.Spoken]

	uses
	maps
	log   zerolog.Logger
	kinds map[string]*blueprint
	stake *trading.Stake

	pets, fightingPets *ecs.Query

	owned, waiting map[uint64][]ecs.Entity // each account's houses, and its stored crates
	deadlines      tick.Timers[ecs.Entity] // by Unix seconds
	queued         map[ecs.Entity]*tick.Timer[ecs.Entity]
	arrivals       []ecs.Entity // who have logged in, and have crates waiting
}

// caller is a player at a house.
type caller struct{ house, player ecs.Entity }

// At is the house that a place is in or on, its steps included, or the zero Entity. Workers may ask.
func (s *System) At(place geo.Place) ecs.Entity {
	if len(s.owned) == 0 {
		return ecs.Entity{}
	}
	e := s.Structures.At(place)
	if h := s.houses.Get(e); h != nil && s.holds(h, place.Point) {
		return e
	}
	return ecs.Entity{}
}

// of is the house in which a mobile stands or an item lies, or the zero Entity.
func (s *System) of(e ecs.Entity) ecs.Entity {
	if at := s.Store.Position.Get(e); at != nil {
		return s.At(at.Place())
	}
	return ecs.Entity{}
}

// holds leaves out the open ground under eaves, and under the bracket of a sign.
func (s *System) holds(h *house, p geo.Point) bool {
	return slices.ContainsFunc(s.partsAt(h, p), func(part terrain.Part) bool {
		return int(h.Site.Z)+int(part.Z) <= p.Z+floorMax && s.tileOf(h, part).Flags&(terrain.Surface|terrain.Impassable) != 0
	})
}

func (s *System) tileOf(h *house, part terrain.Part) *terrain.ItemInfo {
	return s.Space.Facet(h.Site.Facet).Terrain.Tiles().Item(part.Graphic)
}

func (s *System) partsAt(h *house, p geo.Point) []terrain.Part {
	if shape := s.Space.Shape(h.Multi); shape != nil {
		return shape.At(p.X-int(h.Site.X), p.Y-int(h.Site.Y))
	}
	return nil
}

// bounds is the tiles around all of a house.
func (s *System) bounds(h *house) geo.Rect {
	if shape := s.Space.Shape(h.Multi); shape != nil {
		return boundsAt(shape, h.Site.Point())
	}
	return geo.Around(h.Site.Point(), 0)
}

func boundsAt(shape *terrain.Shape, origin geo.Point) geo.Rect {
	b := shape.Bounds()
	return geo.Rect{X1: origin.X + b.X1, Y1: origin.Y + b.Y1, X2: origin.X + b.X2, Y2: origin.Y + b.Y2}
}

// itemsIn lists what lies in a house, without its sign, its doors and any structure.
func (s *System) itemsIn(h *house) (items []ecs.Entity) {
	for _, entry := range s.Space.Facet(h.Site.Facet).Items.Inside(nil, s.bounds(h)) {
		if e := entry.Entity; s.holds(h, entry.Point()) && !s.fittings.Has(e) && !s.Store.Structure.Has(e) {
			items = append(items, e)
		}
	}
	return items
}

func (s *System) mobilesIn(h *house) (mobiles []ecs.Entity) {
	facet, area := s.Space.Facet(h.Site.Facet), s.bounds(h)
	for _, entry := range facet.NPCs.Inside(facet.Players.Inside(nil, area), area) {
		if s.holds(h, entry.Point()) {
			mobiles = append(mobiles, entry.Entity)
		}
	}
	return mobiles
}

// IsPublic reports whether a house lets strangers in.
func (s *System) IsPublic(e ecs.Entity) bool { return components.ValueOf(s.houses, e).Public }

// Owner is the character who owns a house. If that one has been deleted it is another of the account, or the zero Entity.
func (s *System) Owner(e ecs.Entity) ecs.Entity {
	h := s.houses.Get(e)
	if h == nil {
		return ecs.Entity{}
	}
	if s.Store.Player.Has(h.Owner) {
		return h.Owner
	}
	for _, character := range s.Roster.Of(h.Account) {
		if !character.IsZero() {
			return character
		}
	}
	return ecs.Entity{}
}

func (s *System) accountOf(player ecs.Entity) uint64 { return s.Store.Player.Get(player).AccountID }

func (s *System) now() int64 { return s.Clock.Time().Unix() }

func (s *System) restore() {
	for _, e := range s.Store.World.Query(s.houses).Entities() {
		list(s.owned, s.houses.Get(e).Account, e)
		s.schedule(e)
	}
	for _, crate := range s.Store.World.Query(s.stored).Entities() {
		list(s.waiting, s.stored.Get(crate).Account, crate)
	}
}

func list(index map[uint64][]ecs.Entity, account uint64, e ecs.Entity) {
	index[account] = append(index[account], e)
}

func unlist(index map[uint64][]ecs.Entity, account uint64, e ecs.Entity) {
	if index[account] = slices.DeleteFunc(index[account], func(other ecs.Entity) bool { return other == e }); len(index[account]) == 0 {
		delete(index, account)
	}
}

func (s *System) hear(said speech.Spoken) {
	if !s.of(said.Player).IsZero() {
		s.onSpeech.Emit(said)
	}
}
