package scenery

import (
	"strings"

	"moonstone/internal/export/paint"
)

var natureModels = map[string]model{
	"tree":             thing.tree,
	"flower":           func(t thing) { t.sprigs(10, paint.HSL(float64(t.graphic%7)*52, 0.8, 0.65)) },
	"fern plant grass": func(t thing) { t.sprigs(13, 0x60B048) },
	"bush hedge":       func(t thing) { t.scatter(6, 9, func(_ int, p vec) { t.Ball(p.Add(0, 0, 9), 8, paint.Green) }) },
	"mushroom": func(t thing) {
		t.scatter(3, 10, func(_ int, p vec) {
			t.Rod(p, p.Add(0, 0, 5), 1.2, paint.Bone)
			t.Ball(p.Add(0, 0, 6), 3, 0xD06040)
		})
	},
	"rock boulder": func(t thing) {
		size := min(4+t.height(16)/5, 16)
		t.scatter(4, size*0.7, func(i int, p vec) {
			t.Ball(p.Add(0, 0, size*(1-0.2*float64(i))), size*(1-0.15*float64(i)), paint.Stone)
		})
	},
	"stalagmite": func(t thing) {
		t.scatter(4, 11, func(i int, p vec) { t.Taper(p, p.Add(0, 0, 46-9*float64(i)), 6, 0.8, 0x908068) })
	},
	"leaves twig": func(t thing) { t.scatter(7, 11, func(_ int, p vec) { t.Rod(p, p.Add(3, 0, 0), 1.2, 0xB87830) }) },
	"snow":        func(t thing) { t.scatter(4, 8, func(_ int, p vec) { t.Ball(p, 4, paint.White) }) },
}

func (t thing) tree() {
	t.Taper(at(0, 0, 2), at(0, 0, 56), 5, 3, paint.Bark.Shade(1.2))
	if strings.Contains(t.Name, "cedar") || strings.Contains(t.Name, "pine") {
		for i := range 4 {
			tier := float64(i)
			t.column(36+17*tier, 70+15*tier, 23-4.5*tier, 0, colour(0x307848).Shade(1+0.1*tier))
		}
		return
	}
	leaves := paint.HSL(75+float64(t.graphic%5)*10, 0.48, 0.42)
	t.scatter(9, 19, func(i int, p vec) { t.Ball(p.Add(0, 0, 88-3*float64(i)), 13, leaves.Shade(1.1-0.1*float64(i%3))) })
}

func (t thing) sprigs(height float64, tip colour) {
	t.scatter(6, 9, func(_ int, p vec) {
		top := p.Along(p, 0.4).Add(0, 0, height)
		t.Rod(p.Along(p, -0.5), top, 0.7, paint.Green)
		t.Ball(top, 2, tip)
	})
}
