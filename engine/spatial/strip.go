package spatial

import (
	"math"
	"slices"

	"moonstone/engine/ecs"
)

// stripSectors is how many sectors, side by side, make a strip.
const stripSectors = 8

// strip keeps the entries of its sectors in one slice, from west to east, so that a search reads
// one run of memory for each row of sectors. It fills one cache line.
type strip struct {
	entries []Entry
	starts  [stripSectors + 1]uint32 // where each sector begins, and the last one ends
}

// run is the entries of the sectors from first to last.
func (s *strip) run(first, last int) []Entry { return s.entries[s.starts[first]:s.starts[last+1]] }

// reserve makes room for one more entry, and for as many again as chance may bring: a crowd that only
// mills about then never allocates.
func (s *strip) reserve() {
	n := len(s.entries) + 1
	if spread := int(math.Sqrt(float64(n))); cap(s.entries) < n+4*spread {
		s.entries = append(slices.Grow([]Entry(nil), n+n/8+5*spread), s.entries...)
	}
}

func (s *strip) add(sector int, entry Entry) {
	s.entries = append(s.entries, Entry{})
	at := s.starts[stripSectors]
	s.starts[stripSectors]++
	s.entries[s.carry(at, stripSectors-1, sector)] = entry
}

func (s *strip) remove(sector int, e ecs.Entity) {
	at := s.carry(s.find(sector, e), sector, stripSectors-1)
	s.starts[stripSectors]--
	last := s.starts[stripSectors]
	s.entries[at], s.entries = s.entries[last], s.entries[:last]
}

// carry takes a gap from one sector to another by moving one entry of each on the way, and returns
// where the gap now is.
func (s *strip) carry(gap uint32, from, to int) uint32 {
	for ; from < to; from++ {
		s.starts[from+1]--
		last := s.starts[from+1]
		s.entries[gap], gap = s.entries[last], last
	}
	for ; from > to; from-- {
		first := s.starts[from]
		s.starts[from]++
		s.entries[gap], gap = s.entries[first], first
	}
	return gap
}

func (s *strip) find(sector int, e ecs.Entity) uint32 {
	entries := s.run(sector, sector)
	for i := range entries {
		if entries[i].Entity == e {
			return s.starts[sector] + uint32(i)
		}
	}
	panic("spatial: the entity is not where it was said to be")
}
