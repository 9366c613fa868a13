package generate

import (
	"maps"
	"sync"

	"moonstone/engine/terrain"
)

// Each kind of land is the first of landVariants ids that differ only in their art.
const (
	grass        uint16 = 0x03
	sand         uint16 = 0x16
	dirt         uint16 = 0x71
	water        uint16 = 0xA8
	forest       uint16 = 0xC4
	rock         uint16 = 0x22C
	cobblestones uint16 = 0x3E9
	woodenFloor  uint16 = 0x406
	flagstones   uint16 = 0x495

	landVariants = 4
)

const (
	pillar      uint16 = 0xDB
	dungeonWall uint16 = 0x241
	ruinedWall  uint16 = 0x277
	boards      uint16 = 0x4A9
	pavers      uint16 = 0x519
	caveFloor   uint16 = 0x53B
	roof        uint16 = 0x5A2
	stairsNorth uint16 = 0x722 // followed by those that rise to the west, the south and the east
	bridge      uint16 = 0x7C9
	fence       uint16 = 0x836
	stalagmites uint16 = 0x8E0
	bed         uint16 = 0xA63
	rug         uint16 = 0xAC8
	lampPost    uint16 = 0xB20
	table       uint16 = 0xB34
	counter     uint16 = 0xB3F
	chair       uint16 = 0xB57
	campion     uint16 = 0xC83
	foxglove    uint16 = 0xC84
	poppies     uint16 = 0xC86
	fern        uint16 = 0xC9F
	cedar       uint16 = 0xCD6
	oak         uint16 = 0xCDA
	walnut      uint16 = 0xCE0
	willow      uint16 = 0xCE6
	mushrooms   uint16 = 0xD16
	brazier     uint16 = 0xE31
	backpack    uint16 = 0xE75
	barrel      uint16 = 0xE77
	bones       uint16 = 0xECA
	gold        uint16 = 0xEED
	moongate    uint16 = 0xF6C
	boulder     uint16 = 0x134F
	smallRock   uint16 = 0x1363
	teleporter  uint16 = 0x1BC3
)

// Doors come in families of sixteen graphics: eight ways to hang, each closed and then open.
const (
	metalDoor      uint16 = 0x675
	woodenDoor     uint16 = 0x6A5
	doorFamilySize        = 16
	// doorAlongY is where a family's doors for a north-south wall begin.
	doorAlongY = 8
)

var doorFamilies = [...]string{
	"metal door", "barred metal door", "rattan door", "wooden door",
	"wooden door", "metal door", "wooden door", "wooden door",
}

// material is the graphics of one kind of house. Pairs are for a wall along x, then along y.
type material struct {
	name           string
	corner, door   uint16
	walls, windows [2]uint16
}

var (
	timber = material{"wooden wall", 0x06, woodenDoor, [2]uint16{0x07, 0x08}, [2]uint16{0x0E, 0x0F}}
	stone  = material{"stone wall", 0x1A, metalDoor, [2]uint16{0x1C, 0x1B}, [2]uint16{0x22, 0x23}}
)

const (
	storeyHeight = 20
	stairHeight  = 5
	roofHeight   = 3
	immovable    = 255
)

var tileData = sync.OnceValue(func() *terrain.TileData {
	return terrain.NewTileData(landInfos(), itemInfos()).WithShapes(shapeKit().shapes)
})

func landInfos() map[uint16]terrain.LandInfo {
	infos := map[uint16]terrain.LandInfo{}
	for first, info := range map[uint16]terrain.LandInfo{
		grass:        {Name: "grass"},
		sand:         {Name: "sand"},
		dirt:         {Name: "dirt"},
		water:        {Name: "water", Flags: terrain.Impassable | terrain.Wet},
		forest:       {Name: "forest"},
		rock:         {Name: "rock", Flags: terrain.Impassable},
		cobblestones: {Name: "cobblestones"},
		woodenFloor:  {Name: "wooden floor"},
		flagstones:   {Name: "flagstones"},
	} {
		for variant := range uint16(landVariants) {
			infos[first+variant] = info
		}
	}
	return infos
}

func itemInfos() map[uint16]terrain.ItemInfo {
	infos := map[uint16]terrain.ItemInfo{
		backpack: {Name: "backpack", Flags: terrain.Container | terrain.Wearable, Weight: 3, Layer: 21, Height: 1},
		gold:     {Name: "gold coin", Flags: terrain.Stackable},
	}
	fixed := func(name string, flags terrain.Flags, height uint8, graphics ...uint16) {
		for _, graphic := range graphics {
			infos[graphic] = terrain.ItemInfo{Name: name, Flags: flags, Height: height, Weight: immovable}
		}
	}
	const opaque = terrain.Impassable | terrain.NoShoot
	for _, m := range []material{timber, stone} {
		fixed(m.name, terrain.Wall|opaque, storeyHeight, m.corner, m.walls[0], m.walls[1])
		fixed("window", terrain.Wall|terrain.Impassable|terrain.Window, storeyHeight, m.windows[:]...)
	}
	for i := range uint16(len(doorFamilies) * doorFamilySize) {
		fixed(doorFamilies[i/doorFamilySize], terrain.Door|opaque, storeyHeight, metalDoor+i)
	}
	fixed("ruined wall", terrain.Wall|opaque, storeyHeight, ruinedWall)
	fixed("wooden boards", terrain.Surface|terrain.NoShoot, 0, boards)
	// Roofs stop nothing: in the highest town they are squeezed under geo.MaxZ, into the upper rooms.
	fixed("slate roof", terrain.Roof, roofHeight, roof)
	fixed("wooden stairs", terrain.Surface|terrain.Bridge, stairHeight, stairsNorth, stairsNorth+1, stairsNorth+2, stairsNorth+3)
	fixed("wooden bridge", terrain.Surface, 1, bridge)
	fixed("wooden fence", terrain.Impassable, 11, fence)
	fixed("bed", terrain.Impassable, 5, bed)
	fixed("rug", 0, 0, rug)
	fixed("lamp post", terrain.Impassable, 20, lampPost)
	fixed("table", terrain.Impassable|terrain.Surface, 6, table)
	fixed("counter", terrain.Impassable|terrain.Surface, 6, counter)
	fixed("chair", 0, 1, chair)
	fixed("barrel", terrain.Impassable|terrain.Container, 5, barrel)
	fixed("flowers", 0, 1, campion, foxglove, poppies)
	fixed("fern", 0, 1, fern)
	fixed("mushrooms", 0, 1, mushrooms)
	fixed("cedar tree", terrain.Impassable, 20, cedar)
	fixed("oak tree", terrain.Impassable, 20, oak)
	fixed("walnut tree", terrain.Impassable, 20, walnut)
	fixed("willow tree", terrain.Impassable, 20, willow)
	fixed("boulder", opaque, 16, boulder)
	fixed("rock", terrain.Impassable, 4, smallRock)
	fixed("dungeon wall", terrain.Wall|opaque, storeyHeight, dungeonWall)
	fixed("stone pavers", terrain.Surface|terrain.NoShoot, 0, pavers)
	fixed("cave floor", terrain.Surface|terrain.NoShoot, 0, caveFloor)
	fixed("stone pillar", opaque, storeyHeight, pillar)
	fixed("stalagmites", terrain.Impassable, 12, stalagmites)
	fixed("brazier", terrain.Impassable, 6, brazier)
	fixed("bones", 0, 0, bones)
	fixed("moongate", 0, 1, moongate)
	fixed("teleporter", 0, 0, teleporter)
	maps.Copy(infos, shapeKit().infos)
	return infos
}
