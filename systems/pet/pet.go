// Package pet keeps who owns which creature, and what comes of that: followers, loyalty, riding and
// travelling together. What a pet does about its orders is the scripts' business.
package pet

import (
	"slices"

	"moonstone/components"
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/tick"
	"moonstone/systems/attention"
	"moonstone/systems/carry"
	"moonstone/systems/condition"
	"moonstone/systems/factory"
	"moonstone/systems/inventory"
	"moonstone/systems/kind"
	"moonstone/systems/movement"
	"moonstone/systems/props"
	"moonstone/systems/reach"
	"moonstone/systems/skill"
	"moonstone/systems/space"
	"moonstone/systems/speech"
)

// ownerKey is the prop in which scripts find, and may set, the serial of a pet's owner.
const ownerKey = "owner"

// Config is what the system works with.
type Config struct {
	Store     *components.Store
	Kinds     *kind.Registry
	Space     *space.Space
	Clock     *tick.Clock
	Inventory *inventory.Inventory
	Factory   *factory.Factory
	Movement  *movement.System
	Condition *condition.System
	Props     *props.System
	Reach     *reach.Rules
	Carry     *carry.System
	Skills    *skill.System
	Speech    *speech.System
	// Rules is the default ones if nil.
	Rules *settings.Rules
}

// System keeps the pets.
type System struct {
	Config
	// Attention lets one of a player's pets answer for all.
	Attention attention.Guard
	owned     map[components.Serial][]ecs.Entity // by owner, and then by rising serial
	hungers   tick.Timers[ecs.Entity]
	vanishing tick.Timers[ecs.Entity]
}

// New makes the system.
func New(config Config) *System {
	if rules := config.Rules.OrDefault(); rules != config.Rules {
		// A program that gives no rules does not call Attend either, so pets that left would never be back.
		config.Rules, rules.PetsLeaveWithOwner = rules, false
	}
	return &System{Config: config, owned: map[components.Serial][]ecs.Entity{}}
}

// Restore takes up the pets of a world that has been loaded, in which a pet or an owner may be out
// of play, or back after a time out of it.
func (s *System) Restore() {
	for _, e := range s.Store.World.Query(s.Store.Stray).Entities() {
		s.scheduleVanishing(e)
	}
	for _, saddle := range s.Store.World.Query(s.Store.Saddle).Entities() {
		if mount := s.Store.Find(s.Store.Saddle.Get(saddle).Mount); !s.Store.Pet.Has(mount) && !s.Store.Item.Has(mount) {
			s.Factory.Delete(saddle)
		}
	}
	for _, e := range s.Store.World.Query(s.Store.Pet).Entities() {
		s.list(e)
		s.scheduleHunger(e, s.Store.Random.Get(e).Float64())
		switch owner := s.OwnerOf(e); {
		case owner.IsZero() && !s.Store.Shelved(s.Store.Pet.Get(e).Owner):
			s.bringBack(e)
			s.orphan(e)
		case s.Store.Fallen.Has(e):
			if s.FallenAt(s.Store.Find(s.Store.Fallen.Get(e).Corpse)) != e {
				s.Board(e)
			}
		case !owner.IsZero() && !s.Store.Position.Has(e) && !s.Store.Stabled.Has(e) && !s.Store.Away.Has(e) && s.mountOf(owner) != e:
			s.SetDown(e)
		}
		s.keepWithOwner(e)
	}
}

// Of lists a player's pets, wherever they are. The caller must not change the list.
func (s *System) Of(player ecs.Entity) []ecs.Entity { return s.owned[s.Store.SerialOf(player)] }

// OwnerOf is a pet's owner, in the world or not, and for anything else the zero Entity.
func (s *System) OwnerOf(e ecs.Entity) ecs.Entity {
	if pet := s.Store.Pet.Get(e); pet != nil {
		return s.Store.Find(pet.Owner)
	}
	return ecs.Entity{}
}

// Owns reports whether e is a pet in the world, and the player's.
func (s *System) Owns(player, e ecs.Entity) bool {
	return s.Store.Playing(player) && s.Store.Position.Has(e) && s.OwnerOf(e) == player
}

// untamable stands in for the taming of a creature that has none, and that a script has made a pet.
var untamable = template.Taming{Slots: 1}

// Taming is what it takes to keep a creature, and whether it can be tamed at all.
func (s *System) Taming(e ecs.Entity) (_ *template.Taming, tamable bool) {
	if t := s.Kinds.Mobile(e); t != nil && t.Taming != nil {
		return t.Taming, true
	}
	return &untamable, false
}

// Followers is the slots that a player's pets fill. Workers may ask.
func (s *System) Followers(player ecs.Entity) (slots int) {
	for _, e := range s.Of(player) {
		if !s.Store.Stabled.Has(e) && !s.Store.Fallen.Has(e) {
			slots += SlotsOf(s.Kinds.Mobile(e))
		}
	}
	return slots
}

// HasRoom reports whether a player could have the creature as one more follower.
func (s *System) HasRoom(player, e ecs.Entity) bool {
	return s.Followers(player)+SlotsOf(s.Kinds.Mobile(e)) <= s.Rules.Pets.FollowersMax
}

// Forget lets go of an entity that is about to be destroyed: a pet, an owner, a saddle or a corpse.
func (s *System) Forget(e ecs.Entity) {
	switch saddle := s.Store.Saddle.Get(e); {
	case saddle != nil:
		if mount := s.Store.Find(saddle.Mount); !s.OwnerOf(mount).IsZero() {
			s.SetDown(mount)
		} else if s.Store.Item.Has(mount) {
			s.returnStatuette(mount)
		}
	case !s.FallenAt(e).IsZero():
		s.Board(s.FallenAt(e))
	case s.Store.Player.Has(e):
		for _, pet := range slices.Clone(s.Of(e)) {
			s.bringBack(pet)
			s.orphan(pet)
		}
	case s.Store.Pet.Has(e):
		if owner := s.OwnerOf(e); s.mountOf(owner) == e {
			s.Store.Saddle.Remove(s.saddleOf(owner))
			s.Factory.Delete(s.saddleOf(owner))
		}
		s.unlist(e)
	}
}

func (s *System) list(e ecs.Entity) {
	owner, serial := s.Store.Pet.Get(e).Owner, s.Store.SerialOf(e)
	at, _ := slices.BinarySearchFunc(s.owned[owner], serial, func(other ecs.Entity, serial components.Serial) int {
		return int(s.Store.SerialOf(other)) - int(serial)
	})
	s.owned[owner] = slices.Insert(s.owned[owner], at, e)
	s.showFollowers(s.OwnerOf(e))
}

func (s *System) unlist(e ecs.Entity) {
	pet := s.Store.Pet.Get(e)
	if pet == nil {
		return
	}
	s.owned[pet.Owner] = slices.DeleteFunc(s.owned[pet.Owner], func(other ecs.Entity) bool { return other == e })
	if len(s.owned[pet.Owner]) == 0 {
		delete(s.owned, pet.Owner)
	}
	s.showFollowers(s.OwnerOf(e))
}

// showFollowers has a player shown the number of their followers again.
func (s *System) showFollowers(player ecs.Entity) {
	if s.Store.Playing(player) {
		s.Space.Note(player, space.Vitals)
	}
}
