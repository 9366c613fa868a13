package scenery

import (
	"image"
	"math"
	"strings"

	"moonstone/internal/export/paint"
)

var effectModels = map[string]model{
	"explosion": cloud(22, 6, paint.Flame, paint.Gold),
	"smoke":     cloud(14, 6, paint.Cloth, paint.Steel),
	"fizzle":    cloud(10, 2, paint.Steel, paint.Iron),
	"sparkle":   cloud(24, 1.5, 0x90C8FF, paint.White),
	"curse":     cloud(24, 1.5, paint.Red, paint.Purple),
	"glow":      cloud(14, 2.5, 0xFFF0A0, paint.White),
	"fire":      func(t thing) { t.flames(at(0, 0, 4), 16) },
	"fireball":  missile(paint.Flame, paint.Gold),
	"energy":    missile(paint.Blue, paint.White),
	"splash": func(t thing) {
		t.scatter(14, 12, func(i int, p vec) { t.Ball(p.Add(0, 0, float64(i%4*3)), 2, paint.Blue.Shade(1.4)) })
	},
	"vortex": cloud(16, 3, paint.Purple, paint.White),
	"field":  thing.field,
	"blood":  func(t thing) { t.scatter(5, 11, func(i int, p vec) { t.Drum(p, p, 0, 6-float64(i), 0x901818) }) },
}

// field is a clump of tongues, so that a row of them makes a wall in either direction.
func (t thing) field() {
	c := paint.Flame
	for word, other := range map[string]colour{"poison": paint.Green, "energy": paint.Blue, "paraly": paint.Purple, "blade": paint.Steel} {
		if strings.HasPrefix(t.Name, word) {
			c = other
		}
	}
	t.scatter(9, 15, func(i int, p vec) { t.Taper(p, p.Add(0, 0, 44-3*float64(i)), 4, 0.5, c.Shade(1+0.3*float64(i%2))) })
}

func cloud(radius, size float64, colours ...colour) model {
	return func(t thing) {
		t.scatter(26, radius, func(i int, p vec) { t.Ball(at(p.X, 0, 32+1.3*p.Y), size, colours[i%len(colours)]) })
	}
}

// missile flies to the left, and the client turns it.
func missile(trail, head colour) model {
	return func(t thing) {
		t.Taper(at(-8, 0, 0), at(16, 0, 0), 6, 1, trail)
		t.Ball(at(-9, 4, 2), 4, head)
	}
}

// KnownGraphics names the graphics that no template or map need name: those of the engine's
// effects, and those that the client shows for more coins, or for plants in other seasons.
func KnownGraphics() map[uint16]string {
	names := map[uint16]string{}
	for name, graphics := range map[string][]uint16{
		"explosion": {0x36B0, 0x36BD, 0x36CB}, "fireball": {0x36D4, 0x36E4, 0x36F4, 0x36FE}, "fire": {0x3709}, "smoke": {0x3728}, "fizzle": {0x3735},
		"sparkle": {0x373A, 0x375A, 0x376A, 0x3779}, "curse": {0x374A}, "energy": {0x379E, 0x379F, 0x3818}, "glow": {0x37B9, 0x37BE, 0x37C4},
		"splash": {0x352D}, "vortex": {0x3789, 0x37CC}, "blade field": {0x37A0}, "fire field": {0x398C, 0x3996},
		"poison field": {0x3915, 0x3922}, "energy field": {0x3946, 0x3956}, "paralysis field": {0x3967, 0x3979},
		"arrow": {0xF42, 0x1BFE}, "blood": {0x122A, 0x122B, 0x122C, 0x122D, 0x122E},
		"coins": {0xEEE, 0xEEF}, "snow": {0x17CD}, "leaves": {0x1B1F, 0x1B20, 0x1B21, 0x1B22, 0x1B84, 0x1B8D}, "twigs": {0x1B9C, 0x1B9D, 0x1BAE},
	} {
		for _, graphic := range graphics {
			names[graphic] = name
		}
	}
	return names
}

// Cursors gives the pointers, by graphic: a set for peace and one for war.
func Cursors() map[uint16]*image.RGBA {
	const side, middle, count, target = 33, 16, 16, 12
	cursors, s := map[uint16]*image.RGBA{}, paint.NewScene()
	for first, c := range map[uint16]colour{0x206A: paint.White, 0x2053: 0xFF5040} {
		for i := range uint16(count) {
			tip := vec{}
			img := s.Draw(paint.View{Scale: 1}, func(s *scene) {
				if i == target {
					s.Curve(1, 1, c, at(-9, 0, 0), at(0, 0, 9), at(9, 0, 0), at(0, 0, -9), at(-9, 0, 0))
					s.Ball(tip, 1, c)
					return
				}
				// The first eight point the way of a walk, clockwise from the top left.
				sin, cos := math.Sincos(float64(i) * math.Pi / 4)
				if i >= 8 {
					sin, cos = 0, 1
				}
				way := at(sin-cos, 0, sin+cos)
				tip = tip.Along(way, 9)
				s.Face(c, tip, at(way.Z*5, 0, -way.X*5), at(-way.Z*5, 0, way.X*5))
				s.Rod(vec{}, vec{}.Along(way, -6), 2, c)
			})
			canvas := paint.NewCanvas(side, side).Put(middle, middle, paint.Outlined(img))
			// Green pixels on the top and the left edge mark the point that clicks.
			cursors[first+i] = canvas.Fill(middle+int(tip.X), 0, 1, 1, 0x00FF00).Fill(0, middle-int(tip.Z), 1, 1, 0x00FF00).RGBA
		}
	}
	return cursors
}
