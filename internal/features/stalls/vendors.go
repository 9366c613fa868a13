package stalls

import (
	"fmt"
	"slices"

	"github.com/rs/zerolog"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
	"moonstone/engine/tick"
	"moonstone/internal/features/houses"
	"moonstone/systems/bank"
	"moonstone/systems/carry"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/reach"
	"moonstone/systems/speech"
	"moonstone/systems/window"
)

// Refusal says to a player why something was not done. It is empty if it was.
type Refusal string

const noVendor Refusal = "That vendor has gone."

func refuse(format string, args ...any) Refusal { return Refusal(fmt.Sprintf(format, args...)) }

// Dealing is what passes between a vendor and a player. Item and Gold may be zero.
type Dealing struct {
	Vendor, Player, Item ecs.Entity
	Gold                 int
}

// Reason is why a vendor closes.
type Reason string

// The reasons.
const (
	Dismissed    Reason = "dismissed"
	Evicted      Reason = "evicted"
	Unpaid       Reason = "unpaid"
	Demolished   Reason = "demolished"
	Transferred  Reason = "transferred"
	OwnerDeleted Reason = "owner_deleted"
	Deleted      Reason = "deleted"
)

var farewells = map[Reason]string{
	Dismissed: "was dismissed", Evicted: "was turned out of the house", Unpaid: "has left, as its fee was not paid",
	Demolished: "has left, as the house is gone", Transferred: "has left, as the house has changed hands",
	OwnerDeleted: "has left with its owner", Deleted: "was removed",
}

// Closing is a vendor that is about to go.
type Closing struct {
	Vendor ecs.Entity
	Why    Reason
}

// System runs the vendors.
type System struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Reach     *reach.Rules
	Windows   *window.System
	Carry     *carry.System
	Bank      *bank.System
	Speech    *speech.System
	Houses    *houses.System
	Rules     *settings.Rules

	// BeforeSale forbids a sale, by an answer of true.
	BeforeSale event.Question[Dealing, bool]
	// OnUse tells of a player who turns to a vendor or to one of its items, and OnStock of an item that its owner has put in.
	OnUse, OnStock event.Signal[Dealing]
	// OnPlace, OnSale and OnFee follow what they name. A fee has no Player.
	OnPlace, OnSale, OnFee event.Signal[Dealing]
	// OnClose comes before the stock is packed.
	OnClose event.Signal[Closing]

	log     zerolog.Logger
	vendors *ecs.Map[vendor]
	all     *ecs.Query
	byHouse map[ecs.Entity][]ecs.Entity
	fees    tick.Timers[ecs.Entity] // by Unix seconds
	queued  map[ecs.Entity]*tick.Timer[ecs.Entity]
	leaving []ecs.Entity
	// dealing lets a transfer of this package's own move the stock.
	dealing bool
}

func (s *System) restore() {
	for _, e := range s.all.Entities() {
		s.index(e)
	}
}

func (s *System) houseOf(e ecs.Entity) ecs.Entity { return s.Store.Find(s.vendors.Get(e).House) }

func (s *System) index(e ecs.Entity) {
	s.byHouse[s.houseOf(e)] = append(s.byHouse[s.houseOf(e)], e)
	s.schedule(e)
}

// Owns reports whether a player is of the account that a vendor works for.
func (s *System) Owns(e, player ecs.Entity) bool {
	v, p := s.vendors.Get(e), s.Store.Player.Get(player)
	return v != nil && p != nil && v.Account == p.AccountID
}

// Place makes a vendor where a player stands, and uses up the contract, if there is one.
func (s *System) Place(player ecs.Entity, t *template.Mobile, contract ecs.Entity) (ecs.Entity, Refusal) {
	if why := s.checkSite(player); why != "" {
		return ecs.Entity{}, why
	}
	if !contract.IsZero() && (!s.Inventory.Within(contract, s.Factory.Backpack(player)) || !s.Carry.Consume(contract, 1)) {
		return ecs.Entity{}, "The contract must be in your backpack."
	}
	at := s.Store.Position.Get(player).Place()
	e := s.Factory.NPC(t, at, s.vendors)
	s.Store.Name.Set(s.pack(e), components.Name(s.Kinds.Name(e)+"'s wares"))
	s.vendors.Set(e, vendor{
		Owner: s.Store.SerialOf(player), Account: s.Store.Player.Get(player).AccountID, House: s.Store.SerialOf(s.Houses.At(at)),
		DueAt: s.Clock.Time().Add(s.Rules.PlayerVendors.PrepaidHours.Duration()).Unix(),
	})
	s.index(e)
	s.OnPlace.Emit(Dealing{Vendor: e, Player: player})
	return e, ""
}

func (s *System) checkSite(player ecs.Entity) Refusal {
	if !s.Store.Playing(player) || s.Reach.IsGhost(player) {
		return "Only the living can hire a vendor."
	}
	at := s.Store.Position.Get(player).Place()
	house, box := s.Houses.At(at), s.Factory.BankBox(player)
	switch {
	case s.Houses.RankOf(house, player) < houses.CoOwner:
		return "Stand in a house that you own or co-own, where the vendor is to stand."
	case len(s.byHouse[house]) >= s.Rules.PlayerVendors.PerHouseMax:
		return refuse("A house has at most %d vendors.", s.Rules.PlayerVendors.PerHouseMax)
	case slices.ContainsFunc(s.byHouse[house], func(e ecs.Entity) bool { return s.Store.Position.Get(e).Place() == at }):
		return "A vendor stands here already."
	case s.Inventory.LoadIn(box).Items > s.Inventory.LimitsOf(box).Items: // or unpaid vendors would fill it without end
		return "No vendor will work for you while your bank box is overfull."
	}
	return ""
}

// Dismiss ends the service of an empty vendor, whose gold goes to the player's bank box.
func (s *System) Dismiss(e, player ecs.Entity) Refusal {
	if why := s.checkOwner(e, player); why != "" {
		return why
	}
	if len(s.Inventory.Contents(s.pack(e))) > 0 {
		return "Take back your goods first."
	}
	if s.Till(e) > 0 {
		if why := s.Collect(e, player); why != "" {
			return why
		}
	}
	s.Close(e, Dismissed)
	return ""
}

// MayEvict reports whether a player is staff, or owns the house that a vendor is in. The vendor's own owner has Dismiss.
func (s *System) MayEvict(e, player ecs.Entity) bool {
	return s.vendors.Has(e) && s.Store.Playing(player) &&
		(s.Reach.IsStaff(player) || !s.Owns(e, player) && s.Houses.RankOf(s.houseOf(e), player) == houses.Owner)
}

// Close ends a vendor's service, and has its stock and its gold kept for its owner's account. The NPC goes at the end of the tick.
func (s *System) Close(e ecs.Entity, why Reason) {
	if !s.vendors.Has(e) {
		return
	}
	s.OnClose.Emit(Closing{e, why})
	v, house, pack := *s.vendors.Get(e), s.houseOf(e), s.pack(e)
	if s.byHouse[house] = slices.DeleteFunc(s.byHouse[house], func(other ecs.Entity) bool { return other == e }); len(s.byHouse[house]) == 0 {
		delete(s.byHouse, house)
	}
	s.unschedule(e)
	s.vendors.Remove(e)
	s.leaving = append(s.leaving, e)

	t := s.Factory.Transfer()
	t.Force()
	s.Bank.PlanGold(t, pack, v.Till)
	paid, goods := t.Commit() == factory.Done, s.Inventory.Contents(pack)
	s.log.Info().Uint32("vendor", uint32(s.Store.SerialOf(e))).Uint64("account", v.Account).Str("why", string(why)).
		Int("items", len(goods)).Int("gold", v.Till).Bool("paid", paid).Msg("a player's vendor closed, and what it held is kept for its owner")
	s.Houses.KeepFor(v.Account, fmt.Sprintf("Your vendor %s %s.", s.Kinds.Name(e), farewells[why]), goods...)
}

func (s *System) closeAll(house ecs.Entity, why Reason) {
	for _, e := range slices.Clone(s.byHouse[house]) {
		s.Close(e, why)
	}
}

// forget saves the stock of a vendor that staff or a script deletes, or whose owner is deleted.
func (s *System) forget(e ecs.Entity) {
	if !s.Store.Player.Has(e) {
		s.Close(e, Deleted)
		return
	}
	for _, other := range s.all.Entities() {
		if s.vendors.Get(other).Owner == s.Store.SerialOf(e) {
			s.Close(other, OwnerDeleted)
		}
	}
}

// sendAway waits for the scripts to be done, since one of them may be the vendor's own.
func (s *System) sendAway() {
	for _, e := range s.leaving {
		s.Factory.Delete(e)
	}
	s.leaving = nil
}
