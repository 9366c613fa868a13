package scenery

import (
	"image"
	"math"

	"golang.org/x/image/font"

	"moonstone/internal/export/paint"
	"moonstone/internal/fixture"
)

var furnitureModels = map[string]model{
	"table desk workbench": func(t thing) { t.legged(13, t.height(24)) },
	"stool bench":          func(t thing) { t.legged(7, 13) },
	"chair throne":         func(t thing) { t.legged(7, 13); t.Box(at(-7, -7, 13), at(7, -5, 30), paint.Wood) },
	"counter altar":        func(t thing) { t.slab(edge, edge, 0, t.height(24), t.stuff(0x885030)) },
	"bed":                  func(t thing) { t.slab(13, edge, 0, 9, paint.Wood); t.slab(12, edge, 9, 14, 0x5070B0) },
	"crate":                thing.crate,
	"chest box coffer strongbox": func(t thing) {
		t.slab(11, 7, 0, 14, t.stuff(paint.Wood))
		t.slab(11.4, 7.4, 8, 9.5, paint.Black.Shade(3))
		t.Ball(at(0, 7.5, 8), 2, paint.Gold)
	},
	"barrel keg cask tub": func(t thing) {
		t.column(0, 24, 9, 9, paint.Wood)
		t.column(4, 6, 9.5, 9.5, paint.Iron)
		t.column(17, 19, 9.5, 9.5, paint.Iron)
	},
	"rack": func(t thing) {
		t.slab(13, 1, 22, 26, paint.Wood)
		t.slab(13, 4, 0, 4, paint.Wood)
		for _, x := range [...]float64{-9, 0, 9} {
			t.Taper(at(x, 3, 4), at(x, 2, 44), 1.6, 0.6, paint.Steel)
		}
	},
	"bookcase shelf shelves armoire drawers": func(t thing) {
		t.slab(13, 6, 0, 52, paint.Wood)
		for i := range 15 {
			x, z := float64(i%5)*4.6-11.5, float64(i/5)*16+4
			t.Box(at(x, 5, z), at(x+3.6, 6.3, z+11), paint.HSL(float64(i*67), 0.45, 0.4))
		}
	},
	"fence railing": func(t thing) {
		top := t.height(44) * 0.7
		t.slab(2, 2, 0, top+4, t.stuff(paint.Wood))
		for _, z := range [...]float64{top * 0.4, top * 0.9} {
			t.slab(edge, 0.8, z, z+3, t.stuff(paint.Wood))
			t.slab(0.8, edge, z, z+3, t.stuff(paint.Wood))
		}
	},
	"post lamppost lamp": func(t thing) {
		t.Taper(at(0, 0, 2), at(0, 0, 62), 2.6, 1.4, paint.Iron.Shade(0.6))
		t.slab(4, 4, 62, 73, 0xFFE890)
		t.column(73, 81, 7, 0, paint.Iron.Shade(0.6))
	},
	"pillar column statue": func(t thing) {
		t.slab(12, 12, 0, 6, paint.Stone)
		t.column(6, t.height(80), 9, 9, paint.Stone.Shade(1.1))
	},
	"brazier campfire sconce stand": func(t thing) { t.column(0, 16, 3, 9, paint.Iron); t.flames(at(0, 0, 17), 5) },
	"forge oven fireplace":          func(t thing) { t.slab(13, 13, 0, 18, paint.Stone); t.flames(at(0, 0, 19), 7) },
	"anvil":                         func(t thing) { t.slab(4, 4, 0, 12, paint.Iron); t.slab(11, 4.5, 12, 18, paint.Iron.Shade(1.3)) },
	"trough fountain well":          func(t thing) { t.slab(13, 10, 0, 12, t.stuff(paint.Stone)); t.slab(11, 8, 12, 12.1, paint.Blue) },
	"pond":                          func(t thing) { t.slab(edge, edge, 0, 1, paint.Blue) },
	"loom": func(t thing) {
		t.Curve(1.6, 1.6, paint.Wood, at(-13, 0, 0), at(-13, 0, 40), at(13, 0, 40), at(13, 0, 0))
		t.slab(11, 0.8, 8, 22, paint.Red)
		for x := -9.0; x <= 9; x += 3 {
			t.Rod(at(x, 0, 22), at(x, 0, 40), 0.4, paint.White)
		}
	},
	"spinning": func(t thing) {
		t.slab(11, 3, 0, 6, paint.Wood)
		hub := at(0, 0, 19)
		rim := func(spoke float64) vec { return hub.Add(12*math.Cos(spoke*math.Pi/6), 0, 12*math.Sin(spoke*math.Pi/6)) }
		for spoke := range 12 {
			t.Curve(0.5, 1.2, paint.Wood, hub, rim(float64(spoke)), rim(float64(spoke+1)))
		}
	},
	"sign signpost bulletin": func(t thing) {
		t.Rod(at(0, 0, 0), at(0, 0, 46), 1.5, paint.Bark)
		t.Box(at(-12, 1, 28), at(12, 3, 44), paint.Wood.Shade(1.25))
		for _, z := range [...]float64{33, 39} {
			t.Rod(at(-8, 3.2, z), at(8, 3.2, z), 0.7, paint.Black)
		}
	},
	"flag banner": func(t thing) {
		t.Rod(at(0, 0, 0), at(0, 0, 60), 1, paint.Bark)
		t.Face(paint.Cloth, at(0, 0, 60), at(16, -12, 54), at(0, 0, 40))
	},
	"ladder": func(t thing) {
		for i := range 7 {
			t.Rod(at(-7, -float64(i), 5+9*float64(i)), at(7, -float64(i), 5+9*float64(i)), 1, paint.Wood)
		}
		t.Rod(at(-7, 0, 0), at(-7, -7, 66), 1.3, paint.Wood)
		t.Rod(at(7, 0, 0), at(7, -7, 66), 1.3, paint.Wood)
	},
	"hole pit entrance trapdoor down": func(t thing) { t.column(0, 2, 15, 14, paint.Stone); t.column(2, 2.2, 11, 11, paint.Black) },
	"gravestone tombstone grave":      func(t thing) { t.slab(8, 2, 0, 24, paint.Stone) },
	"guildstone": func(t thing) {
		t.slab(12, 7, 0, 6, paint.Stone.Shade(0.85))
		t.slab(9, 4, 6, 44, paint.Stone)
		t.Face(paint.Blue, at(-6, 4.2, 38), at(6, 4.2, 38), at(6, 4.2, 26), at(0, 4.2, 18), at(-6, 4.2, 26))
		t.Ball(at(0, 4.5, 30), 2.2, paint.Gold)
	},
	"ankh shrine": func(t thing) {
		t.slab(2, 2, 0, 46, paint.Gold)
		t.slab(12, 2, 36, 41, paint.Gold)
		t.Ball(at(0, 0, 52), 7, paint.Gold)
	},
	"dummy butte": func(t thing) {
		t.Rod(at(0, 0, 0), at(0, 0, 50), 1.5, paint.Bark)
		t.Rod(at(0, 0, 24), at(0, 0, 38), 7, paint.Straw)
		t.Ball(at(0, 0, 50), 5, paint.Straw)
	},
	"teleporter pad": func(t thing) { t.column(0, 1, 14, 14, paint.Purple); t.column(1, 1.2, 8, 8, 0xE0C0FF) },
	"moongate portal": func(t thing) {
		const redGate = 0xDDA
		c := colour(0x6090FF)
		if t.graphic == redGate {
			c = 0xFF6050
		}
		for i := range 32 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 16)
			t.Ball(at(13*cos, -13*cos, 34+32*sin), 3.2, c.Shade(1.5))
			t.Rod(at(0, 0, 34), at(12*cos, -12*cos, 34+30*sin), 2.6, c)
		}
	},
}

// signpost has a word on its board, where UO's own signs have a picture.
func signpost(s *scene, word string) *image.RGBA {
	const size = 11
	width := min(font.MeasureString(paint.Face(size), word).Round(), 120) + 10
	post := s.Draw(paint.View{Scale: 1}, func(s *scene) { s.Rod(at(0, 0, 0), at(0, 0, 58), 2, paint.Bark) })
	board := paint.NewCanvas(width, 19).Plate(0, 0, width, 19, paint.Paper).Label(width/2, 9, size, paint.Black, word)
	sign := paint.Canvas{RGBA: image.NewRGBA(image.Rect(-width/2, -62, width-width/2, 3))}
	return stood(sign.Put(0, 0, paint.Outlined(post)).Put(-width/2, -57, board.RGBA).RGBA)
}

func (t thing) crate() {
	t.slab(9, 9, 0, 16, paint.Wood)
	t.slab(9.4, 9.4, 7, 9, paint.Bark)
}

func (t thing) legged(half, top float64) {
	for i := range 4 {
		foot := at((half-2)*float64(i%2*2-1), (half-2)*float64(i/2*2-1), 0)
		t.Rod(foot, foot.Add(0, 0, top-3), 1.4, paint.Bark)
	}
	t.slab(half, half, top-3, top, t.stuff(paint.Wood).Shade(1.1))
}

// flames are left out of a light that has been put out.
func (t thing) flames(base vec, radius float64) {
	if light, is := fixture.LightOf(t.graphic); is && t.graphic == light.Unlit {
		return
	}
	t.scatter(5, radius, func(i int, p vec) {
		t.Taper(base.Along(p, 1), base.Along(p, 0.7).Add(0, 0, radius*(2.6-0.3*float64(i))), radius*0.6, 0.5, [2]colour{paint.Gold, paint.Flame}[i%2])
	})
}
