package nav

import "slices"

// FreshMax is how many uncharted chunks a wary search surveys before it stops.
const FreshMax = 8

// Fresh is the uncharted chunks that a wary search surveyed.
//
// The first survey of a chunk bakes it and its neighbours, which costs as much as a long search over
// baked ones. What happens to be baked must not decide anything, so a grid keeps a chart instead: the
// chunks that a caller has paid for.
type Fresh struct {
	chunks [FreshMax][2]int32 // their north-west tiles
	count  int
	mover  Mover
}

// IsEmpty reports whether the search kept to charted land, and so would end the same after more is charted.
func (f *Fresh) IsEmpty() bool { return f.count == 0 }

// chartBit tells apart the movers whose surveys need different bakes.
func (m Mover) chartBit() uint8 { return 1 << (m & (Walks | Swims | CutsCorners)) }

// admit notes a chunk if it is uncharted, and reports false if there is no room for it.
func (f *Fresh) admit(g *Grid, x, y int) bool {
	corner := [2]int32{int32(x & -chunkSide), int32(y & -chunkSide)}
	if *g.charted.At(x, y)&f.mover.chartBit() != 0 || slices.Contains(f.chunks[:f.count], corner) {
		return true
	}
	if f.count == FreshMax {
		return false
	}
	f.chunks[f.count] = corner
	f.count++
	return true
}

// Chart enters the chunks in the chart, and counts those that were not there. No search may be running.
func (g *Grid) Chart(f *Fresh) (added int) {
	for _, corner := range f.chunks[:f.count] {
		charted := g.charted.At(int(corner[0]), int(corner[1]))
		added += count(*charted&f.mover.chartBit() == 0)
		*charted |= f.mover.chartBit()
	}
	return added
}

// Scout charts the way for a wary search, going on from where it stopped rather than starting afresh.
// It gives no route, so it does no harm if the land changes meanwhile.
type Scout struct{ survey survey }

// Start sends the scout after a request that was Uncharted.
func (s *Scout) Start(g *Grid, r Request) { s.survey.start(g, &r, g.bounds(), DefaultMaxWork) }

// Advance charts at most FreshMax more chunks, and reports whether the request needs no others. No
// search may be running.
func (s *Scout) Advance() (work int, done bool) {
	v, before := &s.survey, s.survey.work
	v.fresh = Fresh{mover: v.mover}
	outcome := v.resume(true)
	v.grid.Chart(&v.fresh)
	return v.work - before, outcome != Uncharted
}
