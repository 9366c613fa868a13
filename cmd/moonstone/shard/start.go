package shard

import (
	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/engine/nav"
	"moonstone/systems/roster"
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
// maps it gives way to those inns that have ground to stand on.
func (s *Shard) start() roster.Start {
	world := s.config.Settings.World
	start := roster.Start{Items: world.StartingItems}
	start.Place, _ = s.footing(world.Start(), nav.Walks)
	if s.config.Land.Generated || world.Start() != settings.Default().World.Start() {
		return start
	}
	for _, town := range inns {
		var found bool
		if town.Place, found = s.footing(town.Place, nav.Walks); found {
			start.Towns = append(start.Towns, town)
			start.Place = start.Towns[0].Place
		}
	}
	return start
}

const howToImport = "moonstone import modernuo Data --dir D, where Data is ModernUO's Distribution/Data and D the shard folder"

// hasEmptyMaps reports whether the shard has spawn regions only for a terrain that it is not on.
func (s *Shard) hasEmptyMaps() bool { return len(s.config.Catalog.Spawns) == 0 && len(s.allSpawns) > 0 }

func (s *Shard) warnOfEmptyMaps() {
	if s.hasEmptyMaps() && !s.config.Land.Generated {
		s.config.Log.Warn().Msg("the shard has no content for a client's maps, so their towns are empty. To fill them, run: " + howToImport)
	}
}

// notice is what a player should know about the land on entering it.
func (s *Shard) notice() []string {
	switch {
	case s.config.Land.Generated && s.config.Land.exported == nil:
		return []string{"This shard's terrain is generated. To see it, a UO client needs the folder from: moonstone export client"}
	case s.hasEmptyMaps():
		return []string{"This shard's towns are empty. Its operator can fill them with: moonstone import modernuo"}
	}
	return nil
}
