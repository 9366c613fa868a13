package boats

import (
	"fmt"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/reach"
)

// design is a plan with the templates of its parts.
type design struct {
	plan
	hull, key *template.Item
	fittings  [roles]*template.Item
}

// lockValue is what a boat's keys and planks have in common. Each launch has a new one.
func (s *System) lockValue(hull ecs.Entity) string {
	return fmt.Sprint("boat:", uint32(s.Store.SerialOf(hull)))
}

// launch turns a deed that a player carries into a boat, at anchor and locked, with its mast on a tile of the player's map.
func (s *System) launch(deed, owner ecs.Entity, x, y int, d design) (ecs.Entity, cause) {
	if !s.Store.Playing(owner) || !s.isLoose(deed, owner) {
		return ecs.Entity{}, byDeed
	}
	harbour := *s.Store.Position.Get(owner)
	p, why := s.mooring(geo.Place{Point: geo.Point{X: x, Y: y}, Facet: harbour.Facet}, d.plan)
	if why != none {
		return ecs.Entity{}, why
	}
	hull := s.newItem(d.hull)
	s.Space.Reshape(hull, components.Structure{Multi: p.multi(), Moving: true})
	s.Inventory.PutDown(hull, p.Place)
	s.Inventory.Insert(deed, hull)
	b := boat{Plan: d.plan, Owner: s.Store.SerialOf(owner), Account: s.Store.Player.Get(owner).AccountID, Facing: p.facing, Anchored: true, Harbour: harbour}
	for r := range roles {
		item := s.newItem(d.fittings[r])
		s.fittings.Set(item, fitting{Boat: s.Store.SerialOf(hull), Role: r})
		if r.isPlank() {
			s.Store.Locked.Set(item, true)
			s.Props.Set(item, reach.LockProp, s.lockValue(hull))
		}
		s.fit(item, &p)
		b.Fittings[r] = s.Store.SerialOf(item)
	}
	s.boats.Set(hull, b)
	for _, container := range s.keyPlaces(owner) {
		key := s.newItem(d.key)
		s.Props.Set(key, reach.KeyProp, s.lockValue(hull))
		s.Inventory.Insert(key, container)
	}
	s.onLaunch.Emit(hull)
	return hull, none
}

// isLoose reports whether a player could hand over one item from the backpack.
func (s *System) isLoose(item, player ecs.Entity) bool {
	pack := s.Factory.Backpack(player)
	return s.Store.Item.Has(item) && s.Inventory.Amount(item) == 1 && item != pack && s.Inventory.Outermost(item) == pack &&
		!s.Inventory.LockedAway(item) && !s.Factory.IsBusy.Ask(item)
}

// mooring is how a new boat would lie on the water of a tile.
func (s *System) mooring(at geo.Place, of plan) (pose, cause) {
	if !s.Space.Contains(at) {
		return pose{}, byEdge
	}
	var wet bool
	if at.Z, wet = s.surface(at); !wet {
		return pose{}, byLand
	}
	p := s.poseAt(at, of, geo.North)
	return p, s.obstacleTo(ecs.Entity{}, &p, nil)
}

func (s *System) newItem(t *template.Item) ecs.Entity {
	return s.Factory.Item(template.Pile{Item: t, Hue: t.Hue.Min})
}

func (s *System) keyPlaces(player ecs.Entity) []ecs.Entity {
	return []ecs.Entity{s.Factory.Backpack(player), s.Factory.BankBox(player)}
}
