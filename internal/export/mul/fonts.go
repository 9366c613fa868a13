package mul

import (
	"image"
	"maps"
	"slices"
)

// Font encodes one of the fonts that follow each other in fonts.mul, which have the characters of
// Latin-1. A glyph's width includes the gap after it.
func Font(glyph func(rune) *image.RGBA) []byte {
	data := []byte{0}
	for char := ' '; char <= 0xFF; char++ {
		img := glyph(char)
		data = append(append(data, byte(img.Rect.Dx()), byte(img.Rect.Dy()), 0), Bitmap(img)...)
	}
	return data
}

// UnicodeFont encodes unifont.mul, in which a pixel is either set or not. A glyph's top is its
// distance from the top of the line.
func UnicodeFont(glyphs map[rune]*image.RGBA) []byte {
	data := make([]byte, 4<<16)
	for _, char := range slices.Sorted(maps.Keys(glyphs)) {
		le.PutUint32(data[4*char:], uint32(len(data)))
		r := glyphs[char].Rect
		data = append(data, 0, byte(r.Min.Y), byte(r.Dx()), byte(r.Dy()))
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := make([]byte, (r.Dx()+7)/8)
			for x := range r.Dx() {
				if glyphs[char].RGBAAt(r.Min.X+x, y).A != 0 {
					row[x/8] |= 0x80 >> (x % 8)
				}
			}
			data = append(data, row...)
		}
	}
	return data
}
