package figure

import (
	"moonstone/internal/bodies"
	"moonstone/internal/export/paint"
)

const (
	uprightHeight = 60
	headRadius    = 5
)

// skeleton is the joints of anything upright. Pairs are in the order of sides.
type skeleton struct {
	hips, chest, head                      vec
	shoulder, elbow, hand, hip, knee, foot [2]vec
	weapon                                 vec // a step along what the right hand holds
	girth                                  float64
}

func (p pose) skeleton(girth float64) *skeleton {
	k := &skeleton{hips: at(0, 0, 29), girth: girth, weapon: pointing(2.6+p.right*0.6-p.wrist).Add(-0.2, 0, 0)}
	if p.seated {
		k.hips.Z = 38
	}
	k.chest = k.hips.Add(0, p.lean*0.7, 14-p.lean*p.lean/40)
	k.head = k.chest.Add(0, p.lean*0.5, 11-p.lean*p.lean/40)
	for i, side := range sides {
		raised, swing := [2]float64{p.left, p.right}[i], p.stride*side
		k.shoulder[i] = k.chest.Add(side*(2+4.5*girth), 0, 2)
		k.elbow[i] = k.shoulder[i].Along(pointing(raised), 9).Add(side*1.5, 0, 0)
		k.hand[i] = k.elbow[i].Along(pointing(raised+0.4), 9).Add(side, 0, 0)
		k.hip[i] = k.hips.Add(side*(1+1.8*girth), 0, -1)
		k.knee[i] = k.hip[i].Along(pointing(swing*0.6+0.08), 13.5)
		k.foot[i] = k.knee[i].Along(pointing(swing*0.75-0.1-0.2*swing*swing), 13)
		if p.seated {
			k.knee[i] = k.hips.Add(side*9, 6, -7)
			k.foot[i] = k.knee[i].Add(side, -1, -12)
		}
	}
	return k
}

// The parts of the body, each grown by the thickness of what covers it.

func (k *skeleton) torso(s *scene, thick float64, c colour) {
	s.Taper(k.hips.Add(0, 0, 2), k.chest, 4.2*k.girth+thick, 4.8*k.girth+thick, c)
	s.Rod(k.shoulder[0].Toward(k.chest, 0.2), k.shoulder[1].Toward(k.chest, 0.2), 2.6*k.girth+thick, c)
}

// limbs draws a share of both arms or both legs, measured from the first joints.
func (k *skeleton) limbs(s *scene, first, middle, last [2]vec, radius, share float64, c colour) {
	for i := range sides {
		s.Taper(first[i], first[i].Toward(middle[i], min(2*share, 1)), radius, radius*0.88, c)
		if share > 0.5 {
			s.Taper(middle[i], middle[i].Toward(last[i], 2*share-1), radius*0.88, radius*0.78, c)
		}
	}
}

func (k *skeleton) arms(s *scene, thick, share float64, c colour) {
	k.limbs(s, k.shoulder, k.elbow, k.hand, 2.1*k.girth+thick, share, c)
}

func (k *skeleton) legs(s *scene, thick, share float64, c colour) {
	s.Rod(k.hip[0].Add(0, 0, 2), k.hip[1].Add(0, 0, 2), 2.9*k.girth+thick, c)
	k.limbs(s, k.hip, k.knee, k.foot, 2.7*k.girth+thick, share, c)
}

// feet reaches a share of the way up to the knees.
func (k *skeleton) feet(s *scene, thick, share float64, c colour) {
	for i := range sides {
		s.Rod(k.foot[i], k.foot[i].Add(0, 3.5, 0), 1.8+thick, c)
		s.Rod(k.foot[i], k.foot[i].Toward(k.knee[i], share), 2+1.5*thick, c)
	}
}

// skirt hangs from the hips, a share of the way to the feet.
func (k *skeleton) skirt(s *scene, share float64, c colour) {
	k.legs(s, 1.6, share*0.85, c)
	s.Drum(k.hips.Toward(k.foot[0].Toward(k.foot[1], 0.5), share), k.hips, 6*k.girth+3*share, 5.6*k.girth, c)
}

func (k *skeleton) robe(s *scene, c colour) {
	k.torso(s, 1.5, c)
	k.arms(s, 1.2, 0.85, c)
	k.skirt(s, 0.88, c)
}

func (k *skeleton) hood(s *scene, c colour) { s.Ball(k.head.Add(0, -1.8, 0.5), headRadius+1.4, c) }

func (k *skeleton) flesh(s *scene, c colour) {
	k.torso(s, 0, c)
	k.arms(s, 0, 1, c)
	k.legs(s, 0, 1, c)
	k.feet(s, 0, 0, c)
	s.Rod(k.chest, k.head, 1.9, c)
	s.Ball(k.head, headRadius, c)
	for i := range sides {
		s.Ball(k.hand[i], 1.9*k.girth, c)
	}
}

// face gives a head its eyes, and the horns and ears of its body.
func face(s *scene, body bodies.Body, head vec, radius float64, skin, eyes colour) {
	for _, side := range sides {
		on := func(x, y, z float64) vec { return head.Along(at(side*x, y, z), radius) }
		s.Ball(on(0.4, 0.86, 0.2), 0.17*radius, eyes)
		if body.Has(bodies.Horns) {
			s.Curve(0.28*radius, 0.1*radius, paint.Bone, on(0.5, 0, 0.7), on(1.1, 0, 1.3), on(0.9, 0.3, 2))
		}
		if body.Has(bodies.LongEars) {
			s.Taper(on(0.8, 0, 0.3), on(1.4, -0.3, 1.3), 0.3*radius, 0.12*radius, skin)
		}
	}
}

// wings spread from a point on the back. A stride beats them.
func wings(s *scene, root vec, span float64, p pose, c colour) {
	for _, side := range sides {
		on := func(x, y, z float64) vec { return root.Along(at(side*x, y, z), span) }
		wrist := on(0.55, -0.2, 0.6+0.15*p.stride)
		s.Face(c.Shade(0.6), root, wrist, on(1, -0.6, 0.25), on(0.7, -0.6, -0.3), on(0.1, -0.3, -0.35))
		s.Curve(1.3, 0.6, c, root, wrist, on(1, -0.6, 0.25))
	}
}
