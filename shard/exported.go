package shard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"moonstone/content/problem"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/export"
	"moonstone/internal/terrainfile"
)

// exportedFolder is what the players' clients have, if the shard is served from the folder too.
type exportedFolder struct {
	dir        string
	tiles      *terrain.TileData
	otherTowns bool // than this program generates
}

// exportedLand takes only the maps from the folder. Its tile data also holds what the content said
// at the time, which must not outlive it.
func exportedLand(dir string, atlas *terrain.Atlas, seed uint64) Land {
	land := GeneratedLand(seed)
	otherTowns := slices.ContainsFunc(land.Doors, func(door generate.Door) bool {
		bx, by := door.Place.X/terrain.BlockSize, door.Place.Y/terrain.BlockSize
		m := atlas.Map(door.Place.Facet)
		if m == nil {
			return true
		}
		has, needs := m.Block(bx, by), land.Atlas.Map(door.Place.Facet).Block(bx, by)
		return has.Land != needs.Land || !slices.Equal(has.Statics, needs.Statics)
	})
	land.Atlas, land.exported = atlas.WithTiles(land.Atlas.Tiles()), &exportedFolder{dir, atlas.Tiles(), otherTowns}
	return land
}

// outdatedFolder warns if the players' folder is not what an export would write now.
func (s *Shard) outdatedFolder() problem.List {
	const listedMax = 8
	folder := s.config.Land.exported
	if folder == nil {
		return nil
	}
	var faults []string
	if folder.otherTowns {
		faults = append(faults, "its towns are not those that this version generates")
	}
	if graphics := export.Outdated(folder.tiles, s.config.Land.Atlas.Tiles(), s.config.Catalog); len(graphics) > 0 {
		fault := fmt.Sprintf("it lacks or misdescribes the graphics %#04x", graphics[:min(len(graphics), listedMax)])
		if len(graphics) > listedMax {
			fault += fmt.Sprintf(" and %d more", len(graphics)-listedMax)
		}
		faults = append(faults, fault)
	}
	if faults == nil {
		return nil
	}
	return problem.List{{
		File: filepath.ToSlash(filepath.Join(folder.dir, terrainfile.ManifestName)), Line: 1, Warning: true,
		Cause: "the exported folder is out of date: " + strings.Join(faults, ", and ") + "; write a new one for the shard and its players with: moonstone export client",
	}}
}
