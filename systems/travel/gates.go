package travel

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/systems/space"
)

// GateID is the item template of the public network's gates.
const GateID = "public_moongate"

// gateScript makes an item of any template a public moongate.
const gateScript = "scripts/items/public_moongate.lua"

// site is where a gate of the network belongs.
type site struct {
	components.Moongate
	place geo.Place
}

func (s *System) sites() (sites []site) {
	for _, group := range s.groups {
		for _, d := range group.Destinations {
			sites = append(sites, site{components.Moongate{Group: group.ID, Destination: d.ID}, d.Place})
		}
	}
	return sites
}

// FollowNetwork notes the network as it is. update then removes and places the gates of the
// destinations that have gone, moved or come since, and leaves all others alone.
func (s *System) FollowNetwork() (update func()) {
	before := s.sites()
	return func() {
		after := s.sites()
		gone := map[components.Moongate]bool{}
		for _, was := range before {
			gone[was.Moongate] = !slices.Contains(after, was)
		}
		for _, gate := range s.Store.World.Query(s.Store.Moongate, s.Store.Position).Entities() {
			if gone[*s.Store.Moongate.Get(gate)] {
				s.Factory.Delete(gate)
			}
		}
		for _, is := range after {
			if !slices.Contains(before, is) {
				s.placeGate(is)
			}
		}
	}
}

// RemoveGates deletes every GateID item on the ground.
func (s *System) RemoveGates() (removed int) {
	s.Tick()
	for _, gate := range s.Store.World.Query(s.Store.Moongate, s.Store.Position).Entities() {
		if s.Kinds.Is(gate, GateID) {
			s.Factory.Delete(gate)
			removed++
		}
	}
	return removed
}

// PlaceGates makes a gate at each destination. If there is one, the catalog must have GateID.
func (s *System) PlaceGates() (placed int) {
	for _, at := range s.sites() {
		s.placeGate(at)
		placed++
	}
	return placed
}

func (s *System) placeGate(at site) {
	gate := s.Kinds.Catalog().Item(GateID)
	e := s.Factory.Item(template.Pile{Item: gate, Hue: gate.Hue.Min})
	s.Store.Moongate.Set(e, at.Moongate)
	s.Space.Put(e, components.PositionAt(at.place, geo.North))
}

// Tick joins to the network the gates that staff and scripts have put on the ground.
func (s *System) Tick() {
	for _, change := range s.Space.Changes() {
		e := change.Entity
		if change.What&space.Jumped == 0 || !s.Store.Item.Has(e) || s.Store.Moongate.Has(e) {
			continue
		}
		if t := s.Kinds.Item(e); t != nil && (t.ID == GateID || t.Script.File() == gateScript) {
			s.Store.Moongate.Set(e, components.Moongate{})
		}
	}
}
