// Package terraintest builds small maps for tests, and writes maps out as a client's files.
package terraintest

import (
	"maps"
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// The land ids that a Builder describes.
const (
	Hole  uint16 = 0x02 // neither stood on nor in the way of sight
	Grass uint16 = 0x03
	Water uint16 = 0xA8
	Rock  uint16 = 0x22C // impassable
)

// The graphics that a Builder describes.
const (
	Wall       uint16 = 0x80  // 20 high; stops steps and sight
	Window     uint16 = 0x5C  // 20 high; stops steps and sight
	Floor      uint16 = 0x4A9 // a surface with no height
	Rug        uint16 = 0xAC8 // 1 high; neither a surface nor an obstacle
	Stair      uint16 = 0x722 // a bridge 5 high, stood on 2 above its base
	Table      uint16 = 0xB90 // 6 high; stops steps but not sight
	Fence      uint16 = 0x835 // 11 high; stops steps but not sight
	ClosedDoor uint16 = 0x6A5 // 20 high
	OpenDoor   uint16 = 0x6A6
)

// StairRise is how much higher each tile of a flight of stairs is than the one before.
const StairRise = 5

// Builder draws a map. Its methods return it, so that calls can be chained.
type Builder struct {
	width, height int
	blocks        map[[2]int]*terrain.Block
	land          map[uint16]terrain.LandInfo
	items         map[uint16]terrain.ItemInfo
	shapes        map[uint16]*terrain.Shape
}

var meadow = func() (block terrain.Block) {
	for i := range block.Land {
		block.Land[i].ID = Grass
	}
	return block
}()

// New starts a map of level grass at height 0.
func New(width, height int) *Builder {
	const door = terrain.Door | terrain.Impassable | terrain.NoShoot
	return &Builder{
		width: width, height: height, blocks: map[[2]int]*terrain.Block{}, shapes: map[uint16]*terrain.Shape{},
		land: map[uint16]terrain.LandInfo{
			Grass: {Name: "grass"},
			Water: {Name: "water", Flags: terrain.Impassable | terrain.Wet},
			Rock:  {Name: "rock", Flags: terrain.Impassable},
		},
		items: map[uint16]terrain.ItemInfo{
			Wall:       {Name: "stone wall", Height: 20, Flags: terrain.Wall | terrain.Impassable | terrain.NoShoot},
			Window:     {Name: "window", Height: 20, Flags: terrain.Wall | terrain.Impassable | terrain.Window},
			Floor:      {Name: "floor", Flags: terrain.Surface},
			Rug:        {Name: "rug", Height: 1},
			Stair:      {Name: "stairs", Height: StairRise, Flags: terrain.Surface | terrain.Bridge},
			Table:      {Name: "table", Height: 6, Flags: terrain.Impassable | terrain.Surface},
			Fence:      {Name: "fence", Height: 11, Flags: terrain.Impassable},
			ClosedDoor: {Name: "door", Height: 20, Weight: 255, Flags: door},
			OpenDoor:   {Name: "door", Height: 20, Weight: 255, Flags: door},
		},
	}
}

// Tile is the area of one tile.
func Tile(x, y int) geo.Rect { return geo.Rect{X1: x, Y1: y, X2: x, Y2: y} }

// Area is the tiles from x1, y1 to x2, y2, both included.
func Area(x1, y1, x2, y2 int) geo.Rect { return geo.Rect{X1: x1, Y1: y1, X2: x2, Y2: y2} }

// Describe adds a graphic to the tile data, or changes one.
func (b *Builder) Describe(graphic uint16, info terrain.ItemInfo) *Builder {
	b.items[graphic] = info
	return b
}

// Shape adds the shape of a structure to the tile data, under a multi id.
func (b *Builder) Shape(id uint16, parts ...terrain.Part) *Builder {
	b.shapes[id] = terrain.NewShape(parts)
	return b
}

// Land sets the ground of an area. The height is that of each tile's north-west corner.
func (b *Builder) Land(area geo.Rect, id uint16, z int) *Builder {
	return b.each(area, func(block *terrain.Block, x, y uint8) {
		block.Land[y*terrain.BlockSize+x] = terrain.Land{ID: id, Z: int8(z)}
	})
}

// Put adds a static to every tile of an area.
func (b *Builder) Put(area geo.Rect, graphic uint16, z int) *Builder {
	return b.each(area, func(block *terrain.Block, x, y uint8) {
		block.Statics = append(block.Statics, terrain.Static{Graphic: graphic, X: x, Y: y, Z: int8(z)})
	})
}

// Room puts walls on the outermost tiles of an area, except on the doorways.
func (b *Builder) Room(area geo.Rect, z int, doorways ...geo.Point) *Builder {
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			outermost := x == area.X1 || x == area.X2 || y == area.Y1 || y == area.Y2
			if outermost && !slices.ContainsFunc(doorways, func(p geo.Point) bool { return p.X == x && p.Y == y }) {
				b.Put(Tile(x, y), Wall, z)
			}
		}
	}
	return b
}

// Stairs puts a flight of so many tiles, the lowest at foot. It leads to a floor on the next tile,
// at foot.Z + tiles*StairRise.
func (b *Builder) Stairs(foot geo.Point, up geo.Direction, tiles int) *Builder {
	for range tiles {
		b.Put(Tile(foot.X, foot.Y), Stair, foot.Z)
		foot = foot.Moved(up).Raised(StairRise)
	}
	return b
}

func (b *Builder) each(area geo.Rect, change func(block *terrain.Block, x, y uint8)) *Builder {
	for y := max(area.Y1, 0); y <= min(area.Y2, b.height-1); y++ {
		for x := max(area.X1, 0); x <= min(area.X2, b.width-1); x++ {
			key := [2]int{x / terrain.BlockSize, y / terrain.BlockSize}
			if b.blocks[key] == nil {
				b.blocks[key] = &terrain.Block{Land: meadow.Land}
			}
			change(b.blocks[key], uint8(x%terrain.BlockSize), uint8(y%terrain.BlockSize))
		}
	}
	return b
}

// Map is what has been drawn so far. Later drawing does not change it.
func (b *Builder) Map() *terrain.Map {
	blocks := maps.Clone(b.blocks)
	for key, block := range blocks {
		blocks[key] = &terrain.Block{Land: block.Land, Statics: slices.Clone(block.Statics)}
	}
	return terrain.NewMap(b.width, b.height, terrain.NewTileData(b.land, b.items).WithShapes(b.shapes), func(bx, by int) *terrain.Block {
		if block := blocks[[2]int{bx, by}]; block != nil {
			return block
		}
		return &meadow
	})
}

// Atlas is a world whose only facet, Felucca, is the map.
func (b *Builder) Atlas() *terrain.Atlas { return terrain.NewAtlas(b.Map()) }
