package nav

import (
	"encoding/binary"

	"moonstone/engine/geo"
)

// The arena is a square of whole chunks with the goal near its middle. What follows is packed into words because
// the search is bound by its count of instructions.
const (
	arenaSide    = 128
	arenaTiles   = arenaSide * arenaSide
	arenaPairs   = 4 // of storeys
	arenaStoreys = 2 * arenaPairs
	arenaSpots   = arenaPairs * arenaTiles
	// arenaRim is the distance from the goal at which a tile's neighbours may no longer be in the arena.
	arenaRim = (arenaSide - chunkSide) / 2
)

// spot is a tile of the arena, numbered row by row, with a pair of storeys in the bits above.
type spot uint16

func (s spot) x() int { return int(s % arenaSide) }
func (s spot) y() int { return int(s / arenaSide % arenaSide) }

func (s spot) onPair(pair uint8) spot { return s%arenaTiles + spot(pair)*arenaTiles }

// spotSteps is how far each step moves among the spots.
var spotSteps = stepsAcross(arenaSide)

// cell is a spot and, in the bit above, which storey of its pair.
type cell uint

func (c cell) storey() uint8 { return uint8(spot(c)/arenaTiles)*2 + uint8(c/arenaSpots) }

// sheet is the first cell of the same chunk and storey.
func (c cell) sheet() cell { return c &^ ((chunkSide - 1) * (arenaSide + 1)) }

// lead is some exits of a node, with its number, its spot and which of the headings it has.
type lead uint64

func newLead(e exits, node uint, at spot, facing uint8) lead {
	return lead(e) | lead(node)<<16 | lead(at)<<32 | lead(facing)<<58
}

func (l lead) exits() exits         { return exits(l) }
func (l lead) node() uint16         { return uint16(l >> 16) }
func (l lead) spot() spot           { return spot(l >> 32) }
func (l lead) heading() *heading    { return &headings[l>>58] }
func (l lead) without(e exits) lead { return l &^ lead(e) }

// bearing is how the goal lies from a tile.
type bearing struct {
	detours          exits // the steps that end no nearer
	facing, distance uint8
}

// middle is the tile of bearings that has the goal.
const middle = arenaTiles/2 + arenaSide/2

var bearings = func() (table [arenaTiles]bearing) {
	for tile := range spot(arenaTiles) {
		dx, dy := arenaSide/2-tile.x(), arenaSide/2-tile.y()
		facing := headingIndex(dx, dy)
		table[tile] = bearing{either(^headings[facing].detours[0]), uint8(facing), uint8(max(abs(dx), abs(dy)))}
	}
	return table
}()

// reached has, for each spot, the exits that would end where the search has been. It is bytes, so that three
// spots can be changed at once, and has a margin, so that no spot needs a test.
type reached [2*arenaSpots + len(square{})]byte

// square is the part of reached that has a spot and its neighbours.
type square [2*squareRow + 8]byte

const squareRow = 2 * arenaSide

func (r *reached) around(s spot) *square { return (*square)(r[2*uint(s):]) }

func (s *square) middle() exits { return exits(binary.LittleEndian.Uint16(s[squareRow+2:])) }

// mark tells a cell's neighbours that it has been reached.
func (s *square) mark(c cell) {
	const (
		above  = 1<<geo.SouthEast | 1<<geo.South<<16 | 1<<geo.SouthWest<<32
		beside = 1<<geo.East | 1<<geo.West<<32
		below  = 1<<geo.NorthEast | 1<<geo.North<<16 | 1<<geo.NorthWest<<32
	)
	shift := c / arenaSpots % 2 * 8
	binary.LittleEndian.PutUint64(s[:], binary.LittleEndian.Uint64(s[:])|above<<shift)
	binary.LittleEndian.PutUint64(s[squareRow:], binary.LittleEndian.Uint64(s[squareRow:])|beside<<shift)
	binary.LittleEndian.PutUint64(s[2*squareRow:], binary.LittleEndian.Uint64(s[2*squareRow:])|below<<shift)
}

func (s *square) wipe() {
	clear(s[:8])
	clear(s[squareRow:][:8])
	clear(s[2*squareRow:])
}
