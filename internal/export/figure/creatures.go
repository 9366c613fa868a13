package figure

import (
	"math"

	"moonstone/internal/bodies"
	"moonstone/internal/export/paint"
)

// creature is a body at size 1, in a pose.
type creature struct {
	*scene
	bodies.Body
	pose
	skin   colour
	female bool
}

// shapes has a model for each shape, and how tall it is if it dies by toppling.
var shapes = map[bodies.Shape]struct {
	draw   func(creature)
	height float64
}{
	bodies.Person: {creature.person, uprightHeight}, bodies.Brute: {creature.brute, uprightHeight},
	bodies.Spectre: {creature.spectre, uprightHeight}, bodies.Elemental: {creature.elemental, uprightHeight},
	bodies.Tree: {creature.tree, uprightHeight}, bodies.Tentacles: {creature.tentacles, 30}, bodies.Orb: {creature.orb, 60},
	bodies.Beast: {draw: creature.beast}, bodies.Lizard: {draw: creature.lizard}, bodies.Dragon: {draw: creature.dragon},
	bodies.Bird: {draw: creature.bird}, bodies.Serpent: {draw: creature.serpent}, bodies.Fish: {draw: creature.fish},
	bodies.Spider: {draw: creature.spider}, bodies.Insect: {draw: creature.insect}, bodies.Slime: {draw: creature.slime},
}

const glowingEyes colour = 0xFF4020

func (c creature) upright(k *skeleton, eyes, cloth colour) {
	k.flesh(c.scene, c.skin)
	face(c.scene, c.Body, k.head, headRadius, c.skin, eyes)
	k.legs(c.scene, 0.6, 0.15, cloth)
	if c.Has(bodies.Robe) {
		k.robe(c.scene, cloth)
		k.hood(c.scene, cloth)
	}
	if c.Has(bodies.Wings) {
		wings(c.scene, k.chest.Add(0, -5, 0), 24, c.pose, c.skin)
	}
	if c.Has(bodies.Tail) {
		c.Curve(2.5, 0.7, c.skin, k.hips, k.hips.Add(0, -9, -12), k.hips.Add(4*c.stride+3, -21, -17))
	}
}

func (c creature) person() {
	const linen colour = 0xB0603C
	k := c.skeleton(min(c.Girth, 1))
	c.upright(k, 0x202838, linen)
	if c.female {
		c.Rod(k.chest.Add(1.8, 2.6, -1), k.chest.Add(-1.8, 2.6, -1), 2.6, linen)
	}
}

func (c creature) brute() {
	c.lean += 4
	k := c.skeleton(c.Girth)
	c.upright(k, glowingEyes, 0x583860)
	c.Rod(k.head.Add(1.2, 3, -2.5), k.head.Add(-1.2, 3, -2.5), 2.6, c.skin.Shade(0.85))
	for _, side := range sides {
		c.Rod(k.head.Add(side*2, 5.5, -2.5), k.head.Add(side*2, 5.8, -1), 0.6, paint.White)
	}
}

func (c creature) spectre() {
	k := c.skeleton(c.Girth)
	c.Curve(1.5, 7*c.Girth, c.skin, at(3*c.stride, -6, 5), at(0, -1, 20), k.chest.Add(0, 0, -2))
	k.arms(c.scene, 0.8, 1, c.skin)
	k.hood(c.scene, c.skin)
	c.Ball(k.head, headRadius, paint.Black)
	face(c.scene, c.Body, k.head, headRadius, c.skin, 0x90F0FF)
}

func (c creature) elemental() {
	k := c.skeleton(c.Girth * 1.3)
	for i := range 7 {
		level := float64(i)
		sin, cos := math.Sincos(level*1.7 + c.stride*2)
		c.Ball(at(2*sin, 2*cos, 3+level*5.5), (2+level)*c.Girth, c.skin.Shade(0.85+0.3*float64(i%2)))
	}
	k.torso(c.scene, 0, c.skin)
	k.arms(c.scene, 0.5, 1, c.skin)
	c.Ball(k.head, headRadius, c.skin)
	face(c.scene, c.Body, k.head, headRadius, c.skin, paint.White)
}

func (c creature) tree() {
	k := c.skeleton(c.Girth * 1.2)
	c.Taper(at(0, 0, 8), k.head, 7*c.Girth, 5, c.skin)
	for i, side := range sides {
		c.Taper(at(0, 0, 10), at(side*10, 7*side*c.stride, 1), 4, 2, c.skin)
		c.Curve(3, 1, c.skin, k.chest, k.elbow[i].Add(side*6, 0, 6), k.hand[i].Add(side*10, 0, 22))
		c.Ball(k.head.Add(side*5, -2, 7), 6, 0x486028)
	}
	face(c.scene, c.Body, k.head.Add(0, 1, -5), 5.5, c.skin, glowingEyes)
}

func (c creature) tentacles() {
	c.Ball(at(0, 0, 2), 7*c.Girth, c.skin)
	for i := range 5 {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 5)
		sway := 3 * c.stride * sides[i%2]
		c.Curve(3*c.Girth, 0.8, c.skin, at(5*sin, 5*cos, 2), at(12*sin+sway, 12*cos, 15), at(8*sin-sway, 8*cos+c.lean, 27), at(14*sin, 14*cos+2*c.lean, 37))
	}
}

func (c creature) orb() {
	middle := at(0, c.lean, 33+2*c.stride)
	c.Ball(middle, 10, c.skin)
	for i := range 5 {
		sin, cos := math.Sincos(float64(i-2) * 0.6)
		c.Taper(middle, middle.Add(15*sin, 0, 15*cos), 0.8, 1.6, c.skin.Shade(1.2))
	}
	if c.Has(bodies.Eyes) {
		c.Ball(middle.Add(0, 6.5, 1), 5, paint.White)
		c.Ball(middle.Add(0, 10.5, 1.5), 2, glowingEyes)
	}
}

func (c creature) slime() {
	for i, lump := range [...]vec{{X: 0, Y: 0, Z: 8}, {X: 8, Y: 3, Z: 4}, {X: -8, Y: 2, Z: 4}, {X: 0, Y: -8, Z: 4}, {X: 0, Y: 9, Z: 4}} {
		c.Ball(lump.Add(0, c.lean*lump.Z/8, 0), lump.Z+2+c.stride*sides[i%2], c.skin)
	}
}
