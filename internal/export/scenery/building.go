package scenery

import (
	"strings"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/internal/export/paint"
	"moonstone/internal/fixture"
)

// Walls fill their tile, as that is what stops a step, so one picture serves every direction.
var buildingModels = map[string]model{
	"wall":                         thing.wall,
	"block":                        thing.block,
	"window":                       thing.window,
	"floor pavers flagstones tile": func(t thing) { t.planks(t.stuff(groundOf(t.Name).colour), 2) },
	"boards bridge deck":           func(t thing) { t.planks(t.stuff(0xB88858), 4) },
	"roof":                         func(t thing) { t.planks(0x788098, 3) },
	"stair step":                   thing.stairs,
	"rug carpet": func(t thing) {
		t.slab(edge, edge, 0, 0, 0x983038)
		t.slab(5, 5, 0, 0.1, 0xC89848)
	},
}

func (t thing) block() { t.slab(edge, edge, 0, t.height(0), t.stuff(paint.Stone)) }

func (t thing) wall() {
	const course = 10
	c, top := t.stuff(paint.Stone), t.height(80)
	t.slab(edge, edge, 0, top, c)
	t.slab(edge, edge, top, top, c.Shade(0.6))
	for row := 0; float64(row*course) < top; row++ {
		z, joint := float64(row*course), edge*(float64(row%2)-0.5)
		t.onFaces(c.Shade(0.62), -edge, edge, z, z+1)
		if c != paint.Wood {
			t.onFaces(c.Shade(0.62), joint, joint+1.4, z, min(z+course, top))
		}
	}
}

// onFaces paints a rectangle on both of the sides of a wall that are seen.
func (t thing) onFaces(c colour, from, to, bottom, top float64) {
	const out = edge + 0.05
	t.Face(c, at(from, out, bottom), at(to, out, bottom), at(to, out, top), at(from, out, top))
	t.Face(c.Shade(0.8), at(out, from, bottom), at(out, to, bottom), at(out, to, top), at(out, from, top))
}

func (t thing) window() {
	const firstStoneWall = 0x1A
	if t.graphic < firstStoneWall {
		t.Name = "wooden"
	}
	t.wall()
	t.onFaces(paint.Bark, -11, 11, 28, 62)
	for _, pane := range [...]float64{-9, 1} {
		t.onFaces(0x90C8F0, pane, pane+8, 30, 60)
	}
}

func (t thing) planks(c colour, count int) {
	top, width := t.height(0), 2*edge/float64(count)
	t.slab(edge, edge, 0, top, c.Shade(0.75))
	for i := range count {
		y := float64(i)*width - edge
		t.Box(at(-edge, y+1, top), at(edge, y+width, top+0.05), c)
	}
}

// stairs come in fours, which rise to the north, the west, the south and the east.
func (t thing) stairs() {
	const first = 0x722
	t.treads([...]geo.Direction{geo.North, geo.West, geo.South, geo.East}[(t.graphic-first)%4])
}

func (t thing) treads(up geo.Direction) {
	const steps = 3
	for i := range steps {
		lo, hi, tread := at(-edge, -edge, 0), at(edge, edge, t.height(20)*float64(i+1)/steps), 2*edge*float64(i)/steps
		switch up {
		case geo.North:
			hi.Y -= tread
		case geo.West:
			hi.X -= tread
		case geo.South:
			lo.Y += tread
		default:
			lo.X += tread
		}
		t.Box(lo, hi, t.stuff(paint.Stone).Shade(1+0.08*float64(i)))
	}
}

// leaves says, for each of the sixteen graphics of a set of doors, on which side of its tile the leaf
// stands, and at which end the hinge is. Each hanging is shut and then open.
const leaves = "Sw En Se Wn Sw Es Ne Ws Es Nw En Sw Es Se En Se"

func (t thing) door() {
	set, _, _ := fixture.DoorOf(t.graphic)
	leaf := strings.Fields(leaves)[(t.graphic-set.First)%16]
	c, top, out, latch := t.stuff(paint.Wood), t.height(80)-2, edge-1.5, edge-5
	if c == paint.Wood && strings.Contains(t.Name, "door") { // to stand out from a wooden wall
		c = 0xB84830
	}
	if leaf[0] == 'N' || leaf[0] == 'W' {
		out = -out
	}
	if leaf[1] == 's' || leaf[1] == 'e' {
		latch = -latch
	}
	part := func(from, to, thick, bottom, top float64, c colour) {
		if leaf[0] == 'E' || leaf[0] == 'W' {
			t.Box(at(out-thick, from, bottom), at(out+thick, to, top), c)
		} else {
			t.Box(at(from, out-thick, bottom), at(to, out+thick, top), c)
		}
	}
	width := 2 * edge / 5
	if t.Flags&terrain.NoShoot == 0 || strings.Contains(t.Name, "barred") {
		width = 2
	}
	for i := range 5 {
		x := (2*edge-width)*float64(i)/4 - edge
		part(x, x+width, 1, 0, top, c.Shade(1-0.12*float64(i%2)))
	}
	for _, band := range [...]float64{0.18, 0.8} {
		part(-edge, edge, 1.5, top*band, top*band+4, paint.Black.Shade(3))
	}
	part(latch-2, latch+2, 2.5, top*0.45, top*0.45+5, paint.Gold)
}
