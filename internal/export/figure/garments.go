package figure

import "moonstone/internal/export/paint"

// cut is the form of something worn, whatever it is made of.
type cut func(s *scene, k *skeleton, c colour)

func top(thick, sleeves, hem float64) cut {
	return func(s *scene, k *skeleton, c colour) {
		k.torso(s, thick, c)
		k.arms(s, thick*0.8, sleeves, c)
		if hem > 0 {
			k.skirt(s, hem, c)
		}
	}
}

func trousers(length float64) cut {
	return func(s *scene, k *skeleton, c colour) { k.legs(s, 0.7, length, c) }
}
func skirt(length float64) cut {
	return func(s *scene, k *skeleton, c colour) { k.skirt(s, length, c) }
}
func footwear(height float64) cut {
	return func(s *scene, k *skeleton, c colour) { k.feet(s, 0.7, height, c) }
}

func hat(brim, height, tip float64) cut {
	return func(s *scene, k *skeleton, c colour) {
		band := k.head.Add(0, 0, 2.8)
		s.Drum(band, band.Add(0, 0, 1), brim, brim, c.Shade(0.85))
		s.Taper(band.Add(0, -0.5, 1), band.Add(0, -1, 1+height), 4.4, tip, c)
	}
}

// hair has a lock from the back of the head to a point that is so far from it.
func hair(lock vec, radius float64) cut {
	return func(s *scene, k *skeleton, c colour) {
		s.Ball(k.head.Add(0, -1.2, 1.2), headRadius+0.4, c)
		s.Taper(k.head.Add(0, -2.5, 0), k.head.Along(lock, 1), radius+0.6, radius, c)
	}
}

func beard(length float64) cut {
	return func(s *scene, k *skeleton, c colour) {
		s.Taper(k.head.Add(0, 2.8, -3.2), k.head.Add(0, 4.5, -3.5-length), 2.8, 1.4, c)
	}
}

func jewel(place func(*skeleton) vec) cut {
	return func(s *scene, k *skeleton, _ colour) { s.Ball(place(k), 1.3, paint.Gold) }
}

var garments = map[string]cut{
	"shirt": top(0.6, 0.3, 0), "long shirt": top(0.6, 0.88, 0), "vest": top(1.1, 0.05, 0), "tunic": top(1.3, 0.1, 0.3),
	"robe": top(1.5, 0.85, 0.88), "dress": top(1.3, 0.3, 0.88),
	"trousers": trousers(0.92), "shorts": trousers(0.5), "skirt": skirt(0.85), "kilt": skirt(0.45),
	"shoes": footwear(0.1), "boots": footwear(0.7),
	"hat": hat(8.5, 1, 3.8), "pointed hat": hat(8, 11, 0.6), "cap": hat(5.6, 0, 4.4),
	"short hair": hair(at(0, -2.5, 0), 2), "long hair": hair(at(0, -4, -8), 4.2), "tail": hair(at(0, -7.5, -7), 1.5),
	"topknot": hair(at(0, -2, 7), 2), "curls": hair(at(0, -2.5, 2.5), 6),
	"beard": beard(1), "long beard": beard(7),
	"moustache": func(s *scene, k *skeleton, c colour) {
		s.Rod(k.head.Add(2, 4.4, -1.6), k.head.Add(-2, 4.4, -1.6), 0.9, c)
	},
	"shroud": func(s *scene, k *skeleton, c colour) { k.robe(s, c); k.hood(s, c) },
	"helm": func(s *scene, k *skeleton, c colour) {
		s.Rod(k.head.Add(0, -1, 1.4), k.head.Add(0, -1.6, -0.5), headRadius+0.9, c)
	},
	"sleeves": func(s *scene, k *skeleton, c colour) { k.arms(s, 1, 0.85, c) },
	"collar": func(s *scene, k *skeleton, c colour) {
		s.Rod(k.chest.Add(1.5, 1, 4.6), k.chest.Add(-1.5, 1, 4.6), 2.6, c)
	},
	"belt": func(s *scene, k *skeleton, c colour) { s.Drum(k.hips.Add(0, 0, 1), k.hips.Add(0, 0, 3.5), 6.2, 6, c) },
	"gloves": func(s *scene, k *skeleton, c colour) {
		for i := range sides {
			s.Rod(k.hand[i], k.hand[i].Toward(k.elbow[i], 0.35), 2.6, c)
		}
	},
	"apron": func(s *scene, k *skeleton, c colour) {
		s.Rod(k.hips.Add(1.5, 3, 1), k.hips.Add(-1.5, 3, 1), 3.5, c)
		s.Taper(k.hips.Add(0, 3.5, 0), k.knee[0].Toward(k.knee[1], 0.5).Add(0, 3, 4), 4, 5, c)
	},
	"cloak": func(s *scene, k *skeleton, c colour) {
		s.Rod(k.shoulder[0].Add(0, -2, 1), k.shoulder[1].Add(0, -2, 1), 2.6, c)
		for _, fold := range [...]float64{-1, -0.35, 0.35, 1} {
			s.Taper(k.chest.Add(5*fold, -4.5, 1), k.hips.Add(7.5*fold, -9, -17), 2.4, 3, c)
		}
	},
	"ring":     jewel(func(k *skeleton) vec { return k.hand[0].Add(0, 1.4, -0.5) }),
	"bracelet": jewel(func(k *skeleton) vec { return k.hand[1].Add(0, 1, 3) }),
	"earring":  jewel(func(k *skeleton) vec { return k.head.Add(headRadius, 0.5, -2) }),
	"pendant":  jewel(func(k *skeleton) vec { return k.chest.Add(0, 6, 0) }),

	"dagger": blade(10), "sword": blade(24),
	"axe": hafted(0, 19, axeHead), "halberd": hafted(16, 30, axeHead), "staff": hafted(18, 24, func(*scene, vec, vec) {}),
	"mace":  hafted(0, 16, func(s *scene, tip, _ vec) { s.Ball(tip, 3.2, paint.Steel) }),
	"club":  hafted(0, 17, func(s *scene, tip, along vec) { s.Taper(tip.Along(along, -10), tip, 1.2, 2.8, paint.Wood) }),
	"torch": hafted(0, 12, func(s *scene, tip, _ vec) { s.Taper(tip, tip.Add(0, 0, 5), 2.8, 0.8, paint.Flame) }),
	"spear": hafted(16, 28, func(s *scene, tip, along vec) { s.Taper(tip, tip.Along(along, 7), 2, 0.3, paint.Steel) }),
	"hammer": hafted(0, 15, func(s *scene, tip, along vec) {
		s.Rod(tip.Along(across(along), 3.5), tip.Along(across(along), -3.5), 2.2, paint.Iron)
	}),
	"bow": func(s *scene, k *skeleton, _ colour) {
		grip := k.hand[0]
		s.Curve(1, 1, paint.Wood, grip.Add(-2, -5, 18), grip.Add(1, 0, 9), grip.Add(1.5, 1.5, 0), grip.Add(1, 0, -9), grip.Add(-2, -5, -18))
		s.Rod(grip.Add(-2, -5, 18), grip.Add(-2, -5, -18), 0.2, paint.White)
	},
	"crossbow": hafted(3, 15, func(s *scene, tip, along vec) {
		s.Curve(0.9, 0.9, paint.Iron, tip.Along(along, -5).Add(8, 4, 0), tip.Along(along, -1), tip.Along(along, -5).Add(-8, -4, 0))
	}),
	"shield": func(s *scene, k *skeleton, _ colour) {
		middle := k.hand[0].Toward(k.elbow[0], 0.3).Add(2.5, 3, 0)
		on := func(x, z float64) vec { return middle.Add(x*0.75, -x*0.65, z) }
		s.Face(paint.Steel.Shade(0.8), on(-7, 8), on(7, 8), on(7, -3), on(0, -11), on(-7, -3))
		s.Curve(0.8, 0.8, paint.Iron, on(-7, 8), on(7, 8), on(7, -3), on(0, -11), on(-7, -3), on(-7, 8))
		s.Ball(middle, 2, paint.Gold)
	},
	"book": func(s *scene, k *skeleton, _ colour) {
		const cover = 0x9C3028
		middle := k.hand[1].Add(-1, 3, -1)
		s.Box(middle.Add(-3.6, -0.8, -4.6), middle.Add(3.6, 0.8, 4.6), paint.White)
		for _, y := range [...]float64{-1.4, 0.8} {
			s.Box(middle.Add(-4, y, -5), middle.Add(4, y+0.6, 5), cover)
		}
		s.Ball(middle.Add(0, 1, 0), 1.5, paint.Gold)
	},
	"held": func(s *scene, k *skeleton, c colour) { s.Rod(k.hand[1].Add(-1, 2, 1), k.hand[1].Add(-1, 2, -3), 3, c) },
}

func across(along vec) vec { return at(-0.6, -along.Z*0.8, along.Y*0.8) }

func blade(length float64) cut {
	return func(s *scene, k *skeleton, _ colour) {
		hilt := k.hand[1].Along(k.weapon, 2.5)
		s.Rod(k.hand[1].Along(k.weapon, -3), hilt, 0.9, paint.Bark)
		s.Rod(hilt.Along(across(k.weapon), length/7), hilt.Along(across(k.weapon), -length/7), 0.8, paint.Gold)
		s.Taper(hilt.Along(k.weapon, 1), hilt.Along(k.weapon, length), 1.4, 0.6, paint.White)
	}
}

func hafted(below, above float64, head func(s *scene, tip, along vec)) cut {
	return func(s *scene, k *skeleton, _ colour) {
		tip := k.hand[1].Along(k.weapon, above)
		s.Rod(k.hand[1].Along(k.weapon, -3-below), tip, 0.9, paint.Wood)
		head(s, tip, k.weapon)
	}
}

func axeHead(s *scene, tip, along vec) {
	edge := tip.Along(across(along), -6)
	s.Face(paint.Steel, tip.Along(along, -1), edge.Along(along, 2), edge.Along(along, -8), tip.Along(along, -5))
	s.Rod(edge.Along(along, 2), edge.Along(along, -8), 0.8, paint.White)
}
