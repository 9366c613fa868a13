package generate

import (
	_ "embed"
	"strings"
	"sync"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// The dungeons' levels lie in a row under Felucca's southern sea. They are statics, far below the
// lowest land of any seed, so they take no ground from a world that was saved without them.
const (
	dungeonWest, dungeonNorth = 5200, 4032
	dungeonZ                  = -60
	levelPitch                = 96 // from one level's west side to the next's, so that none is seen from another
	cellSize                  = 3  // the side in tiles of one character of a drawing
)

// levelDrawings has a paragraph for each level: a title, then its cells.
//
//go:embed dungeons.txt
var levelDrawings string

// cells says what each character of a drawing is: a floor, and what stands in the middle of it.
// Any other character is solid rock.
var cells = map[rune]struct{ floor, feature uint16 }{
	'.': {pavers, 0}, 'I': {pavers, pillar}, '*': {pavers, brazier}, 'x': {pavers, bones},
	',': {caveFloor, 0}, '^': {caveFloor, stalagmites}, '+': {caveFloor, brazier}, '%': {caveFloor, bones},
}

// dungeonBlocks is the statics of the dungeons, by the position of their block.
var dungeonBlocks = sync.OnceValue(func() map[[2]int][]terrain.Static {
	const size = terrain.BlockSize
	blocks := map[[2]int][]terrain.Static{}
	put := func(x, y int, graphic uint16) {
		key := [2]int{x / size, y / size}
		blocks[key] = append(blocks[key], terrain.Static{Graphic: graphic, X: uint8(x % size), Y: uint8(y % size), Z: dungeonZ})
	}
	for i, drawing := range strings.Split(strings.ReplaceAll(levelDrawings, "\r", ""), "\n\n") {
		rows := strings.Split(strings.TrimSpace(drawing), "\n")[1:]
		digLevel(rows, func(x, y int, graphic uint16) { put(dungeonWest+i*levelPitch+x, dungeonNorth+y, graphic) })
	}
	return blocks
})

// digLevel lays a drawing's floors, and a wall on each tile of rock that touches one. The drawing
// must have rock all round.
func digLevel(rows []string, put func(x, y int, graphic uint16)) {
	floorAt := func(x, y int) uint16 { return cells[rune(rows[y/cellSize][x/cellSize])].floor }
	for x, y := range tilesOf(area(1, 1, len(rows[0])*cellSize-2, len(rows)*cellSize-2)) {
		cell, dug := cells[rune(rows[y/cellSize][x/cellSize])]
		if dug {
			put(x, y, cell.floor)
			if cell.feature != 0 && x%cellSize == cellSize/2 && y%cellSize == cellSize/2 {
				put(x, y, cell.feature)
			}
			continue
		}
		for nearX, nearY := range tilesOf(geo.Around(geo.Point{X: x, Y: y}, 1)) {
			if floor := floorAt(nearX, nearY); floor != 0 {
				put(x, y, floor)
				put(x, y, dungeonWall)
				break
			}
		}
	}
}
