package shard

import (
	"fmt"
	"path/filepath"

	"moonstone/content/template"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/generate"
	"moonstone/internal/terrainfile"
)

// Land is the terrain that a shard stands on.
type Land struct {
	Atlas *terrain.Atlas
	// Doors are those of the generated towns. With FindDoors, the maps are searched for door frames.
	Doors     []generate.Door
	FindDoors bool
	Generated bool
	// Source says where it comes from.
	Source string

	docks    func() []generate.Dock
	exported *exportedFolder
}

// OpenLand reads the terrain of a UO folder or, with none, generates it from the seed. A size other
// than zero is that of the folder's first map. A folder that was exported counts as generated, from
// its own seed.
func OpenLand(uoDir string, size terrain.Size, seed uint64) (Land, error) {
	if uoDir == "" {
		return GeneratedLand(seed), nil
	}
	atlas, err := terrain.Open(uoDir, size)
	if err != nil {
		return Land{}, err
	}
	manifest, err := terrainfile.ReadManifest(uoDir)
	if manifest != nil {
		return exportedLand(uoDir, atlas, manifest.Seed), nil
	}
	if whole, err := filepath.Abs(uoDir); err == nil {
		uoDir = whole
	}
	return Land{Atlas: atlas, FindDoors: true, Source: "the UO folder " + uoDir}, err
}

// GeneratedLand is the terrain of a seed.
func GeneratedLand(seed uint64) Land {
	world := generate.New(seed)
	return Land{
		Atlas: world.Atlas(), Doors: world.Doors(), Generated: true, Source: fmt.Sprint("generated from seed ", seed),
		docks: world.Docks,
	}
}

// Terrain is the kind of the land, which decides what content applies.
func (l Land) Terrain() template.Terrain {
	if l.Generated {
		return template.GeneratedTerrain
	}
	return template.ClientTerrain
}
