// Package paint draws the exported client's art: flat pictures on a Canvas, and solids in a Scene.
package paint

import (
	"image/color"
	"math"
)

// Colour is 0xRRGGBB.
type Colour uint32

// The colours of common stuffs.
const (
	Black   Colour = 0x141414
	White   Colour = 0xF4F4F0
	Cloth   Colour = 0xE0E0E0 // grey, so that it takes any hue
	Steel   Colour = 0xC4CAD4
	Iron    Colour = 0x70747C
	Stone   Colour = 0xA09C94
	Wood    Colour = 0xA87440
	Bark    Colour = 0x684828
	Leather Colour = 0xA86838
	Straw   Colour = 0xE0C470
	Paper   Colour = 0xE8D8B0
	Bone    Colour = 0xE8E0C8
	Gold    Colour = 0xF8C828
	Flame   Colour = 0xFF8820
	Red     Colour = 0xD03028
	Green   Colour = 0x48A038
	Blue    Colour = 0x4070E8
	Purple  Colour = 0x9848C8
)

// Pixel is the colour, opaque.
func (c Colour) Pixel() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF} }

// Shade is the colour made darker, or with a factor above 1 lighter.
func (c Colour) Shade(factor float64) Colour {
	part := func(shift int) Colour { return Colour(min(float64(c>>shift&0xFF)*factor, 0xFF)) << shift }
	return part(16) | part(8) | part(0)
}

// HSL is the colour of a hue in degrees, and a saturation and a lightness from 0 to 1.
func HSL(hue, saturation, lightness float64) Colour {
	part := func(n float64) Colour {
		k := math.Mod(n+hue/30, 12)
		return Colour(0xFF * (lightness - saturation*min(lightness, 1-lightness)*max(-1, min(k-3, 9-k, 1))))
	}
	return part(0)<<16 | part(8)<<8 | part(4)
}
