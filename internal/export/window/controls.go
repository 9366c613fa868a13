package window

import "moonstone/internal/export/paint"

func tick(c canvas, x, y int, ink colour) canvas {
	return c.Where(ink, func(px, py int) bool {
		dx := px - x + 1
		rise := max(dx, -dx) + py - y - 3
		return dx >= -3 && dx <= 6 && rise >= -1 && rise <= 1
	})
}

func cross(c canvas, x, y int) canvas {
	return c.Where(0x901810, func(px, py int) bool {
		dx, dy := max(px-x, x-px), max(py-y, y-py)
		return max(dx, dy) <= 5 && max(dx-dy, dy-dx) <= 1
	})
}

func (g gumps) checkbox(side, off int, on ...int) {
	g.put(plate(side, side, field), off)
	g.put(tick(plate(side, side, field), side/2-1, side/2, ink), on...)
}

func (g gumps) radio(radius, off int, on ...int) {
	ring := func() canvas {
		return paint.NewCanvas(2*radius+1, 2*radius+1).Disc(radius, radius, radius, ink).Disc(radius, radius, radius-1, field)
	}
	g.put(ring(), off)
	g.put(ring().Disc(radius, radius, radius/2, ink), on...)
}

// controls are the parts that many windows share.
func (g gumps) controls() {
	g.checkbox(19, 0xD2, 0xD3)
	g.checkbox(13, 0x938, 0x939, 0x93A)
	g.checkbox(28, 0x867, 0x869, 0x86A)
	g[0x868] = g[0x867]
	g.radio(9, 0xD0, 0xD1)
	g.radio(7, 0x138A, 0x138B)
	g.radio(13, 9720, 9723)
	g.radio(13, 9721, 9724, 9727)
	g.put(plate(20, 20, field), 0xD4)

	g.put(paint.NewCanvas(4, 14).Plate(-2, 4, 8, 6, slate), 213, 214, 215) // a slider's track
	g.put(plate(14, 14, brass), 216, 0x845)
	g.arrow(15, 19, 0, -1, 251, 250) // a scroll bar
	g.arrow(15, 19, 0, 1, 253, 252)
	g.put(plate(13, 24, brass), 254)
	g.put(flat(15, 8, slate.Shade(0.6)), 255, 256, 257)
	g.arrow(14, 14, 0, -1, 0x824)
	g.arrow(14, 14, 0, 1, 0x825)
	g.put(plate(14, 26, 0xB04838), 0x828)
	g.arrow(12, 12, 0, -1, 0x983, 0x984) // also the locks of skills and stats
	g.arrow(12, 12, 0, 1, 0x985, 0x986)
	g.put(plate(12, 12, slate).Fill(4, 4, 4, 4, ink), 0x82C)
	g.states(brass, func(c colour) canvas { return plate(11, 11, c) }, 0x837, 0x838)
	g.states(brass, func(c colour) canvas { return plate(28, 12, c).Fill(7, 4, 14, 1, ink).Fill(7, 7, 14, 1, ink) }, 0x82E, 0x82F)
	g.arrow(16, 16, 1, 0, 0x15E6, 0x15E2)
	g.arrow(16, 16, 1, 0, 0x15E1, 0x15E5)
	g.arrow(16, 16, -1, 0, 0x15E3, 0x15E7)
	g.arrow(19, 21, -1, 0, 0x15A1, 0x15A2, 0x15A3)
	g.arrow(19, 21, 1, 0, 0x15A4, 0x15A5, 0x15A6)
	g.put(flat(32, 4, paint.Bark), 0xA8C) // around the world's view
	g.put(flat(4, 32, paint.Bark), 0xA8D)
	g.put(plate(62, 24, brass), 0x98B) // the top bar, which writes its own labels
	g.put(plate(100, 24, brass), 0x98D)

	g.button(62, 23, "Apply", 0xEF, 0xF0, 0xEE)
	g.button(62, 23, "Cancel", 0xF3, 0xF1, 0xF2)
	g.button(62, 23, "Default", 0xF6, 0xF4, 0xF5)
	g.button(62, 23, "OK", 0xF9, 0xF8, 0xF7)
}

// scriptButtons are the row of threes from 4002 that shards' gumps use most.
func (g gumps) scriptButtons() {
	const width, height = 30, 22
	for id := 4002; id <= 4029; id += 3 {
		g.arrow(width, height, 1, 0, id, id+1, id+2)
	}
	g.arrow(width, height, -1, 0, 4014, 4015, 4016)
	g.button(width, height, "OK", 4023, 4024, 4025)
	for _, id := range [...]int{4002, 4017, 4020} {
		g.states(brass, func(c colour) canvas { return cross(plate(width, height, c), width/2, height/2) }, id, id+1, id+2)
	}
}
