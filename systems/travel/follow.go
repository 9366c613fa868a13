package travel

import (
	"slices"

	"moonstone/components"
	"moonstone/engine/geo"
)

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
