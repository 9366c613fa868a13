package travel

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/systems/space"
)

// GateID is the item template of the public network's gates.
const GateID = "public_moongate"

// gateScript makes an item of any template a public moongate.
const gateScript = "scripts/items/public_moongate.lua"

// Label is how a group or a destination is known.
type Label struct {
	ID, Name string
	// Number is its place in the author's list, from 1. It stays the same when others are left out.
	Number int
}

// Group is destinations that are shown together.
type Group struct {
	Label
	Destinations []Destination
}

// Destination is a place in the public network.
type Destination struct {
	Label
	Place geo.Place
}

// keeping is the groups with only the destinations that keep accepts, less those left with none.
func keeping(groups []Group, keep func(Group, Destination) bool) (kept []Group) {
	for _, group := range groups {
		group.Destinations = slices.DeleteFunc(slices.Clone(group.Destinations), func(d Destination) bool { return !keep(group, d) })
		if len(group.Destinations) > 0 {
			kept = append(kept, group)
		}
	}
	return kept
}

// SetNetwork replaces the destinations, and returns how many it skipped because this world lacks
// their place. The gates stay as they are.
func (s *System) SetNetwork(groups []Group) (skipped int) {
	s.groups = keeping(groups, func(group Group, d Destination) bool {
		if !s.Space.Contains(d.Place) {
			skipped++
			s.Log.Warn().Str("group", group.ID).Str("destination", d.ID).Stringer("map", d.Place.Facet).
				Msg("the UO folder has no map for this moongate destination, so it is skipped")
		}
		return s.Space.Contains(d.Place)
	})
	return skipped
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

func tripTo(traveller, gate ecs.Entity, group Group, d Destination) Trip {
	return Trip{Traveller: traveller, Gate: gate, Way: PublicMoongate, To: d.Place, Group: group.ID, Destination: d.ID}
}

// Offer is the destinations that a traveller may now choose at a public moongate. One who may choose
// none is told why.
func (s *System) Offer(traveller, gate ecs.Entity) []Group {
	var verdict Verdict
	offered := keeping(s.groups, func(group Group, d Destination) bool {
		if !verdict.Broken {
			verdict = s.judge(tripTo(traveller, gate, group, d))
		}
		return !verdict.Refused
	})
	if verdict.Broken {
		return nil
	}
	if len(offered) == 0 {
		s.explain(traveller, verdict)
	}
	return offered
}

// Choose is Go for a destination as the network has it now.
func (s *System) Choose(traveller, gate ecs.Entity, groupID, destinationID string) bool {
	for _, group := range s.groups {
		for _, d := range group.Destinations {
			if group.ID == groupID && d.ID == destinationID {
				return s.Go(tripTo(traveller, gate, group, d))
			}
		}
	}
	return false
}
