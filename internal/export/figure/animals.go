package figure

import (
	"math"

	"moonstone/internal/bodies"
	"moonstone/internal/export/paint"
)

// muzzled draws a head with a snout of some length.
func (c creature) muzzled(head vec, radius, snout float64) {
	c.Taper(head, head.Add(0, snout, -snout/3), radius, radius*0.55, c.skin)
	face(c.scene, c.Body, head.Add(0, 0, radius*0.3), radius, c.skin, paint.Black)
}

// fourLegs stand under a trunk that reaches so far each way, with the feet spread so wide.
func (c creature) fourLegs(reach, height, spread, radius float64) {
	for _, side := range sides {
		for _, end := range sides {
			swing := c.stride * side * end * min(height*0.4, 6)
			c.Curve(radius*1.5, radius*0.8, c.skin.Shade(0.85), at(side*2.2*c.Girth, end*reach, height),
				at(side*spread, end*reach+swing/2, height/2), at(side*spread, end*reach+swing, 1))
		}
	}
}

func (c creature) beast() {
	front, rear := at(0, 8, 16.5), at(0, -8, 16.5)
	head := at(0, 14+c.lean, 20+c.Neck*0.8-c.lean/2)
	c.Rod(front, rear, 4.8*c.Girth, c.skin)
	c.fourLegs(8, 15, 2.6*c.Girth, 1+0.5*c.Girth)
	c.Taper(front, head, 3.6*c.Girth, 2.4, c.skin)
	c.muzzled(head, 2.5+0.7*c.Girth, 5)
	for _, side := range sides {
		c.Taper(head.Add(side*2, -1, 2), head.Add(side*2.5, -1.5, 5), 1.1, 0.5, c.skin.Shade(0.85))
	}
	tip := rear.Add(2*c.stride, -4-4*c.Girth, -6)
	if c.Has(bodies.Tail) {
		tip = rear.Add(3*c.stride, -20, 5)
	}
	c.Curve(1.5, 0.8, c.skin.Shade(0.7), rear.Add(0, 0, 2), rear.Add(0, -2-4*c.Girth, 1), tip)
}

func (c creature) lizard() {
	c.Rod(at(0, 7, 6), at(0, -6, 6), 4.2*c.Girth, c.skin)
	c.fourLegs(6, 6, 8, 1.3)
	c.muzzled(at(0, 13+c.lean, 8), 3.2, 7)
	c.Curve(3.8, 0.7, c.skin, at(0, -6, 6), at(3*c.stride, -16, 4), at(-4*c.stride+3, -26, 2))
}

func (c creature) dragon() {
	head := at(0, 20+c.lean, 34-c.lean)
	c.Rod(at(0, 6, 16), at(0, -7, 15), 6*c.Girth, c.skin)
	c.fourLegs(7, 14, 5*c.Girth, 2)
	c.Curve(4.5*c.Girth, 2.4, c.skin, at(0, 8, 17), at(0, 15, 24), head)
	c.muzzled(head, 3.4, 7)
	c.Curve(4.5*c.Girth, 0.6, c.skin, at(0, -8, 15), at(2*c.stride, -19, 9), at(5-4*c.stride, -32, 7))
	if c.Has(bodies.Wings) {
		wings(c.scene, at(0, 5, 23), 27, c.pose, c.skin)
	}
}

func (c creature) bird() {
	const horn colour = 0xE8A830
	head := at(0, 6+c.lean, 18+c.Neck-c.lean/2)
	c.Taper(at(0, 2, 11), at(0, -3, 11), 4.6*c.Girth, 3.8*c.Girth, c.skin)
	c.Taper(at(0, 3, 12), head, 2.2, 1.4, c.skin)
	c.muzzled(head, 2.5, 0)
	c.Taper(head.Add(0, 2, 0), head.Add(0, 5.5, -0.6), 1.1, 0.3, horn)
	tail := at(0, -10, 14)
	if c.Has(bodies.Tail) {
		tail = at(2*c.stride, -16, 9)
	}
	c.Taper(at(0, -4, 12), tail, 2.8, 0.8, c.skin.Shade(0.85))
	for _, side := range sides {
		foot := at(side*2, 4*side*c.stride, 0.5)
		c.Curve(0.8, 0.5, horn, at(side*2, 0, 8), foot, foot.Add(0, 2.5, 0))
	}
	if c.Has(bodies.Wings) {
		wings(c.scene, at(0, 2, 14), 15, c.pose, c.skin)
	}
}

func (c creature) serpent() {
	var spine []vec
	for i := range 9 {
		spine = append(spine, at(5*math.Sin(float64(i)*1.1+c.stride*1.5), float64(i)*3.3-22, 2.5))
	}
	head := at(0, 9+1.5*c.lean, 22-c.lean)
	c.Curve(0.8, 3*c.Girth, c.skin, spine...)
	c.Curve(3*c.Girth, 2.2*c.Girth, c.skin, spine[len(spine)-1], at(0, 8, 8), at(0, 6+c.lean, 16), head)
	c.muzzled(head, 3.2*c.Girth, 4)
}

func (c creature) fish() {
	tail := at(4*c.stride, -19, 6)
	c.Curve(1.2, 5.5*c.Girth, c.skin, tail, at(0, -9, 6), at(0, 3, 7))
	c.muzzled(at(0, 8+c.lean, 6), 4.5*c.Girth, 8)
	c.Taper(at(0, 0, 11), at(0, -4, 18), 2.4, 0.5, c.skin.Shade(0.7))
	c.Rod(tail.Add(5, -2, 0), tail.Add(-5, -2, 0), 1.4, c.skin.Shade(0.7))
}

// crawler has pairs of legs that arch to a height and reach so far out.
func (c creature) crawler(pairs int, knee, reach float64) {
	for i := range pairs {
		for _, side := range sides {
			sin, cos := math.Sincos((float64(i)-float64(pairs-1)/2)*0.6 + 0.2*c.stride*side*sides[i%2])
			c.Curve(1.3, 0.6, c.skin.Shade(0.85), at(0, 2, 8), at(side*cos*reach*0.6, 2+sin*reach*0.6, knee), at(side*cos*reach, 2+sin*reach, 0))
		}
	}
	head := at(0, 8+c.lean/2, 9+c.lean/2)
	c.Taper(at(0, 1, 8), head, 4, 3.4, c.skin)
	face(c.scene, c.Body, head, 3.4, c.skin, glowingEyes)
}

func (c creature) spider() {
	c.crawler(4, 19, 21)
	c.Ball(at(0, -8, 12), 7*c.Girth, c.skin)
}

func (c creature) insect() {
	c.crawler(3, 10, 14)
	c.Rod(at(0, -2, 9), at(0, -8, 9), 5.5*c.Girth, c.skin.Shade(1.15))
	if c.Has(bodies.Tail) {
		c.Curve(2.6, 0.8, c.skin, at(0, -11, 9), at(0, -17, 17), at(0, -13+c.lean, 25), at(0, -6+2*c.lean, 24))
	}
}
