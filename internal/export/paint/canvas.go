package paint

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Canvas is a flat picture. Its methods return it, so that calls can be chained.
type Canvas struct{ *image.RGBA }

// NewCanvas is transparent.
func NewCanvas(width, height int) Canvas {
	return Canvas{image.NewRGBA(image.Rect(0, 0, width, height))}
}

// Fill paints a rectangle.
func (c Canvas) Fill(x, y, width, height int, colour Colour) Canvas {
	draw.Draw(c.RGBA, image.Rect(x, y, x+width, y+height), image.NewUniform(colour.Pixel()), image.Point{}, draw.Src)
	return c
}

// Plate paints a rectangle with a dark edge, lit from the top left.
func (c Canvas) Plate(x, y, width, height int, colour Colour) Canvas {
	return c.Fill(x, y, width, height, colour.Shade(0.3)).Fill(x+1, y+1, width-2, height-2, colour.Shade(0.75)).
		Fill(x+1, y+1, width-3, height-3, colour.Shade(1.25)).Fill(x+2, y+2, width-4, height-4, colour)
}

// Where paints the pixels for which inside is true.
func (c Canvas) Where(colour Colour, inside func(x, y int) bool) Canvas {
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		for x := c.Rect.Min.X; x < c.Rect.Max.X; x++ {
			if inside(x, y) {
				c.SetRGBA(x, y, colour.Pixel())
			}
		}
	}
	return c
}

// Disc paints a circle.
func (c Canvas) Disc(x, y, radius int, colour Colour) Canvas {
	return c.Where(colour, func(px, py int) bool { return (px-x)*(px-x)+(py-y)*(py-y) <= radius*(radius+1) })
}

// Arrow paints a triangle around x, y that points along dx, dy, of which one is zero.
func (c Canvas) Arrow(x, y, size, dx, dy int, colour Colour) Canvas {
	return c.Where(colour, func(px, py int) bool {
		along, across := (px-x)*dx+(py-y)*dy, (px-x)*dy+(py-y)*dx
		return along >= -size/2 && max(across, -across) <= size/2-along
	})
}

// Put lays a picture on the canvas, with its 0, 0 at x, y.
func (c Canvas) Put(x, y int, img *image.RGBA) Canvas {
	draw.Draw(c.RGBA, img.Rect.Add(image.Pt(x, y)), img, img.Rect.Min, draw.Over)
	return c
}

// Part is a piece of the canvas, which shares its pixels.
func (c Canvas) Part(x, y, width, height int) Canvas {
	return Canvas{c.SubImage(image.Rect(x, y, x+width, y+height)).(*image.RGBA)}
}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gomedium.TTF) // built in, and whole
	return parsed
})

// Face is the lettering at a size in pixels.
func Face(size int) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}) // never fails
	return face
}

// Text writes a line that starts at x and is centred on y. Its edges are blended, and the client's
// pictures have no half-transparent pixels, so it must lie on paint.
func (c Canvas) Text(x, y, size int, colour Colour, text string) Canvas {
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(colour.Pixel()), Face: Face(size), Dot: fixed.P(x, y+size*3/8)}
	pen.DrawString(text)
	return c
}

// Label is Text that is centred on x too.
func (c Canvas) Label(x, y, size int, colour Colour, text string) Canvas {
	return c.Text(x-font.MeasureString(Face(size), text).Round()/2, y, size, colour, text)
}

// Outlined is a picture with a dark line around what it shows, and so a pixel larger each way.
func Outlined(img *image.RGBA) *image.RGBA {
	if img.Rect.Empty() {
		return img
	}
	out := image.NewRGBA(img.Rect.Inset(-1))
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] == 0 {
				continue
			}
			at := out.PixOffset(x, y)
			for _, beside := range [...]int{at - 4, at + 4, at - out.Stride, at + out.Stride} {
				copy(out.Pix[beside:], "\x18\x10\x10\xFF")
			}
		}
	}
	Canvas{out}.Put(0, 0, img)
	return out
}
