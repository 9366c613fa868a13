package content

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"moonstone/content/internal/document"
	"moonstone/content/template"
)

// terrainKey is the top-level key by which a file of things on a map says which terrain it is for.
const terrainKey = "terrain"

// terrainOf is what a file is made for: what its top table says, or else the client's maps below a
// folder named modernuo, or else both.
func terrainOf(top *document.Value) template.Terrain {
	if mark := top.Get(terrainKey); mark != nil {
		return document.Enum[template.Terrain](template.TerrainNames)(mark)
	}
	if strings.Contains(strings.ToLower(top.File), "/modernuo/") {
		return template.ClientTerrain
	}
	return template.BothTerrains
}

// declareMapFile is declareFile for a file that may be made for one terrain.
func (r *registry[T]) declareMapFile(file, key string) {
	top, first := r.loader.TOML(file), len(r.entries)
	r.partial = r.partial || top.Malformed
	top.Decode(document.Fields{key: r.declareEach, terrainKey: document.Ignore})
	terrain := terrainOf(top)
	for _, e := range r.entries[first:] {
		if e.Terrain = terrain; top.Get(terrainKey) == nil && wasShippedUnmarked(e.ID, e.source.Get("areas")) {
			e.Terrain = template.GeneratedTerrain
		}
	}
}

// unmarkedSpawns lists, as id@x1,y1, the spawn regions that `init` wrote before files had a terrain.
//
//go:embed unmarked_spawns.txt
var unmarkedSpawns string

var sortedUnmarkedSpawns = sync.OnceValue(func() []string { return slices.Sorted(strings.FieldsSeq(unmarkedSpawns)) })

// wasShippedUnmarked knows such a region by its id and its first corner, so that one which an author
// has moved to a real town stays there.
func wasShippedUnmarked(id string, areas *document.Value) bool {
	if areas == nil || len(areas.Items) == 0 {
		return false
	}
	x, y := areas.Items[0].Get("x1"), areas.Items[0].Get("y1")
	if x == nil || y == nil {
		return false
	}
	_, found := slices.BinarySearch(sortedUnmarkedSpawns(), id+"@"+x.Text+","+y.Text)
	return found
}
