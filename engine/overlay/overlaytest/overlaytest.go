// Package overlaytest has what the tests of steps and of sight share.
package overlaytest

import (
	"strconv"
	"testing"

	"moonstone/engine/geo"
	"moonstone/engine/overlay"
	"moonstone/engine/random"
	"moonstone/engine/terrain"
	"moonstone/engine/terrain/terraintest"
	"moonstone/internal/sharedtest"
)

// Oracle is the map on which ModernUO's answers were recorded.
func Oracle(tb testing.TB) *terrain.Map {
	tb.Helper()
	atlas, err := terrain.Open(sharedtest.OracleDir(tb), terrain.Size{Width: sharedtest.OracleSize, Height: sharedtest.OracleSize})
	if err != nil {
		tb.Fatal(err)
	}
	return atlas.Map(geo.Felucca)
}

// Number is a field of one of the oracle's tables.
func Number(tb testing.TB, field string) int {
	n, err := strconv.Atoi(field)
	if err != nil {
		tb.Fatal(err)
	}
	return n
}

// Point is the point in the first three fields.
func Point(tb testing.TB, fields []string) geo.Point {
	return At(Number(tb, fields[0]), Number(tb, fields[1]), Number(tb, fields[2]))
}

// At is a point.
func At(x, y, z int) geo.Point { return geo.Point{X: x, Y: y, Z: z} }

// JumbleSide is the width and the height of a Jumble. It is no multiple of a chunk's side.
const JumbleSide = 56

const (
	waterStatic uint16 = 0x1797
	grating     uint16 = 0x692
	voidLand    uint16 = 0x244
)

var graphics = []uint16{
	terraintest.Wall, terraintest.Window, terraintest.Floor, terraintest.Floor, terraintest.Rug, terraintest.Stair,
	terraintest.Table, terraintest.Fence, terraintest.ClosedDoor, waterStatic, grating,
}

// Jumble is a small map of random land and statics.
func Jumble(dice *random.Stream) *terrain.Map {
	b := terraintest.New(JumbleSide, JumbleSide).
		Describe(waterStatic, terrain.ItemInfo{Flags: terrain.Impassable | terrain.Wet}).
		Describe(grating, terrain.ItemInfo{Flags: terrain.Impassable, Height: 20})
	lands := []uint16{terraintest.Grass, terraintest.Grass, terraintest.Water, terraintest.Rock, terraintest.Hole, voidLand}
	for range 120 {
		at := Anywhere(dice)
		b.Land(terraintest.Area(at.X, at.Y, min(at.X+2, JumbleSide-1), at.Y), random.Pick(dice, lands), dice.Between(-6, 9))
	}
	for range 900 {
		at := Anywhere(dice)
		b.Put(terraintest.Tile(at.X, at.Y), random.Pick(dice, graphics), at.Z)
	}
	for id := range uint16(shapes) {
		b.Shape(id, randomParts(dice)...)
	}
	return b.Map()
}

// shapes is how many a Jumble has.
const shapes = 6

// randomParts is a floor with clutter on it.
func randomParts(dice *random.Stream) (parts []terrain.Part) {
	across, down := dice.Between(0, 4), dice.Between(1, 5)
	for y := -down; y <= down; y++ {
		for x := -across; x <= across; x++ {
			parts = append(parts, terrain.Part{Graphic: terraintest.Floor, X: int8(x), Y: int8(y), Z: 1, Visible: dice.IntN(20) > 0})
			if dice.IntN(4) == 0 {
				parts = append(parts, terrain.Part{Graphic: random.Pick(dice, graphics), X: int8(x), Y: int8(y), Z: int8(max(1, dice.Between(-20, 20))), Visible: true})
			}
		}
	}
	return parts
}

// Build uses so many ids, from this one on.
const (
	Structures     = 6
	FirstStructure = 1000
)

// Build places, moves, turns and removes so many structures on a Jumble. With moving, half of them are of that kind.
func Build(o *overlay.Overlay, m *terrain.Map, dice *random.Stream, changes int, moving bool) {
	for range changes {
		id := uint32(FirstStructure + dice.IntN(Structures))
		s, stands := o.Structure(id)
		switch {
		case stands && dice.IntN(3) == 0:
			o.RemoveStructure(id)
			continue
		case stands:
			s.At = s.At.Moved(geo.Direction(dice.IntN(geo.Directions)))
		default:
			s = overlay.Structure{ID: id, At: Anywhere(dice), Moving: moving && dice.IntN(2) == 0}
		}
		if !stands || dice.IntN(4) == 0 {
			s.Shape = m.Tiles().Shape(uint16(dice.IntN(shapes)))
		}
		o.PutStructure(s)
	}
}

// Anywhere is a point of a Jumble, most often at ground level.
func Anywhere(dice *random.Stream) geo.Point {
	return At(dice.IntN(JumbleSide), dice.IntN(JumbleSide), max(0, dice.Between(-30, 24)))
}

// Stir puts, moves, swings and removes so many items on a Jumble.
func Stir(o *overlay.Overlay, dice *random.Stream, changes int) {
	for range changes {
		switch id := uint32(dice.IntN(300)); dice.IntN(6) {
		case 0:
			o.Remove(id)
		case 1, 2:
			o.PutDoor(id, Anywhere(dice), terraintest.ClosedDoor, random.Pick(dice, []overlay.Barrier{overlay.Closed, overlay.Locked, overlay.Open}))
		default:
			o.Put(id, Anywhere(dice), random.Pick(dice, graphics), dice.IntN(3) == 0, dice.IntN(5) > 0)
		}
	}
}
