package generate

import (
	"slices"
	"sync"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// A jetty is only added statics over water, so nothing that was saved on land is disturbed. It is two
// tiles wide, so whatever was swimming there has water beside it.
const (
	jettyLength = 18
	jettyHeight = 2 // a step from the shore, and a step from a deck
	pilingPitch = 4
	berthWidth  = 5
	// fairway is how much open water there is to each side, from the jetty's middle to the map's edge.
	fairway = 12
	// A harbour is sought on lines from the map's edge, so far apart and so far to each side of its town.
	linePitch, harbourReach = 2 * terrain.BlockSize, 160
)

// ports are the towns that are nearest to the sea, and the way to it.
var ports = map[string]geo.Direction{"Jhelom": geo.South, "Skara Brae": geo.West, "Minoc": geo.North, "Yew": geo.North}

// Dock is a jetty on the open sea. Felucca's docks are on Trammel too.
type Dock struct {
	Town    string
	Shore   geo.Point // the dry tile from which the jetty starts
	Seaward geo.Direction
	Jetty   geo.Rect
	Berth   geo.Point // where the largest boat fits beside the jetty, heading either way along it
}

// Docks lists the docks. Where they are depends on the seed, and a town whose coast has no room has none.
func (w *World) Docks() []Dock {
	var docks []Dock
	for _, h := range w.felucca.harbours {
		if dock, found := h.dock(); found {
			docks = append(docks, dock)
		}
	}
	return docks
}

// harbour is the stretch of coast where a town's dock is sought, once a block of it is needed.
type harbour struct {
	coast geo.Rect
	dock  func() (Dock, bool)
}

func (l *landscape) planHarbours() (harbours []harbour) {
	for _, town := range l.sites {
		if seaward, isPort := ports[town.name]; isPort {
			dx, dy := seaward.Offset()
			edge := geo.Point{X: min(max(town.gate.X+dx*l.width, 0), l.width-1), Y: min(max(town.gate.Y+dy*l.height, 0), l.height-1)}
			nearest := ashore(town.gate, seaward.Turned(4), -countryRadius, 0)
			harbours = append(harbours, harbour{
				coast: between(ashore(edge, seaward.Turned(4), 0, -harbourReach-1), ashore(nearest, seaward.Turned(4), 0, harbourReach+1)),
				dock:  sync.OnceValues(func() (Dock, bool) { return l.findDock(town, edge, seaward) }),
			})
		}
	}
	return harbours
}

// ashore is the point so far inland from p, and so far to the right.
func ashore(p geo.Point, inland geo.Direction, ahead, right int) geo.Point {
	dx, dy := inland.Offset()
	return geo.Point{X: p.X + ahead*dx - right*dy, Y: p.Y + ahead*dy + right*dx, Z: waterLevel}
}

func between(a, b geo.Point) geo.Rect {
	return area(min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y))
}

// findDock sails in from the map's edge, where there is always sea, and takes the landfall nearest to the town.
func (l *landscape) findDock(town site, edge geo.Point, seaward geo.Direction) (best Dock, found bool) {
	const hinterland = 96 // of open country behind the shore, which rules out islets and coves
	inland, landAt := seaward.Turned(4), l.chart()
	wet, open := func(kind uint16) bool { return kind == water }, func(kind uint16) bool { return kind != water && kind != rock }
	furthest := edge.Distance(town.gate) - countryRadius
	run := func(right, from, limit int, is func(kind uint16) bool) int {
		for from < limit && is(landAt(ashore(edge, inland, from, right))) {
			from++
		}
		return from
	}
	away := func(p geo.Point) int { return distance(p.X-town.gate.X, p.Y-town.gate.Y) }
	for line := -harbourReach; line <= harbourReach; line += linePitch {
		landfall := run(line, 0, furthest, wet)
		shore := ashore(edge, inland, landfall, line)
		fits := landfall > 2*jettyLength && landfall < furthest && (!found || away(shore) < away(best.Shore)) &&
			run(line, landfall, landfall+hinterland, open) == landfall+hinterland
		for right := -fairway; fits && right <= fairway; right++ {
			afloat := landfall - jettyLength/2
			if right < 0 && right >= -berthWidth {
				afloat = landfall - 3
			}
			fits = run(line+right, 0, afloat, wet) == afloat
		}
		if fits {
			found, best = true, Dock{
				Town: town.name, Shore: shore, Seaward: seaward,
				Jetty: between(ashore(shore, inland, -1, 0), ashore(shore, inland, -jettyLength, 1)),
				Berth: ashore(shore, inland, -jettyLength+6, -berthWidth/2-1),
			}
		}
	}
	return best, found
}

// chart gives a tile's natural land as block does, and remembers the samples that it takes.
func (l *landscape) chart() func(geo.Point) uint16 {
	const size = terrain.BlockSize
	samples := map[[2]int]*sample{}
	at := func(x, y int) *sample {
		if samples[[2]int{x, y}] == nil {
			s := l.sample(x, y)
			samples[[2]int{x, y}] = &s
		}
		return samples[[2]int{x, y}]
	}
	return func(p geo.Point) uint16 {
		column, row := p.X%size, p.Y%size
		west, north := p.X-column, p.Y-row
		left, right := at(west, north).toward(at(west, north+size), row), at(west+size, north).toward(at(west+size, north+size), row)
		here := left.toward(&right, column)
		kind, _ := here.ground(0)
		return kind
	}
}

// appendJetties adds what docks have on the water of the block at west, north.
func (l *landscape) appendJetties(statics []terrain.Static, block *terrain.Block, west, north int) []terrain.Static {
	const last = terrain.BlockSize - 1
	isWater := func(land terrain.Land) bool { return land.ID-water < landVariants }
	tiles := area(west, north, west+last, north+last)
	for _, h := range l.harbours {
		if h.coast.Overlap(tiles).Empty() || !slices.ContainsFunc(block.Land[:], isWater) {
			continue
		}
		dock, found := h.dock()
		for x, y := range tilesOf(dock.Jetty) {
			if !found || !tiles.Contains(x, y) || !isWater(block.Land[(y-north)*terrain.BlockSize+x-west]) {
				continue
			}
			static := terrain.Static{Graphic: jetty, X: uint8(x - west), Y: uint8(y - north), Z: waterLevel}
			statics = append(statics, static)
			nearSide := !dock.Jetty.Contains(x+1, y+1) // where a piling, in its tile's south-east corner, is at the edge
			if nearSide && (jettyLength-dock.Shore.Distance(geo.Point{X: x, Y: y}))%pilingPitch == 0 {
				static.Graphic = piling
				statics = append(statics, static)
			}
		}
	}
	return statics
}
