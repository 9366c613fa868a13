// Package window draws the pictures of the client's windows, which it calls gumps. The client
// lays them out at fixed places, so the sizes and positions here are its own.
package window

import (
	"image"

	"moonstone/internal/export/paint"
)

type (
	canvas = paint.Canvas
	colour = paint.Colour
)

// The client writes dark text on most windows, and light text on a few.
const (
	parchment colour = 0xE0D0A8
	field     colour = 0xF4ECD4
	slate     colour = 0x8C909C // takes both
	night     colour = 0x283048
	brass     colour = 0xD8B060
	ink       colour = 0x281C10
)

// gumps is pictures by id.
type gumps map[int]*image.RGBA

// Gumps gives every picture but the figures of the paperdoll, by id.
func Gumps() map[int]*image.RGBA {
	g := gumps{}
	g.frames()
	g.controls()
	g.scriptButtons()
	g.login()
	g.creation()
	g.paperdoll()
	g.status()
	g.buffs()
	g.scrolls()
	g.containers()
	g.shop()
	g.trade()
	g.dialogs()
	g.pointers()
	g.spellbook()
	g.papers()
	return g
}

// StandIn is for an id that has no picture. It can be seen and pressed, and nine of it make a background.
func StandIn() *image.RGBA { return plate(20, 20, slate).RGBA }

func (g gumps) put(c canvas, ids ...int) {
	for _, id := range ids {
		g[id] = c.RGBA
	}
}

func flat(width, height int, c colour) canvas {
	return paint.NewCanvas(width, height).Fill(0, 0, width, height, c)
}
func plate(width, height int, c colour) canvas {
	return paint.NewCanvas(width, height).Plate(0, 0, width, height, c)
}

// panel is a window with a wooden border.
func panel(width, height int, c colour) canvas {
	return plate(width, height, paint.Bark).Plate(4, 4, width-8, height-8, c)
}

// nothing is for the ornaments that the client insists on.
func nothing() canvas { return paint.NewCanvas(1, 1) }

// states draws a button at rest, and then lit for its other ids.
func (g gumps) states(c colour, draw func(colour) canvas, rest int, lit ...int) {
	g.put(draw(c.Shade(1.18)), lit...)
	g.put(draw(c), rest)
}

func labelled(width, height int, text string) func(colour) canvas {
	return func(c colour) canvas {
		return plate(width, height, c).Label(width/2, height/2, min(height-6, 13), ink, text)
	}
}

func (g gumps) button(width, height int, text string, rest int, lit ...int) {
	g.states(brass, labelled(width, height, text), rest, lit...)
}

func (g gumps) arrow(width, height, dx, dy, rest int, lit ...int) {
	g.states(brass, func(c colour) canvas {
		return plate(width, height, c).Arrow(width/2, height/2, min(width, height)/3+1, dx, dy, ink)
	}, rest, lit...)
}

// frame cuts a picture into the nine that the client stretches to a background.
func (g gumps) frame(whole canvas, border int, firsts ...int) {
	middle := whole.Rect.Dx() - 2*border
	starts, sizes := [3]int{0, border, border + middle}, [3]int{border, middle, border}
	for _, first := range firsts {
		for i := range 9 {
			g.put(whole.Part(starts[i%3], starts[i/3], sizes[i%3], sizes[i/3]), first+i)
		}
	}
}

func (g gumps) frames() {
	g.frame(panel(80, 80, parchment), 8, 2600, 3500, 3600, 5150, 5170, 9380, 9390)
	g.frame(panel(80, 80, slate), 8, 83, 5100, 5120, 9200, 9250, 9260, 9400, 9500, 9550)
	g.frame(panel(80, 80, night), 8, 9270)
	g.frame(plate(72, 72, slate.Shade(1.3)), 4, 5054)
	g.frame(plate(72, 72, field), 4, 3000, 9300, 9350)
	g.frame(plate(72, 72, paint.Black), 4, 2620)
}
