package travel

import (
	"slices"

	"moonstone/engine/ecs"
	"moonstone/engine/geo"
)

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

// filterDestinations is the groups with only the destinations that keep accepts, less those left with none.
func filterDestinations(groups []Group, keep func(Group, Destination) bool) (kept []Group) {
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
	s.groups = filterDestinations(groups, func(group Group, d Destination) bool {
		if !s.Space.Contains(d.Place) {
			skipped++
			s.Log.Warn().Str("group", group.ID).Str("destination", d.ID).Stringer("map", d.Place.Facet).
				Msg("the UO folder has no map for this moongate destination, so it is skipped")
		}
		return s.Space.Contains(d.Place)
	})
	return skipped
}

func tripTo(traveller, gate ecs.Entity, group Group, d Destination) Trip {
	return Trip{Traveller: traveller, Gate: gate, Way: PublicMoongate, To: d.Place, Group: group.ID, Destination: d.ID}
}

// Offer is the destinations that a traveller may now choose at a public moongate. One who may choose
// none is told why.
func (s *System) Offer(traveller, gate ecs.Entity) []Group {
	var verdict Verdict
	offered := filterDestinations(s.groups, func(group Group, d Destination) bool {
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
	s.Speech.Tell(traveller, "The gate no longer leads there.")
	return false
}
