package pet

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/systems/reach"
)

// The client's texts.
const notBroken, notYourMount, dismountFirst, wrongShape = 501263, 501264, 1005583, 1062061

// nonRidingBodies is the bodies of the human kind that the client cannot draw on a mount: gargoyles and ghosts.
var nonRidingBodies = []uint16{402, 403, 607, 608, 666, 667, 694, 695, 970}

func (s *System) canRide(rider ecs.Entity) bool {
	body := s.Store.Mobile.Get(rider).Body
	return s.Kinds.BodyType(body) == template.BodyHuman && (!s.Rules.RidersNeedAnimation || !slices.Contains(nonRidingBodies, body))
}

// dismountIfUnfit takes a player off a mount that the player's body cannot ride.
func (s *System) dismountIfUnfit(player ecs.Entity) {
	if s.Rules.RidersNeedAnimation && s.Store.Playing(player) && !s.canRide(player) {
		if wasRiding := s.Dismount(player); wasRiding {
			s.Speech.TellCliloc(player, wrongShape, "")
		}
	}
}

// Rideable reports whether e is a living creature of a kind that can be ridden.
func (s *System) Rideable(e ecs.Entity) bool {
	return s.Kinds.Mobile(e).Saddle().Set && !s.Store.IsDead(e) && !s.IsSummoned(e)
}

func (s *System) saddleOf(rider ecs.Entity) ecs.Entity {
	return s.Inventory.Worn(rider, template.LayerMount)
}

// mountOf is the pet that a player rides, or the zero Entity.
func (s *System) mountOf(rider ecs.Entity) ecs.Entity {
	if saddle := s.Store.Saddle.Get(s.saddleOf(rider)); saddle != nil {
		return s.Store.Find(saddle.Mount)
	}
	return ecs.Entity{}
}

// Ride answers a double click on a mobile, and reports whether that was a matter of riding: a click on
// a mount climbs on, and a rider's click on themselves climbs off.
func (s *System) Ride(player, e ecs.Entity) bool {
	if e == player {
		return s.Dismount(player)
	}
	if !s.Rideable(e) {
		return false
	}
	switch verdict := s.Reach.Check(player, e, reach.Arm); {
	case s.Store.IsDead(player):
	case verdict != reach.Granted:
		verdict.Explain(player, s.Speech)
	case !s.saddleOf(player).IsZero():
		s.Speech.TellCliloc(player, dismountFirst, "")
	case !s.canRide(player):
		s.Speech.TellCliloc(player, wrongShape, "")
	case !s.Store.Pet.Has(e):
		s.Speech.TellCliloc(player, notBroken, "")
	case !s.Owns(player, e):
		s.Speech.TellCliloc(player, notYourMount, "")
	default:
		s.mount(player, e)
	}
	return true
}

// mount takes the pet out of the world, and shows an item of no template in its place.
func (s *System) mount(player, e ecs.Entity) {
	s.saddleUp(player, e, s.Kinds.Mobile(e).Saddle().Value, s.Store.Mobile.Get(e).Hue)
	s.Space.Take(e)
}

func (s *System) saddleUp(player, e ecs.Entity, graphic int, hue uint16) {
	saddle := s.Store.CreateItem(s.Store.Saddle)
	s.Store.Item.Set(saddle, components.Item{Graphic: uint16(graphic), Hue: hue, Amount: 1})
	s.Store.Saddle.Set(saddle, components.Saddle{Mount: s.Store.SerialOf(e)})
	s.Inventory.Wear(saddle, player, template.LayerMount)
}

// Dismount takes a rider off a pet, and reports false for anyone else. However a saddle ends, Forget
// brings the pet back.
func (s *System) Dismount(rider ecs.Entity) bool {
	saddle := s.saddleOf(rider)
	riding := s.Store.Saddle.Has(saddle)
	if riding {
		s.Factory.Delete(saddle)
	}
	return riding
}
