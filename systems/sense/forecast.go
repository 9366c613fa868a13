package sense

import (
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/spatial"
	"moonstone/systems/space"
)

// forecastMax is how many players, and how many lines, a forecast holds.
const forecastMax = 4

// Forecast is what an NPC saw in a rehearsal. Each part of it serves only while all that it depends on
// is as it was, so consulting one, however old or whoever's, changes no answer.
type Forecast struct {
	viewer ecs.Entity
	from   geo.Place
	// The revisions of the facet, and of its index of players.
	facetAt, playersAt uint32

	tiles                  int8 // within which players has them all, or -1
	playerCount, lineCount uint8
	lines                  [forecastMax]line
	players                [forecastMax]spatial.Entry
}

type line struct {
	x, y int16
	z    int8
	sees bool
}

func (l line) end() geo.Point { return geo.Point{X: int(l.x), Y: int(l.y), Z: int(l.z)} }

// NewForecast is an empty forecast for a mobile in the world.
func (s *Senses) NewForecast(viewer ecs.Entity) Forecast {
	from := s.store.Position.Get(viewer).Place()
	facet := s.space.Facet(from.Facet)
	return Forecast{viewer: viewer, from: from, facetAt: facet.Revision(), playersAt: facet.Players.Revision(), tiles: -1}
}

// Record has the senses add their answers to a forecast. They must then be asked about its viewer alone,
// and the world must be as it was at NewForecast.
func (s *Senses) Record(f *Forecast) { s.forecast, s.records = f, true }

// Consult has the senses take what answers they can from a forecast, or with nil from none.
func (s *Senses) Consult(f *Forecast) { s.forecast, s.records = f, false }

func (f *Forecast) playersNear(facet *space.Facet, viewer ecs.Entity, from geo.Place, tiles int) (_ []spatial.Entry, known bool) {
	return f.players[:f.playerCount], f.tiles >= 0 && tiles == int(f.tiles) && viewer == f.viewer && from == f.from && facet.Players.Revision() == f.playersAt
}

func (f *Forecast) notePlayers(near []spatial.Entry, tiles int) {
	if len(near) <= forecastMax && tiles <= RangeMax {
		f.tiles, f.playerCount = int8(tiles), uint8(copy(f.players[:], near))
	}
}

func (f *Forecast) line(facet *space.Facet, from geo.Place, to geo.Point) (sees, known bool) {
	for _, l := range f.lines[:f.lineCount] {
		if l.end() == to {
			return l.sees, from == f.from && facet.Revision() == f.facetAt
		}
	}
	return false, false
}

func (f *Forecast) noteLine(to geo.Point, sees bool) {
	if l := (line{int16(to.X), int16(to.Y), int8(to.Z), sees}); f.lineCount < forecastMax && l.end() == to {
		f.lines[f.lineCount] = l
		f.lineCount++
	}
}
