package pet

import (
	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// riderProp is on a statuette that is ridden. A saddle that ends has left its rider already.
const riderProp = "ethereal.rider"

// RideEthereal mounts a player on what the tag mount_item of a statuette in the backpack names, or says why
// not. The statuette is out of the world until the saddle ends.
func (s *System) RideEthereal(player, statuette ecs.Entity) bool {
	t := s.Kinds.Item(statuette)
	if t == nil || !s.Store.Playing(player) {
		return false
	}
	switch look := s.Kinds.Catalog().Item(t.Tags[template.MountItemTag]); {
	case look == nil:
	case s.Store.IsDead(player):
		s.Speech.Tell(player, "The dead cannot ride.")
	case !s.Inventory.Within(s.Inventory.Parent(statuette), s.Factory.Backpack(player)) || s.Inventory.LockedAway(statuette):
		s.Speech.Tell(player, "That must be in your backpack.")
	case !s.saddleOf(player).IsZero():
		s.Speech.TellCliloc(player, dismountFirst, "")
	case !s.canRide(player):
		s.Speech.TellCliloc(player, wrongShape, "")
	default:
		s.Props.Impose(statuette, riderProp, float64(s.Store.SerialOf(player)))
		s.Inventory.Detach(statuette)
		s.saddleUp(player, statuette, look.Graphic, s.Store.Item.Get(statuette).Hue)
		return true
	}
	return false
}

// returnStatuette puts it in its rider's backpack, or if that is full on the ground.
func (s *System) returnStatuette(statuette ecs.Entity) {
	serial, _ := s.Props.Get(statuette, riderProp).(float64)
	rider := s.Store.Find(components.Serial(serial))
	if !s.Store.Playing(rider) { // the character is being deleted
		s.Factory.Delete(statuette)
		return
	}
	s.Props.Set(statuette, riderProp, nil)
	if pack := s.Factory.Backpack(rider); s.Inventory.Room(pack, s.Inventory.LoadOf(statuette)) == 0 {
		s.Inventory.Insert(statuette, pack)
		return
	}
	s.Inventory.PutDown(statuette, s.Store.Position.Get(rider).Place())
	s.Speech.Tell(rider, "Your backpack is full, so the statuette falls to the ground.")
}
