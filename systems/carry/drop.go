package carry

import (
	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/hook"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
)

// The client's texts for a refusal.
const (
	tooMany, tooHeavy   = 1080017, 1080016
	tooWeak, layerTaken = 500213, 1071936
)

const cannotGoThere = "That cannot be put there."

// spotMax is the farthest from a window's corner that an item lies. A spot past it is the server's to choose.
const spotMax = 511

// landing is where a dropped item ends: in a container, or else at a place. In either it may join a stack.
type landing struct {
	container, stack ecs.Entity
	place            geo.Place
}

// DropAt puts the held item on the ground. The height is the server's to choose.
func (s *System) DropAt(player, item ecs.Entity, tile geo.Point) {
	s.release(player, item, func() string {
		s.drop(player, item, geo.Point{}, func() (landing, bool) { return s.onGround(player, tile) })
		return cannotGoThere
	})
}

// DropOnto puts the held item into a container, at a spot in its window, or onto a stack, or hands it
// to a mobile.
func (s *System) DropOnto(player, item, target ecs.Entity, spot geo.Point) {
	s.release(player, item, func() string {
		if target != player && s.Store.Mobile.Has(target) {
			return s.offer(player, item, target)
		}
		if target == player {
			target = s.Factory.Backpack(player)
		}
		if !s.Store.Item.Has(target) {
			return cannotGoThere
		}
		if !s.Kinds.Traits(target).Container {
			if s.holds(player, item) && s.handles(player, target) == reach.Granted && s.TakesDrop.Ask(Drop{player, item, target}) {
				return cannotGoThere
			}
			spot = geo.Point{X: -1}
		}
		s.drop(player, item, spot, func() (landing, bool) { return s.onItem(player, item, target, isSpot(spot)) })
		return cannotGoThere
	})
}

func isSpot(p geo.Point) bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= spotMax }

func (s *System) drop(player, item ecs.Entity, spot geo.Point, find func() (landing, bool)) {
	asked, ok := find()
	if !ok || !s.holds(player, item) {
		return
	}
	if asked.container.IsZero() && asked.stack.IsZero() {
		if why := s.RefusesGround.Ask(Handling{player, item, asked.place}); why != "" {
			s.Speech.Tell(player, why)
			return
		}
	}
	// Each hook may take the item off the cursor.
	if refused := s.hookRefuses(item, hook.CanDrop, player); refused || !s.holds(player, item) {
		return
	}
	if answer := s.Scripts.Ask(asked.container, hook.CanInsert, s.Store.SerialOf(player), s.Store.SerialOf(item)); answer == hook.No || !s.holds(player, item) {
		return
	}
	to, ok := find()
	if !ok || to.container != asked.container {
		return
	}
	s.reserveUnequip(item)()
	s.reserve(item, hook.Drop, player)()
	switch {
	case !to.stack.IsZero():
		s.Factory.Merge(item, to.stack)
		if at := s.Store.Position.Get(to.stack); at != nil {
			s.Inventory.PutDown(to.stack, at.Place()) // its decay starts again
		}
	case to.container.IsZero():
		s.Inventory.PutDown(item, to.place)
	case isSpot(spot):
		s.Inventory.Attach(item, to.container, components.Contained{X: uint16(spot.X), Y: uint16(spot.Y)})
	default:
		s.Inventory.Insert(item, to.container)
	}
	if style := s.Kinds.WindowOf(to.container); style != nil && style.DropSound.Set {
		s.Speech.PlaySound(s.Store.Position.Get(player).Place(), uint16(style.DropSound.Value))
	}
	s.Inventory.Notify(putting(player, item, to.container))
}

// onItem finds the landing of an item dropped on another. On one that neither holds it nor stacks
// with it, it lands alongside.
func (s *System) onItem(player, item, target ecs.Entity, aimed bool) (to landing, ok bool) {
	if verdict := s.handles(player, target); verdict != reach.Granted {
		verdict.Explain(player, s.Speech)
		return to, false
	}
	if s.Kinds.Traits(target).Container {
		to.container = target
		for _, other := range s.Inventory.Contents(target) {
			if !aimed && s.Inventory.Stacks(item, other) {
				to.stack = other
				break
			}
		}
	} else if to.container = s.Inventory.Parent(target); s.Inventory.Stacks(item, target) {
		to.stack = target
	}
	switch {
	case s.Store.Mobile.Has(to.container):
		return to, false
	case !to.container.IsZero():
		return to, s.Reach.Admits(putting(player, item, to.container), s.Speech) && s.hasRoom(player, to.container, s.loadOf(item, !to.stack.IsZero()))
	case to.stack.IsZero():
		return s.onGround(player, s.Store.Position.Get(target).Point())
	}
	return to, true
}

func putting(player, item, container ecs.Entity) inventory.Access {
	return inventory.Access{Act: inventory.Put, Player: player, Container: container, Item: item}
}

// hasRoom reports whether a container takes a load, and if not tells the player why.
func (s *System) hasRoom(player, container ecs.Entity, load inventory.Load) bool {
	switch s.Inventory.Room(container, load) {
	case inventory.Fits:
		return true
	case inventory.TooHeavy:
		s.Speech.TellCliloc(player, tooHeavy, "")
	default:
		s.Speech.TellCliloc(player, tooMany, "")
	}
	return false
}

// offer lets a mobile's script take the held item. What it takes is taken whatever it answers, and
// what it leaves goes back.
func (s *System) offer(player, item, mobile ecs.Entity) (refusal string) {
	check := func() (ok bool) {
		if !s.holds(player, item) {
			return false
		}
		verdict := s.handles(player, mobile)
		verdict.Explain(player, s.Speech)
		return verdict == reach.Granted
	}
	if ok := check(); !ok {
		return cannotGoThere
	}
	if container := s.Receives.Ask(Drop{player, item, mobile}); !container.IsZero() {
		s.drop(player, item, geo.Point{X: -1}, func() (landing, bool) { return s.onItem(player, item, container, false) })
		return cannotGoThere
	}
	if refused := !s.holds(player, item) || s.hookRefuses(item, hook.CanDrop, player); refused {
		return cannotGoThere
	}
	if ok := check(); !ok { // the hook may have changed anything
		return cannotGoThere
	}
	s.offered = item
	name := s.Kinds.Name(mobile)
	answer := s.Scripts.Ask(mobile, hook.DragDrop, s.Store.SerialOf(player), s.Store.SerialOf(item))
	s.offered = ecs.Entity{}
	if answer == hook.Yes || answer == hook.Waits || s.Store.Player.Has(mobile) { // trade between players has its own words
		return ""
	}
	return "You offer it to " + name + ", who does not take it."
}
