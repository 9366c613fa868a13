package houses

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/door"
	"moonstone/systems/factory"
	"moonstone/systems/speech"
)

// The templates that houses are made of.
const houseID, signID, keyID, crateID = "house", "house_sign", "house_key", "moving_crate"

// nameMax is the most characters on a sign.
const nameMax = 40

// blueprint is a kind of house. Its points are offsets from the origin of its shape.
type blueprint struct {
	deed, name         string
	multi              uint16
	lockdowns, secures int
	sign               geo.Point
	doors              []doorway
}

type doorway struct {
	at      geo.Point
	graphic uint16
	hasLock bool
}

// kindOf is blank for a house whose kind is no longer defined: that one keeps what it has, and takes no more.
func (s *System) kindOf(h *house) *blueprint {
	if b := s.kinds[h.Kind]; b != nil {
		return b
	}
	return &blueprint{name: "house"}
}

func (s *System) template(id string) *template.Item { return s.Kinds.Catalog().Item(id) }

func (s *System) create(t *template.Item) ecs.Entity {
	return s.Factory.Item(template.Pile{Item: t, Hue: t.Hue.Min})
}

// refusesAnother is why a player's account may not have so many more houses.
func (s *System) refusesAnother(player ecs.Entity, more int) string {
	switch most := s.Rules.Houses.PerAccount; {
	case s.isStaff(player) || len(s.owned[s.accountOf(player)])+more <= most:
		return ""
	case most == 0:
		return "Players may not own houses on this shard."
	case most == 1:
		return "An account may own only one house."
	default:
		return fmt.Sprintf("An account may own only %d houses.", most)
	}
}

// refusesDeed is why a player may not use a deed, wherever the house is to stand.
func (s *System) refusesDeed(player, deed ecs.Entity) string {
	t := s.Kinds.Item(deed)
	switch {
	case t == nil || s.kinds[t.ID] == nil:
		return "That is no deed to a house."
	case !s.Store.Playing(player) || s.Reach.IsGhost(player):
		return "Only the living can build."
	case !s.Inventory.Within(deed, s.Factory.Backpack(player)) || s.Inventory.LockedAway(deed):
		return "The deed must be in your backpack."
	}
	return s.refusesAnother(player, 1)
}

// place uses up a player's deed for a house with its origin on a tile, or changes nothing.
func (s *System) place(player, deed ecs.Entity, tile geo.Place) (e ecs.Entity, refusal string) {
	if why := s.refusesDeed(player, deed); why != "" {
		return e, why
	}
	b := s.kinds[s.Kinds.Item(deed).ID]
	if why := s.refusesSite(b, tile); why != "" {
		return e, why
	}
	payment := s.Factory.Transfer()
	if payment.Consume(deed, 1); payment.Commit() != factory.Done {
		return e, "Put the deed down first."
	}
	e = s.build(b, player, s.grounded(tile))
	s.giveKey(e, player)
	s.log.Info().Uint32("house", uint32(s.Store.SerialOf(e))).Str("kind", b.deed).Str("owner", s.Kinds.Name(player)).Msg("a house was placed")
	s.onPlace.Emit(e)
	return e, ""
}

func (s *System) build(b *blueprint, owner ecs.Entity, origin geo.Place) ecs.Entity {
	e := s.create(s.template(houseID))
	h := house{Kind: b.deed, Account: s.accountOf(owner), Owner: owner, Site: components.PositionAt(origin, geo.North), Multi: b.multi, BuiltAt: s.now()}
	s.Space.Reshape(e, components.Structure{Multi: b.multi})
	s.Inventory.PutDown(e, origin)
	h.Sign, h.Doors = s.create(s.template(signID)), s.hangDoors(b, e, origin)
	s.fittings.Set(h.Sign, fitting{House: e})
	s.Inventory.PutDown(h.Sign, s.offset(origin, b.sign))
	s.houses.Set(e, h)
	list(s.owned, h.Account, e)
	s.fitLocks(e)
	s.refresh(e)

	// What was on the site is not the builder's to keep.
	if items := s.itemsIn(&h); len(items) > 0 {
		outside := s.doorstep(e)
		for _, item := range items {
			s.Inventory.PutDown(item, outside)
		}
	}
	for _, mobile := range s.mobilesIn(&h) {
		s.putOut(e, mobile, "You step aside for a new house.")
	}
	return e
}

// offset is the origin itself if it would be outside the world.
func (s *System) offset(origin geo.Place, by geo.Point) geo.Place {
	to := geo.Place{Point: geo.Point{X: origin.X + by.X, Y: origin.Y + by.Y, Z: origin.Z + by.Z}, Facet: origin.Facet}
	if !s.Space.Contains(to) {
		return origin
	}
	return to
}

func (s *System) hangDoors(b *blueprint, e ecs.Entity, origin geo.Place) (doors []ecs.Entity) {
	for _, d := range b.doors {
		leaf := s.create(s.template(template.DoorID))
		s.fittings.Set(leaf, fitting{House: e, HasLock: d.hasLock})
		s.Doors.Hang(leaf, s.offset(origin, d.at), d.graphic)
		doors = append(doors, leaf)
	}
	for _, leaf := range doors {
		if other := s.Doors.Opposite(leaf); !other.IsZero() {
			s.Props.Impose(leaf, door.LinkProp, float64(s.Store.SerialOf(other)))
		}
	}
	return doors
}

// nameOf is what the sign says, or else the kind.
func (s *System) nameOf(h *house) string {
	if name := s.Store.Name.Get(h.Sign); name != nil {
		return string(*name)
	}
	return s.kindOf(h).name
}

func (s *System) rename(e, player ecs.Entity, name string) string {
	if why := s.refusesOrder(e, player, CoOwner); why != "" {
		return why
	}
	const bytesMax = nameMax * utf8.UTFMax
	name = strings.TrimSpace(strings.Map(speech.Printable, name[:min(len(name), bytesMax+1)]))
	switch sign, banned := s.houses.Get(e).Sign, s.RefusesName(player, name); {
	case name == "" || utf8.RuneCountInString(name) > nameMax:
		return fmt.Sprintf("A house's name has from 1 to %d characters.", nameMax)
	case banned != "":
		return banned
	case !s.Store.Item.Has(sign):
		return "The house has lost its sign."
	default:
		s.Store.Name.Set(sign, components.Name(strings.Clone(name)))
		s.Inventory.Restyle(sign)
	}
	return ""
}
