// Package terrain holds the fixed part of the world: the land, the statics and what each kind of
// them is like. Open reads them from a client's folder; package generate makes them from a seed.
package terrain

import (
	"sync/atomic"

	"moonstone/engine/geo"
)

// cacheSide bounds a map's cache to a square of so many blocks each way, about 8 MB. The square
// is repeated over the map, so a block is only ever displaced by one at least 1,024 tiles away.
const cacheSide = 128

// Map is the terrain of one facet. It is safe for concurrent use, takes no lock and cannot fail.
type Map struct {
	width, height int
	tiles         *TileData
	source        func(bx, by int) *Block
	cache         [cacheSide * cacheSide]atomic.Pointer[cachedBlock]
}

type cachedBlock struct {
	bx, by int32
	Block
	// starts is where each tile's statics begin, and the last one's end.
	starts [BlockSize*BlockSize + 1]uint16
}

// offMap is every block beyond the edge.
var offMap Block

// NewMap makes a map of the given size in tiles. It asks source for blocks as they are needed,
// from any goroutine and perhaps again, so source must always give the same answer. The statics
// that source gives may be in any order, and there may be 65,535 in a block.
func NewMap(width, height int, tiles *TileData, source func(bx, by int) *Block) *Map {
	return &Map{width: width, height: height, tiles: tiles, source: source}
}

// Size is the map's extent in tiles.
func (m *Map) Size() (width, height int) { return m.width, m.height }

// Contains reports whether the tile is on the map.
func (m *Map) Contains(x, y int) bool { return uint(x) < uint(m.width) && uint(y) < uint(m.height) }

// Tiles describes the ids that the map uses.
func (m *Map) Tiles() *TileData { return m.tiles }

// Block is the block whose north-west tile is bx*BlockSize, by*BlockSize. Off the map it is empty.
func (m *Map) Block(bx, by int) *Block {
	if !m.Contains(bx*BlockSize, by*BlockSize) {
		return &offMap
	}
	return &m.blockAt(bx*BlockSize, by*BlockSize).Block
}

// blockAt is the block that holds a tile of the map.
func (m *Map) blockAt(x, y int) *cachedBlock {
	bx, by := int32(uint(x)/BlockSize), int32(uint(y)/BlockSize)
	slot := &m.cache[uint32(by)%cacheSide*cacheSide+uint32(bx)%cacheSide]
	if cached := slot.Load(); cached != nil && cached.bx == bx && cached.by == by {
		return cached
	}
	cached := &cachedBlock{Block: *m.source(int(bx), int(by)).grouped(), bx: bx, by: by}
	for _, static := range cached.Statics {
		cached.starts[static.tile()+1]++
	}
	for tile := range BlockSize * BlockSize {
		cached.starts[tile+1] += cached.starts[tile]
	}
	slot.Store(cached)
	return cached
}

func tileInBlock(x, y int) uint { return uint(y)%BlockSize*BlockSize + uint(x)%BlockSize }

// Land is the ground of a tile. Off the map it is id 0 at height 0.
func (m *Map) Land(x, y int) Land {
	if !m.Contains(x, y) {
		return Land{}
	}
	return m.blockAt(x, y).Land[tileInBlock(x, y)]
}

// Corners is the ground of a tile, and the heights of its three other corners.
func (m *Map) Corners(x, y int) (land Land, east, south, southEast int8) {
	const last = BlockSize - 1
	if x&last != last && y&last != last && m.Contains(x, y) && m.Contains(x+1, y+1) {
		row := m.blockAt(x, y).Land[tileInBlock(x, y):]
		return row[0], row[1].Z, row[BlockSize].Z, row[BlockSize+1].Z
	}
	return m.Land(x, y), m.Land(x+1, y).Z, m.Land(x, y+1).Z, m.Land(x+1, y+1).Z
}

// Statics lists the statics of a tile, which the caller must not change. Off the map there are none.
func (m *Map) Statics(x, y int) []Static {
	if !m.Contains(x, y) {
		return nil
	}
	block, tile := m.blockAt(x, y), tileInBlock(x, y)
	first, end := block.starts[tile], block.starts[tile+1]
	if first == end {
		return nil
	}
	return block.Statics[first:end:end]
}

// Atlas is the terrain of a whole world.
type Atlas struct {
	maps [geo.Facets]*Map
}

// NewAtlas gathers maps in facet order, beginning with Felucca's, which must be there. A facet
// that is nil or left out is absent.
func NewAtlas(maps ...*Map) *Atlas {
	atlas := &Atlas{}
	copy(atlas.maps[:], maps)
	return atlas
}

// Map is the terrain of a facet, or nil if the world has no such facet.
func (a *Atlas) Map(facet geo.Facet) *Map {
	if facet >= geo.Facets {
		return nil
	}
	return a.maps[facet]
}

// Tiles describes the ids that the maps use.
func (a *Atlas) Tiles() *TileData { return a.maps[geo.Felucca].tiles }

// WithTiles is the same maps under other tile data.
func (a *Atlas) WithTiles(tiles *TileData) *Atlas {
	atlas, twins := &Atlas{}, map[*Map]*Map{}
	for facet, m := range a.maps {
		if m != nil && twins[m] == nil {
			twins[m] = NewMap(m.width, m.height, tiles, m.source)
		}
		atlas.maps[facet] = twins[m]
	}
	return atlas
}
