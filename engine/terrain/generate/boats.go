package generate

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

const (
	deckHeight = 3
	hullHeight = 8
	// underfoot has a client draw a deck beneath all that is at its height.
	underfoot terrain.Flags = 0x1
)

// boat is laid out facing north, along y. Its id is followed by those that face east, south and west.
// The ids, lengths and places are those of the client's boats, so that the same content fits both.
type boat struct {
	id                 uint16
	bow, stern, planks int
	masts              []int
}

var boats = [...]boat{
	{id: 0x00, bow: -5, stern: 5, masts: []int{0}},
	{id: 0x08, bow: -6, stern: 6, masts: []int{0}},
	{id: 0x10, bow: -7, stern: 6, planks: -1, masts: []int{-1, 3}},
}

// describeFittings describes the client's graphics for the items that go with a boat.
func (k *kit) describeFittings() {
	for turns, graphics := range [...]struct{ tillerman, hold, shutPlank, openPlank uint16 }{
		{0x3E4E, 0x3EAE, 0x3E8A, 0x3E89}, {0x3E55, 0x3E65, 0x3EB2, 0x3ED4},
		{0x3E4B, 0x3EB9, 0x3E85, 0x3E84}, {0x3E50, 0x3E93, 0x3EB1, 0x3ED5},
	} {
		facing := Piece{Facing: geo.Direction(2 * turns)}
		k.describe(graphics.tillerman, design{"tiller man", terrain.Impassable, storeyHeight, facing})
		k.describe(graphics.hold, design{"hatch", terrain.Surface | terrain.Container, deckHeight, facing})
		k.describe(graphics.shutPlank, design{"gangplank", terrain.Impassable, hullHeight, facing})
		k.describe(graphics.openPlank, design{"gangplank", terrain.Surface, deckHeight, facing})
	}
}

func (b boat) build(k *kit, facing geo.Direction) {
	aheadX, aheadY := facing.Offset()
	northward := func(x, y int) (across, along int) { return -x*aheadY + y*aheadX, -x*aheadX - y*aheadY }
	onDeck := func(x, y int) bool {
		across, along := northward(x, y)
		return along < b.stern && abs(across) <= min(1, along-b.bow-1)
	}
	for x, y := range tilesOf(geo.Around(geo.Point{}, -b.bow)) {
		at, piece := geo.Point{X: x, Y: y}, Piece{Facing: facing}
		across, along := northward(x, y)
		if onDeck(x, y) {
			k.put(at, design{"deck", terrain.Surface | underfoot, deckHeight, piece})
			if across == 0 && slices.Contains(b.masts, along) {
				k.put(at.Raised(deckHeight), design{"mast", terrain.Impassable, storeyHeight, piece})
			}
			continue
		}
		for corner, tiles := range touching(x, y) {
			for x, y := range tilesOf(tiles) {
				piece.Corners[corner] = piece.Corners[corner] || onDeck(x, y)
			}
		}
		switch {
		case piece.Corners == [4]bool{} || along == b.planks: // a plank is an item, which opens
		case across == 0 && along == b.bow:
			k.put(at, design{"prow", terrain.Impassable, hullHeight, piece})
		default:
			k.put(at, design{"hull", terrain.Impassable, hullHeight, piece})
		}
	}
}
