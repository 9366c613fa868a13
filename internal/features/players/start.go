package players

import (
	"moonstone/content/settings"
	"moonstone/content/template"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/shard/feature"
	"moonstone/systems/roster"
	"moonstone/systems/space"
)

// inns is where characters start on a client's Felucca. The first is for one who does not choose.
var inns = []roster.Town{
	inn("Britain", "Sweet Dreams Inn", 1496, 1628, 10, 1075074),
	inn("Yew", "The Empath Abbey", 633, 858, 0, 1075072),
	inn("Minoc", "The Barnacle", 2476, 413, 15, 1075073),
	inn("Moonglow", "The Scholars Inn", 4408, 1168, 0, 1075075),
	inn("Trinsic", "The Traveler's Inn", 1845, 2745, 0, 1075076),
	inn("Jhelom", "The Mercenary Inn", 1374, 3826, 0, 1075078),
	inn("Skara Brae", "The Falconer's Inn", 618, 2234, 0, 1075079),
	inn("Vesper", "The Ironwood Inn", 2771, 976, 0, 1075080),
}

func inn(town, building string, x, y, z int, description uint32) roster.Town {
	return roster.Town{Name: town, Building: building, Place: geo.Place{Point: geo.Point{X: x, Y: y, Z: z}}, Description: description}
}

// start is how new characters begin. The default place is the generated Britain's, so on a client's
// maps it gives way to the inns, and on any terrain to the shard's own cities: those that have ground to stand on.
func start(w *feature.World, catalog *template.Catalog) roster.Start {
	world := w.Settings.World
	start := roster.Start{Items: world.StartingItems}
	start.Place, _ = Footing(w.Space, world.Start(), nav.Walks)
	if world.Start() != settings.Default().World.Start() {
		return start
	}
	for _, town := range towns(w.Terrain, catalog.Newcomers.Cities) {
		var found bool
		if town.Place, found = Footing(w.Space, town.Place, nav.Walks); found {
			start.Towns = append(start.Towns, town)
			start.Place = start.Towns[0].Place
		}
	}
	return start
}

func towns(terrain template.Terrain, cities []template.City) (towns []roster.Town) {
	for _, city := range cities {
		if city.Terrain.Suits(terrain) {
			towns = append(towns, roster.Town{Name: city.Town, Building: city.Description, Place: city.Place, Description: uint32(city.Cliloc)})
		}
	}
	if towns == nil && terrain != template.GeneratedTerrain {
		return inns
	}
	return towns
}

// Footing is a place at the nearest height at which one can stand on its tile, if there is any.
func Footing(in *space.Space, wished geo.Place, mover nav.Mover) (place geo.Place, found bool) {
	if place = wished; !in.Contains(wished) {
		return place, false
	}
	for _, z := range in.Facet(place.Facet).Grid.Heights(place.X, place.Y, mover, nil) {
		if !found || max(z-wished.Z, wished.Z-z) < max(place.Z-wished.Z, wished.Z-place.Z) {
			place.Z, found = z, true
		}
	}
	return place, found
}
