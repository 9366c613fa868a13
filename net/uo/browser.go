package uo

import "moonstone/engine/geo"

// Subcommands of BF from 0x80 up are Moonstone's own. They give the browser client what a UO client
// reads from its files or works out for itself.

// HuffmanCodes is the length in bits and the code of each byte and, last, of the end of a packet.
func HuffmanCodes() [][2]uint16 {
	table := make([][2]uint16, len(codes))
	for i, c := range codes {
		table[i] = [2]uint16{c.bits, c.code}
	}
	return table
}

// BrowserHello says that the client has no UO files, and understands the private subcommands.
//
//uo:client BF80
type BrowserHello struct{}

func (*BrowserHello) layout(*wire) {}

// BlockLand is the ground of one tile.
type BlockLand struct {
	ID uint16
	Z  int
}

// BlockStatic is a static. Tile is its index in the block's land.
type BlockStatic struct {
	Graphic, Hue uint16
	Tile         uint8
	Z            int
}

// TerrainBlock is 8 by 8 tiles of the current facet, row by row. X and Y count blocks.
//
//uo:server BF81
type TerrainBlock struct {
	X, Y    int
	Land    [64]BlockLand
	Statics []BlockStatic
}

func (p *TerrainBlock) layout(w *wire) {
	u16(w, &p.X)
	u16(w, &p.Y)
	for i := range p.Land {
		u16(w, &p.Land[i].ID)
		w.height(&p.Land[i].Z, 1)
	}
	counted(w, &p.Statics, 2, func(s *BlockStatic) {
		u16(w, &s.Graphic)
		u16(w, &s.Hue)
		u8(w, &s.Tile)
		w.height(&s.Z, 1)
	})
}

// TileQuery asks what a land id or a graphic is like.
//
//uo:client BF82
type TileQuery struct {
	Land bool
	ID   uint16
}

func (p *TileQuery) layout(w *wire) {
	w.flag(&p.Land)
	u16(w, &p.ID)
}

// TileInfo answers a TileQuery. Flags are the low half of those of tiledata.mul.
//
//uo:server BF82
type TileInfo struct {
	TileQuery
	Flags  uint32
	Height uint8
	Name   string
}

func (p *TileInfo) layout(w *wire) {
	p.TileQuery.layout(w)
	u32(w, &p.Flags)
	u8(w, &p.Height)
	w.text(&p.Name, latin1)
}

// Stepped follows each StepAccepted, and says where the step ended. A turn ends where it began.
//
//uo:server BF83
type Stepped struct{ To geo.Point }

func (p *Stepped) layout(w *wire) { w.point(&p.To, 1) }

// RouteRequest asks for the way to within so many tiles of a point.
//
//uo:client BF84
type RouteRequest struct {
	To     geo.Point
	Within int
}

func (p *RouteRequest) layout(w *wire) {
	w.point(&p.To, 1)
	u8(w, &p.Within)
}

// Route answers the latest RouteRequest. It ends as near to the goal as the search came.
//
//uo:server BF84
type Route struct {
	From  geo.Point
	Steps []geo.Direction
}

func (p *Route) layout(w *wire) {
	w.point(&p.From, 1)
	counted(w, &p.Steps, 1, func(d *geo.Direction) { w.facing(d) })
}

// MenuRange follows a ContextMenu, and says from how many tiles every entry that is not grey can be chosen.
//
//uo:server BF85
type MenuRange struct{ Tiles int }

func (p *MenuRange) layout(w *wire) { u8(w, &p.Tiles) }

// Farewell says why the shard is about to hang up.
//
//uo:server BF86
type Farewell struct{ Text string }

func (p *Farewell) layout(w *wire) { w.text(&p.Text, utf8Text) }
