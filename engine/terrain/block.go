package terrain

import "slices"

// BlockSize is the width and the height of a block, in tiles.
const BlockSize = 8

// Land is the ground of one tile. Z is the height of its north-west corner.
type Land struct {
	ID uint16
	Z  int8
}

// Static is a fixed thing in the map: a wall, a floor, a tree.
type Static struct {
	Graphic uint16
	X, Y    uint8 // within the block
	Z       int8
	Hue     uint16
}

// Block is a square of tiles. Blocks are shared, so callers must not change one.
type Block struct {
	// Land is indexed by y*BlockSize + x.
	Land [BlockSize * BlockSize]Land
	// Statics are ordered by tile, as Land is. Within a tile they keep the order of the file,
	// on which the rules of movement depend.
	Statics []Static
}

func (s Static) tile() int { return int(s.Y)*BlockSize + int(s.X) }

func byTile(a, b Static) int { return a.tile() - b.tile() }

// grouped is the block with its statics in order: itself, or else a copy.
func (b *Block) grouped() *Block {
	if slices.IsSortedFunc(b.Statics, byTile) {
		return b
	}
	sorted := &Block{Land: b.Land, Statics: slices.Clone(b.Statics)}
	slices.SortStableFunc(sorted.Statics, byTile)
	return sorted
}
