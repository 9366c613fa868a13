package nav

import (
	"encoding/binary"
	"sync/atomic"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
)

const (
	chunkSide  = overlay.ChunkSide
	chunkTiles = overlay.ChunkTiles
)

// stand is a place to stand: one height on one tile.
type stand struct {
	z         int16
	enterable directions // before the rule for diagonals
	traits    traits
}

// traits are flags and, in the top bits, the storey on which a stand's steps end. A storey is a
// place among the stands of one tile, counted from 0 for the lowest.
type traits uint8

const (
	exists   traits = 1 << iota // clear on a tile with nowhere to stand
	level                       // every step ends at this same height
	under                       // there is another stand above on the same tile
	nearDoor                    // a barrier is within a tile, so the bake may allow too much

	storeyShift = iota
	// mixedStoreys says that the steps end on different storeys: see storeys.landings.
	mixedStoreys = 15
)

// plain reports whether the bake has the stand's steps right, and they all end on lowest stands.
func (t traits) plain() bool { return t&^(level|under) == exists }

func (t traits) storey() uint8 { return uint8(t >> storeyShift) }

// chunk is the baked steps of a square of tiles for one gait. It holds all but barriers and what moves.
// Its stands are numbered: first the lowest of each tile, by overlay.TileIndex, then the upper ones.
type chunk struct {
	storeys     // empty on open ground
	x, y    int // of the north-west tile
	// labels are baked when first needed, for movers that do not and that do cut corners.
	labels [2]atomic.Pointer[labels]
	plans  [2]atomic.Pointer[plans] // likewise
	lowest *floor
	height int32 // the most stands on one tile, and at least 1
	shared bool  // other chunks have the same floor, so it must not be changed
}

// floor is the lowest stand of each tile of a chunk.
type floor [chunkTiles]stand

// storeys is the rest of a chunk in or beside which some tile has several stands.
type storeys struct {
	upper    []stand
	seconds  *[chunkTiles]int32      // by tile: its second stand, if the lowest is under one
	landings [][geo.Directions]uint8 // by stand: the storey on which each step ends
	tiles    []uint8                 // of each upper stand
}

// noStand is the number of a stand that does not exist.
const noStand = -1

func (c *chunk) stands() int { return chunkTiles + len(c.upper) }

func (c *chunk) stand(n int) *stand {
	if uint(n) < chunkTiles {
		return &c.lowest[n]
	}
	return &c.upper[n-chunkTiles]
}

func (c *chunk) point(n int) geo.Point {
	tile := n
	if n >= chunkTiles {
		tile = int(c.tiles[n-chunkTiles])
	}
	return geo.Point{X: c.x + tile%chunkSide, Y: c.y + tile/chunkSide, Z: int(c.stand(n).z)}
}

// bottom is the lowest stand of a tile, or noStand.
func (c *chunk) bottom(x, y int) int {
	if tile := overlay.TileIndex(x, y); c.lowest[tile].traits&exists != 0 {
		return int(tile)
	}
	return noStand
}

// above is the next stand up on the same tile, or noStand.
func (c *chunk) above(n int) int {
	switch {
	case c.stand(n).traits&under == 0:
		return noStand
	case n < chunkTiles:
		return int(c.seconds[n])
	}
	return n + 1
}

// find is the stand at p, or noStand.
func (c *chunk) find(p geo.Point) int {
	n := c.bottom(p.X, p.Y)
	for n != noStand && int(c.stand(n).z) != p.Z {
		n = c.above(n)
	}
	return n
}

// landing is the stand at which a step from stand n ends, on tile x, y of the chunk next.
func (c *chunk) landing(n int, d geo.Direction, next *chunk, x, y int) int {
	return next.onStorey(overlay.TileIndex(x, y), c.storeyAfter(n, d))
}

// storeyAfter is the storey on which a step from stand n ends.
func (c *chunk) storeyAfter(n int, d geo.Direction) uint8 {
	if storey := c.stand(n).traits.storey(); storey != mixedStoreys {
		return storey
	}
	return c.landings[n][d&7]
}

// stepsOnto is the steps from stand n that, if they can be taken, end on a given storey.
func (c *chunk) stepsOnto(n int, storey uint8) directions {
	// The eight landings are compared at once: the top bit of each byte that is equal is gathered.
	const ones, tops, gather = 0x0101010101010101, 0x8080808080808080, 0x0002040810204081
	differences := binary.LittleEndian.Uint64(c.landings[n][:]) ^ ones*uint64(storey)
	return directions(^(differences | (differences | tops - ones)) & tops * gather >> 56)
}

func (c *chunk) storeyOf(n int) uint8 {
	if n < chunkTiles {
		return 0
	}
	return uint8(1 + n - int(c.seconds[c.tiles[n-chunkTiles]]))
}

func (c *chunk) onStorey(tile, storey uint8) int {
	if storey == 0 {
		return int(tile)
	}
	return int(c.seconds[tile]) + int(storey) - 1
}

func (c *chunk) holds(x, y int) bool { return uint((x-c.x)|(y-c.y)) < chunkSide }
