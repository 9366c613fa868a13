package mul

import (
	"image"
	"image/color"
)

const (
	// TileSide is the width and the height of a tile's diamond, in pixels.
	TileSide = 44
	// TextureSide is those of a texture.
	TextureSide = 64
	// FirstStatic is the id of graphic 0 in art.mul and radarcol.mul. Land comes before it.
	FirstStatic = 0x4000
)

// Land encodes the diamond within a picture's top left corner, for art.mul.
func Land(img *image.RGBA) (data []byte) {
	for y := range TileSide {
		half := min(y+1, TileSide-y)
		for x := TileSide/2 - half; x < TileSide/2+half; x++ {
			data = le.AppendUint16(data, Pixel(img.RGBAAt(x, y)))
		}
	}
	return data
}

// Bitmap encodes every pixel, row by row, for texmaps.mul and fonts.mul.
func Bitmap(img *image.RGBA) (data []byte) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			data = le.AppendUint16(data, Pixel(img.RGBAAt(x, y)))
		}
	}
	return data
}

// Static encodes a graphic for art.mul. The client stands the middle of its lower edge on the
// lowest corner of the tile.
func Static(img *image.RGBA) []byte {
	data := appendWords(nil, 0, 0, uint16(img.Rect.Dx()), uint16(img.Rect.Dy()))
	var rows []uint16
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		data = le.AppendUint16(data, uint16(len(rows)))
		end := img.Rect.Min.X
		opaqueRuns(img, y, func(x int, pixels []uint16) {
			rows = append(append(rows, uint16(x-end), uint16(len(pixels))), pixels...)
			end = x + len(pixels)
		})
		rows = append(rows, 0, 0)
	}
	return appendWords(data, rows...)
}

// Gump encodes a picture for gumpart.mul, whose index must have its size.
func Gump(img *image.RGBA) (data []byte) {
	var runs []uint16 // a colour, then a length
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		data = le.AppendUint32(data, uint32(img.Rect.Dy()+len(runs)/2))
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if pixel := Pixel(img.RGBAAt(x, y)); x == img.Rect.Min.X || pixel != runs[len(runs)-2] {
				runs = append(runs, pixel, 0)
			}
			runs[len(runs)-1]++
		}
	}
	return appendWords(data, runs...)
}

// Hues encodes hues.mul for the hues from 1 to count, a multiple of 8. A hue has a colour for each
// of 32 levels of grey, from dark to light.
func Hues(count int, colour func(hue, level int) color.RGBA) (data []byte) {
	for hue := 1; hue <= count; hue++ {
		if hue%8 == 1 {
			data = le.AppendUint32(data, 0)
		}
		for level := range 32 {
			data = le.AppendUint16(data, Pixel(colour(hue, level)))
		}
		data = append(data, make([]byte, 24)...) // a range and a name, which the client ignores
	}
	return data
}
