// Package generate makes a world's terrain from a seed, for shards that have no client files.
//
// Every block is a pure function of the seed and its position, in integer arithmetic, so it is made
// only when needed and is the same on every machine. Saved worlds stand on this terrain: a change
// to any constant here moves the ground under them.
package generate

import (
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// site is a public moongate destination, around which a town is built.
type site struct {
	name string
	gate geo.Point
}

var feluccaSites = []site{
	{"Moonglow", geo.Point{X: 4467, Y: 1283, Z: 5}},
	{"Britain", geo.Point{X: 1336, Y: 1997, Z: 5}},
	{"Jhelom", geo.Point{X: 1499, Y: 3771, Z: 5}},
	{"Yew", geo.Point{X: 771, Y: 752, Z: 5}},
	{"Minoc", geo.Point{X: 2701, Y: 692, Z: 5}},
	{"Trinsic", geo.Point{X: 1828, Y: 2948, Z: -20}},
	{"Skara Brae", geo.Point{X: 643, Y: 2067, Z: 5}},
	{"Buccaneer's Den", geo.Point{X: 2711, Y: 2234, Z: 0}},
}

var sites = [geo.Facets][]site{
	geo.Felucca: feluccaSites,
	geo.Trammel: feluccaSites,
	geo.Ilshenar: {
		{"Compassion", geo.Point{X: 1215, Y: 467, Z: -13}},
		{"Honesty", geo.Point{X: 722, Y: 1366, Z: -60}},
		{"Honor", geo.Point{X: 744, Y: 724, Z: -28}},
		{"Humility", geo.Point{X: 281, Y: 1016, Z: 0}},
		{"Justice", geo.Point{X: 987, Y: 1011, Z: -32}},
		{"Sacrifice", geo.Point{X: 1174, Y: 1286, Z: -30}},
		{"Spirituality", geo.Point{X: 1532, Y: 1340, Z: -3}},
		{"Valor", geo.Point{X: 528, Y: 216, Z: -45}},
		{"Chaos", geo.Point{X: 1721, Y: 218, Z: 96}},
	},
}

// Town is the settlement around a moongate destination.
type Town struct {
	Name   string
	Place  geo.Place // the gate's tile, in the middle of the plaza
	Houses []House
}

// House is a building of one room on each floor.
type House struct {
	Name    string   // what it is for: "bank", "inn"
	Rect    geo.Rect // the walls are its outermost tiles
	Floors  []int    // the standing heights, lowest first
	Door    Door
	Counter geo.Point // where a keeper stands, behind the counter
}

// Door fills a doorway. Doors open, so they are not in the map: the shard makes items of them.
type Door struct {
	Place   geo.Place
	Graphic uint16 // when closed; the next graphic is the open door
}

// World is the generated terrain of all six facets.
type World struct {
	atlas   *terrain.Atlas
	felucca *landscape
}

// New is the world of a seed. It costs little until blocks are asked for.
func New(seed uint64) *World {
	var maps [geo.Facets]*terrain.Map
	w := &World{}
	for facet := range geo.Facet(geo.Facets) {
		if facet == geo.Trammel {
			maps[facet] = maps[geo.Felucca]
			continue
		}
		land := newLandscape(seed, facet)
		maps[facet] = terrain.NewMap(land.width, land.height, tileData(), land.block)
		if facet == geo.Felucca {
			w.felucca = land
		}
	}
	w.atlas = terrain.NewAtlas(maps[:]...)
	return w
}

// Atlas is the world's maps.
func (w *World) Atlas() *terrain.Atlas { return w.atlas }

// Towns lists the towns of Felucca, Trammel and Ilshenar. They are the same for every seed.
func (w *World) Towns() []Town {
	var towns []Town
	for facet, list := range sites {
		for _, site := range list {
			town := Town{Name: site.name, Place: geo.Place{Point: site.gate, Facet: geo.Facet(facet)}}
			for _, plot := range plots {
				town.Houses = append(town.Houses, plot.house(town.Place))
			}
			towns = append(towns, town)
		}
	}
	return towns
}

// Doors lists the doors of every town.
func (w *World) Doors() []Door {
	var doors []Door
	for _, town := range w.Towns() {
		for _, house := range town.Houses {
			doors = append(doors, house.Door)
		}
	}
	return doors
}
