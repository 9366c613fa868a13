// Package scenery draws land, statics and items. It knows a graphic by its name, so that content
// gets fitting art with no list of its own.
package scenery

import (
	"image"
	"strings"

	"moonstone/engine/random"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
)

type (
	scene  = paint.Scene
	vec    = paint.Vec
	colour = paint.Colour
)

var at = paint.V

// ground is a colour, and how much darker or lighter it is at a point of a tile that is 32 square.
type ground struct {
	colour  colour
	pattern func(x, y int, noise uint64) float64
}

func speckled(_, _ int, noise uint64) float64 {
	return [8]float64{0.86, 0.93, 1, 1, 1, 1, 1, 1.08}[noise%8]
}

func rippled(x, y int, noise uint64) float64 {
	if (x+y)%16 == 0 && (x-y+32)%32 < 14 {
		return 1.3
	}
	return 1 - 0.04*float64(noise%2)
}

func paved(length, width int) func(x, y int, noise uint64) float64 {
	return func(x, y int, noise uint64) float64 {
		if y%width == 0 || (x+y/width*length/2)%length == 0 {
			return 0.72
		}
		return 1 - 0.04*float64(noise%3)
	}
}

var grounds = map[string]ground{
	"grass": {0x58903C, speckled}, "forest": {0x3C7034, speckled}, "sand": {0xD8C488, speckled}, "dirt": {0x907048, speckled},
	"water": {0x2860A8, rippled}, "rock": {0x706860, speckled}, "snow": {0xE0E8F0, speckled}, "cave": {0xA89078, speckled},
	"cobblestones": {0x949088, paved(8, 8)}, "flagstones": {0xB4AC9C, paved(16, 16)}, "pavers": {0xB8B4AC, paved(16, 16)},
	"wooden": {0xB08050, paved(32, 8)}, "floor": {0x8C8880, paved(16, 16)},
}

// LandColour is that of a kind of land on a map.
func LandColour(name string) paint.Colour { return groundOf(name).colour }

func groundOf(name string) ground {
	for word := range strings.FieldsSeq(name) {
		if g, known := grounds[word]; known {
			return g
		}
	}
	return ground{0x807878, speckled}
}

// paint fills a square with the ground, given each pixel's point of the tile.
func (g ground) paint(side int, variant uint16, point func(x, y int) (int, int)) *image.RGBA {
	img, dice := paint.NewCanvas(side, side), random.Stream(variant)
	for i := range side * side {
		x, y := point(i%side, i/side)
		img.SetRGBA(i%side, i/side, g.colour.Shade(g.pattern(x&31, y&31, dice.Uint64())).Pixel())
	}
	return img.RGBA
}

// Land draws a kind of land: as a level tile, and as the texture for a slope.
func Land(id uint16, name string) (tile, texture *image.RGBA) {
	const half = mul.TileSide / 2
	g := groundOf(name)
	tile = g.paint(mul.TileSide, id%4, func(x, y int) (int, int) { return (y + x - half + 1) * 16 / half, (y - x + half) * 16 / half })
	g.colour = g.colour.Shade(1.14) // the client darkens slopes
	return tile, g.paint(mul.TextureSide, id%4, func(x, y int) (int, int) { return x / 2, y / 2 })
}

// WinterLand names the land that the client shows in winter in place of the map's.
func WinterLand() map[uint16]string {
	names := map[uint16]string{}
	for _, span := range [...][2]uint16{{268, 305}, {377, 389}, {901, 940}, {1861, 1885}} {
		for id := span[0]; id <= span[1]; id++ {
			names[id] = "snow"
		}
	}
	return names
}
