package export

import (
	"image"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
)

const baseline, lineHeight = 12, 15

// nameFont is that of the login screens, whose fields are laid out for a tall one.
const nameFont = 5

// lettering draws characters with whole pixels, as the client cannot blend them.
type lettering struct{ fallback font.Face }

// glyph is as narrow as the character, and has the top of the line at y 0. It is nil for a
// character that the fonts lack.
func (l lettering) glyph(char rune, ink paint.Colour) *image.RGBA {
	face := l.fallback
	if char < unicode.MaxASCII {
		face = basicfont.Face7x13
	}
	area, mask, from, _, found := face.Glyph(fixed.P(0, baseline), char)
	if !found {
		return nil
	}
	inked := func(x, y int) bool {
		_, _, _, alpha := mask.At(x-area.Min.X+from.X, y-area.Min.Y+from.Y).RGBA()
		return image.Pt(x, y).In(area) && alpha > 0x6000
	}
	left, right := area.Max.X, area.Min.X
	for i := range area.Dx() * area.Dy() {
		if x := area.Min.X + i%area.Dx(); inked(x, area.Min.Y+i/area.Dx()) {
			left, right = min(left, x), max(right, x+1)
		}
	}
	if left >= right {
		return paint.NewCanvas(4, lineHeight).RGBA
	}
	return paint.NewCanvas(right-left, lineHeight).Where(ink, func(x, y int) bool { return inked(left+x, y) }).RGBA
}

func fontFiles() files {
	l := lettering{paint.Face(12)}
	glyphs := map[rune]*image.RGBA{}
	for char := '!'; char < 0x2200; char++ {
		if glyph := l.glyph(char, paint.White); glyph != nil {
			glyphs[char] = glyph
		}
	}
	unifont := mul.UnicodeFont(glyphs)
	made := files{"unifont.mul": unifont, "unifont1.mul": unifont, "unifont2.mul": unifont}
	// The client lowers all but the capitals of each font by so much, small letters and then the rest.
	drops := [...][2]int{{2, 1}, {0, 0}, {2, 1}, {2, 1}, {0, -1}, {0, 0}, {2, 1}, {2, 1}, {0, 0}, {0, 0}}
	for number, drop := range drops {
		overWorld := number == 0 || number == 3
		made["fonts.mul"] = append(made["fonts.mul"], mul.Font(func(char rune) *image.RGBA {
			ink, rise := paint.Colour(0x404040), 0
			if overWorld {
				ink = paint.Cloth
			}
			switch {
			case char >= 'a' && char <= 'z':
				rise = drop[0]
			case !unicode.IsUpper(char):
				rise = drop[1]
			}
			glyph := l.glyph(char, ink)
			if glyph == nil {
				glyph = l.glyph('?', ink)
			}
			// The client lines glyphs up by their lower edges.
			if number == nameFont {
				return paint.NewCanvas(glyph.Rect.Dx()+1, lineHeight+8).Put(0, 8, glyph).RGBA
			}
			if overWorld {
				return paint.NewCanvas(glyph.Rect.Dx()+2, lineHeight+1).Put(1, -rise, paint.Outlined(glyph)).RGBA
			}
			return paint.NewCanvas(glyph.Rect.Dx()+1, lineHeight).Put(0, -rise, glyph).RGBA
		})...)
	}
	return made
}
