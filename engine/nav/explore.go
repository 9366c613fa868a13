package nav

import "moonstone/engine/geo"

const (
	// ExploreMax is how many uncharted chunks Explore surveys before it gives up.
	ExploreMax = 512
	// surveyBakes is what the first survey of a chunk costs, in bakes.
	surveyBakes = 3
	// entered is the chart's bit for a chunk whose bake Explore has counted. No mover has it.
	entered = 1
)

// exploration is the account of one call of Explore.
type exploration struct {
	on              bool
	surveyed, bakes int
}

// Explore is Find for a caller that cannot wait. It charts new land as it goes, and says what that
// cost in bakes of a chunk. Past ExploreMax it is OutOfWork, and the next try gets farther. No other
// search may be running.
func (s *Searcher) Explore(g *Grid, r Request, buf []geo.Direction) (result Result, bakes int) {
	x := &s.survey.exploration
	*x, r.Wary = exploration{on: true}, false
	s.pages.reset(g, r.Mover)
	result = s.Find(g, r, buf)
	x.on = false
	for _, p := range s.pages.list {
		x.enter(g, int(p.x), int(p.y))
	}
	at := r.From
	for _, d := range result.Steps { // a beeline opens no pages
		at = at.Moved(d)
		x.enter(g, at.X, at.Y)
	}
	return result, x.bakes
}

func (x *exploration) enter(g *Grid, tileX, tileY int) {
	charted := g.charted.At(tileX, tileY)
	x.bakes += count(*charted == 0)
	*charted |= entered
}

// admit charts a chunk for a survey, and reports false if that would be one too many.
func (x *exploration) admit(g *Grid, tileX, tileY int, m Mover) bool {
	charted := g.charted.At(tileX, tileY)
	if *charted&m.chartBit() != 0 {
		return true
	}
	if x.surveyed == ExploreMax {
		return false
	}
	*charted |= m.chartBit()
	x.surveyed, x.bakes = x.surveyed+1, x.bakes+surveyBakes
	return true
}
