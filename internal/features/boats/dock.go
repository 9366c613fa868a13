package boats

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/systems/inventory"
	"moonstone/systems/reach"
)

// docking is a boat that has become its deed again. The player is zero unless one did it.
type docking struct {
	deed, player ecs.Entity
	boat         components.Serial
}

// deedOf is the zero Entity if that has been deleted.
func (s *System) deedOf(hull ecs.Entity) (deed ecs.Entity) {
	if contents := s.Inventory.Contents(hull); len(contents) > 0 {
		deed = contents[0]
	}
	return deed
}

// dryDock gives a player the deed of a boat that is empty, and takes the player's keys to it.
func (s *System) dryDock(hull ecs.Entity, p *pose, player ecs.Entity) cause {
	riders, deed, pack := s.riders(nil, p), s.deedOf(hull), s.Factory.Backpack(player)
	switch {
	case slices.ContainsFunc(riders, s.Store.Mobile.Has):
		return byCrew
	case len(riders) > 0:
		return byDeck
	case len(s.Inventory.Contents(s.fitting(hull, hold))) > 0:
		return byCargo
	case deed.IsZero():
		return byDeed
	case s.Inventory.Room(pack, s.Inventory.LoadOf(deed)) != inventory.Fits:
		return byNoRoom
	}
	s.boats.Edit(hull).Harbour = *s.Store.Position.Get(player)
	s.Inventory.Insert(deed, pack)
	s.dismantle(hull, p, docking{deed: deed, player: player})
	return none
}

// layUp takes a boat off the water whatever is aboard. Its deed and all its items go to its owner's bank.
func (s *System) layUp(hull ecs.Entity, p *pose) {
	s.dismantle(hull, p, docking{deed: s.deedOf(hull)})
}

func (s *System) dismantle(hull ecs.Entity, p *pose, d docking) {
	d.boat = s.Store.SerialOf(hull)
	s.takeKeys(hull, d.player)
	s.clear(hull, p)
	s.Factory.Delete(hull)
	s.onDryDock.Emit(d)
}

// wreck keeps what is aboard a hull that staff or a script delete.
func (s *System) wreck(hull ecs.Entity) {
	if p, afloat := s.poseOf(hull); afloat {
		s.clear(hull, &p)
	}
}

// clear leaves a bare hull that is no boat: its mobiles go to its harbour, and its items to its owner.
func (s *System) clear(hull ecs.Entity, p *pose) {
	var items []ecs.Entity
	harbour := s.harbour(hull)
	s.sleepers[hull] = append(s.sleepers[hull], s.dozing...) // any who are not aboard are passed over
	s.moveSleepers(hull, p, func(at components.Position) components.Position { return components.PositionAt(harbour, at.Facing) })
	delete(s.sleepers, hull)
	for _, e := range s.riders(nil, p) {
		switch {
		case s.Store.Mobile.Has(e):
			s.Movement.Teleport(e, harbour)
		case s.Store.Corpse.Has(e): // someone may yet be raised from it
			s.Space.Put(e, components.PositionAt(harbour, s.Store.Position.Get(e).Facing))
		default:
			items = append(items, e)
		}
	}
	if items = slices.Concat(s.Inventory.Contents(hull), items, s.Inventory.Contents(s.fitting(hull, hold))); len(items) > 0 {
		s.Houses.KeepFor(s.boats.Get(hull).Account, "Your ship has been taken off the water.", items...)
	}
	for r := range roles {
		s.Factory.Delete(s.fitting(hull, r))
	}
	s.takeKeys(hull, s.Store.Find(s.boats.Get(hull).Owner))
	s.boats.Remove(hull)
}

// takeKeys deletes the keys to a boat from a character's backpack and bank.
func (s *System) takeKeys(hull, player ecs.Entity) {
	if player.IsZero() {
		return
	}
	lock := s.lockValue(hull)
	for _, container := range s.keyPlaces(player) {
		for _, item := range slices.Collect(s.Inventory.Carried(container)) {
			if s.Props.Get(item, reach.KeyProp) == lock && len(s.Inventory.Contents(item)) == 0 {
				s.Factory.Delete(item)
			}
		}
	}
}

// harbour is dry land for those who must leave a boat: where it was launched from, unless that is blocked or built over.
func (s *System) harbour(hull ecs.Entity) geo.Place {
	at := s.boats.Get(hull).Harbour.Place()
	if s.Space.Contains(at) {
		facet := s.Space.Facet(at.Facet)
		z, stands := facet.Grid.StandingZ(at.X, at.Y, at.Z, nav.Walks)
		if stands && z == at.Z && len(facet.StructuresIn(nil, geo.Around(at.Point, 0))) == 0 {
			return at
		}
	}
	return s.Roster.StartPlace()
}
