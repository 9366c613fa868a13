package window

import "moonstone/internal/export/paint"

// papers is the book that is read and written, and the frame of a map.
func (g gumps) papers() {
	g.put(panel(400, 228, parchment).Fill(199, 6, 2, 216, paint.Bark), 0x1FE)
	g.arrow(37, 27, -1, 0, 0x1FF)
	g.arrow(37, 27, 1, 0, 0x200)

	g.frame(panel(80, 80, parchment), 8, 0x1432)
	g.button(100, 20, "Plot a course", 0x1398)
	g.button(70, 20, "Done", 0x1399)
	g.button(66, 20, "Clear", 0x139A)
	g.put(paint.NewCanvas(8, 16).Fill(3, 6, 2, 10, ink).Disc(4, 4, 3, 0xD03020), 0x139B)
	g.put(paint.NewCanvas(30, 30).Disc(15, 15, 14, brass).Arrow(15, 15, 9, 0, -1, ink), 0x139D)
}
