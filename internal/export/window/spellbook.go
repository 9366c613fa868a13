package window

import (
	"image"
	"strconv"
	"strings"

	"moonstone/content/template"
	"moonstone/internal/export/paint"
)

func (g gumps) spellbook() {
	const ribbon = 0x3858A8 // a click on it shuts the book
	g.put(book().Plate(8, 98, 36, 23, ribbon), 0x8AC)
	g.put(plate(44, 56, ribbon).Fill(6, 0, 2, 56, brass).Disc(25, 28, 8, brass), 0x8BA)
	for circle := range 8 {
		g.button(26, 26, strconv.Itoa(circle+1), 0x8B1+circle)
	}
	g.put(paint.NewCanvas(8, 5).Fill(0, 2, 8, 1, paint.Bark), 0x835) // the rule above the reagents
}

func book() canvas {
	return paint.NewCanvas(370, 224).Put(42, 0, panel(324, 220, parchment).Fill(161, 6, 2, 208, paint.Bark).RGBA)
}

// SpellIcons gives each spell's picture, by id: its circle and its name, on red if it harms.
func SpellIcons(spells []*template.Spell) map[int]*image.RGBA {
	const side, firstInBook, firstInBar = 44, 0x8C0, 0x1B58
	g := gumps{}
	for _, spell := range spells {
		c := colour(0x98B8F0)
		if spell.Harmful {
			c = 0xF09880
		} else if spell.Target == template.TargetMobile {
			c = 0x98D088
		}
		icon := plate(side, side, c).Label(side/2, 8, 9, ink, strconv.Itoa(spell.Circle))
		words := strings.Fields(spell.Name)
		if len(words) > 2 {
			words = []string{words[0], words[len(words)-1]}
		}
		for i, word := range words {
			letters := []rune(word)
			icon.Label(side/2, 32-5*len(words)+12*i, 10, ink, string(letters[:min(len(letters), 7)]))
		}
		g.put(icon, firstInBook+spell.Number-1, firstInBar+spell.Number-1)
	}
	return g
}
