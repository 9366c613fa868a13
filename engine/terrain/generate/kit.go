package generate

import (
	"sync"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// The graphics of shapes are numbered from where no client has art, so that none of them changes
// what a graphic in a shard's content is like.
const (
	jetty uint16 = 0xC000 + iota
	piling
	firstPiece
)

// houseSign is the client's graphic for the sign that hangs before a house.
const houseSign uint16 = 0xBD2

// Piece is how a graphic of a house, a boat or a dock is turned and joined, for whoever draws it.
// Its name in the tile data says what it is.
type Piece struct {
	// Facing is where stairs rise to, a boat heads, or a gangplank leads.
	Facing geo.Direction
	// AlongX and AlongY are the panels of a wall, on its tile's south and east edges.
	AlongX, AlongY bool
	// Corners, clockwise from the north-west, are the raised ones of a roof, or those of a hull
	// that touch the deck.
	Corners [4]bool
}

// PieceOf describes a graphic, if it is one of the generated houses, boats and docks.
func PieceOf(graphic uint16) (Piece, bool) {
	piece, is := shapeKit().pieces[graphic]
	return piece, is
}

// kit gathers the shapes, and gives a graphic to each piece that they need.
type kit struct {
	shapes   map[uint16]*terrain.Shape
	infos    map[uint16]terrain.ItemInfo
	pieces   map[uint16]Piece
	numbered map[design]uint16
	parts    []terrain.Part // of the shape being built
}

// design is all that tells one graphic from another.
type design struct {
	name   string
	flags  terrain.Flags
	height int
	Piece
}

var shapeKit = sync.OnceValue(func() *kit {
	k := &kit{
		shapes: map[uint16]*terrain.Shape{}, infos: map[uint16]terrain.ItemInfo{},
		pieces: map[uint16]Piece{}, numbered: map[design]uint16{},
	}
	k.describe(jetty, design{name: "wooden dock", flags: terrain.Surface | terrain.NoHouse, height: jettyHeight})
	k.describe(piling, design{name: "piling", height: jettyHeight})
	k.describe(houseSign, design{name: "house sign", height: 1})
	k.describeFittings()
	for _, b := range boats {
		for turns := range uint16(4) {
			b.build(k, geo.Direction(2*turns))
			k.finish(b.id + turns)
		}
	}
	for _, h := range homes {
		h.build(k)
		k.finish(h.id)
	}
	return k
})

func (k *kit) describe(graphic uint16, d design) {
	k.infos[graphic] = terrain.ItemInfo{Name: d.name, Flags: d.flags, Height: uint8(d.height), Weight: immovable}
	k.pieces[graphic] = d.Piece
}

func (k *kit) number(d design) uint16 {
	if k.numbered[d] == 0 {
		k.numbered[d] = firstPiece + uint16(len(k.numbered))
		k.describe(k.numbered[d], d)
	}
	return k.numbered[d]
}

func (k *kit) put(at geo.Point, d design) { k.putGraphic(at, k.number(d)) }

func (k *kit) putGraphic(at geo.Point, graphic uint16) {
	k.parts = append(k.parts, terrain.Part{Graphic: graphic, X: int8(at.X), Y: int8(at.Y), Z: int8(at.Z), Visible: true})
}

func (k *kit) finish(id uint16) { k.shapes[id], k.parts = terrain.NewShape(k.parts), k.parts[:0] }

// touching gives, for each corner of a tile, the four tiles that meet there.
func touching(x, y int) [4]geo.Rect {
	return [4]geo.Rect{area(x-1, y-1, x, y), area(x, y-1, x+1, y), area(x, y, x+1, y+1), area(x-1, y, x, y+1)}
}
