package window

import (
	"image"

	"moonstone/internal/export/paint"
)

// interiors is where the client keeps the items of each container's gump.
var interiors = map[image.Rectangle][]int{
	image.Rect(20, 85, 124, 196):  {0x9},
	image.Rect(44, 65, 186, 159):  {0x3C},
	image.Rect(29, 34, 137, 128):  {0x3D},
	image.Rect(33, 36, 142, 148):  {0x3E},
	image.Rect(19, 47, 182, 123):  {0x3F},
	image.Rect(16, 38, 152, 125):  {0x40},
	image.Rect(40, 30, 139, 123):  {0x41},
	image.Rect(18, 105, 162, 178): {0x42, 0x49, 0x4A},
	image.Rect(16, 51, 184, 124):  {0x43, 0x4B},
	image.Rect(20, 10, 170, 100):  {0x44},
	image.Rect(16, 10, 148, 138):  {0x47},
	image.Rect(16, 10, 154, 94):   {0x48, 0x51},
	image.Rect(46, 74, 196, 184):  {0x4C},
	image.Rect(76, 12, 140, 68):   {0x4D},
	image.Rect(24, 18, 100, 152):  {0x4E, 0x4F},
}

// Container is the picture for a container's gump that the client has no bounds for.
func Container() *image.RGBA { return container(image.Rect(44, 65, 186, 159), paint.Wood).RGBA }

func container(inside image.Rectangle, c colour) canvas {
	const rim = 10
	outside := inside.Inset(-rim)
	return paint.NewCanvas(outside.Max.X, outside.Max.Y).Plate(outside.Min.X, outside.Min.Y, outside.Dx(), outside.Dy(), c).
		Plate(inside.Min.X-3, inside.Min.Y-3, inside.Dx()+6, inside.Dy()+6, c.Shade(0.55))
}

func (g gumps) containers() {
	stuffs := map[int]colour{0x9: paint.Stone, 0x3C: paint.Leather, 0x3D: paint.Leather, 0x42: brass, 0x4A: paint.Steel, 0x4B: paint.Steel}
	for inside, ids := range interiors {
		for _, id := range ids {
			c, special := stuffs[id]
			if !special {
				c = paint.Wood
			}
			g.put(container(inside, c), id)
		}
	}
	g.put(nothing(), 0x45, 0x46) // a corpse's blinking eyes
	g.button(50, 24, "Pack", 0x50)
}

func (g gumps) shop() {
	scrolled := func(height int, title string, down int) canvas {
		return panel(283, height, parchment).Label(141, 34, 17, ink, title).
			Plate(233, 46, 18, 16, brass).Arrow(242, 54, 7, 0, -1, ink).Plate(233, down, 18, 16, brass).Arrow(242, down+8, 7, 0, 1, ink)
	}
	order := func(title string) canvas {
		return scrolled(248, title, 155).Plate(32, 198, 34, 30, 0x88C070).Label(49, 213, 13, ink, "OK").Text(72, 213, 13, ink, "Accept").
			Plate(207, 198, 20, 20, brass).Label(217, 207, 13, ink, "x").Text(232, 208, 12, ink, "Clear")
	}
	const hint = "Double-click to choose"
	g.put(scrolled(240, "For sale", 124).Label(141, 213, 12, ink, hint), 0x870)
	g.put(scrolled(240, "Wanted", 124).Label(141, 213, 12, ink, hint), 0x872)
	g.put(order("Your order").Text(30, 176, 12, ink, "Total").Text(155, 176, 12, ink, "Gold"), 0x871)
	g.put(order("Your offer").Text(150, 176, 12, ink, "Total"), 0x873)
	g.button(18, 18, "+", 0x37)
	g.button(18, 18, "-", 0x38)
	g.put(flat(8, 2, parchment.Shade(0.7)), 0x39, 0x3A, 0x3B)
}

// trade is the window between two players, without and with the fields for gold. The client writes both
// names on it, and in the later one the sums, in a light colour.
func (g gumps) trade() {
	const well, light = slate, field
	g.put(panel(345, 205, parchment).Plate(42, 67, 116, 86, well).Plate(189, 67, 116, 86, well).Arrow(173, 100, 8, 1, 0, ink).Arrow(173, 120, 8, -1, 0, ink), 0x866)
	g.put(panel(330, 280, night).Plate(27, 107, 116, 82, well).Plate(189, 107, 116, 82, well).Arrow(166, 138, 8, 1, 0, brass).Arrow(166, 158, 8, -1, 0, brass).
		Text(37, 16, 12, brass, "Tick the box to accept").Text(43, 92, 11, brass, "gold in your bank").Text(180, 92, 11, brass, "platinum").
		Plate(40, 190, 103, 18, light).Plate(40, 210, 103, 18, light).Label(162, 198, 11, brass, "gold").Label(162, 218, 11, brass, "plat.").
		Text(37, 240, 12, light, "Your offer"), 0x88A)
}
