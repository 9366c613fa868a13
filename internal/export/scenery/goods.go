package scenery

import "moonstone/internal/export/paint"

// Goods are seen from the front, as they are mostly seen in a bag.
var goodsModels = map[string]model{
	"coin gold": func(t thing) {
		t.scatter(6, 9, func(i int, p vec) { t.Drum(p, p.Add(0, 0, 7-float64(i)), 4, 4, paint.Gold) })
	},
	"backpack pack": func(t thing) {
		t.Rod(at(-4, 0, 9), at(4, 0, 9), 9, paint.Leather)
		t.Rod(at(-5, 3, 15), at(5, 3, 15), 6, paint.Leather.Shade(0.8))
		t.Ball(at(0, 10, 13), 1.8, paint.Gold)
	},
	"bag pouch sack basket": func(t thing) {
		t.Ball(at(0, 0, 8), 8, paint.Leather.Shade(1.2))
		t.Taper(at(0, 0, 15), at(0, 0, 19), 2, 3.5, paint.Leather)
	},
	"potion bottle jar flask vial jug pitcher wine ale liquor cider milk oil dye ink": func(t thing) {
		t.Ball(at(0, 0, 5), 5.5, t.anyColour())
		t.Rod(at(0, 0, 10), at(0, 0, 15), 1.8, 0xC0E0E8)
		t.Ball(at(0, 0, 17), 1.8, paint.Wood)
	},
	"mug cup goblet bowl pot mortar pestle bucket kettle skillet pan vase drum tambourine": func(t thing) {
		t.column(0, 9, 5, 7.5, t.stuff(paint.Steel))
		t.column(9, 9.2, 6, 6, paint.Bark)
	},
	"scroll check deed map chart paper letter parchment recipe": func(t thing) {
		t.Face(paint.Paper, at(-9, 0, 0), at(9, 0, 0), at(9, 0, 14), at(-9, 0, 14))
		for _, z := range [...]float64{0, 14} {
			t.Rod(at(-10, 0, z), at(10, 0, z), 2, paint.Paper)
		}
		t.Ball(at(0, 1, 7), 2.5, t.anyColour())
	},
	"book spellbook runebook tome chessboard": func(t thing) {
		t.slab(9, 11, 0, 4, paint.Paper)
		t.slab(10, 11.5, 4, 5, t.anyColour().Shade(0.8))
	},
	"apple peach tomato":                                            round(5, paint.Red),
	"pear lime cabbage lettuce melon watermelon":                    round(6, 0x88C048),
	"lemon onion turnip pumpkin squash gourd":                       round(6, 0xE8B848),
	"egg garlic pearl":                                              round(4, paint.White),
	"grape berry":                                                   heap(paint.Purple),
	"ore coal ash dust iron nail gear spring hinge":                 heap(paint.Iron),
	"wool cotton silk flour feather yarn thread dice":               heap(paint.White),
	"ginseng root bloodmoss wing moss nightshade herb reagent seed": func(t thing) { heap(t.anyColour())(t) },
	"banana corn":                                                   long(8, 2.5, 0xF0D848),
	"ring bracelet necklace earring": func(t thing) {
		t.Curve(1, 1, t.stuff(paint.Gold), at(0, 0, 0), at(5, 0, 3), at(5, 0, 8), at(0, 0, 11), at(-5, 0, 8), at(-5, 0, 3), at(0, 0, 0))
		t.Ball(at(0, 2, 1), 2.2, paint.Red)
	},
	"carrot": func(t thing) {
		t.Taper(at(5, 0, 8), at(-9, 0, 1), 3, 0.8, paint.Flame)
		t.Rod(at(6, 0, 9), at(10, 0, 13), 1.5, paint.Green)
	},
	"bread loaf muffin cookie dough": long(5, 5.5, 0xD8A058),
	"cheese pie cake pizza beeswax":  func(t thing) { t.column(0, 6, 10, 10, 0xF0D060) },
	"rib meat ham bacon sausage steak leg chicken bird lamb": func(t thing) {
		t.Rod(at(0, 0, 4), at(11, 0, 9), 1.5, paint.Bone)
		t.Taper(at(-5, 0, 4), at(3, 0, 6), 6, 3.5, 0xB85840)
	},
	"fish": func(t thing) {
		t.Taper(at(-6, 0, 4), at(7, 0, 4), 4, 1.2, 0x88A8C8)
		t.Face(0x6888A8, at(6, 0, 4), at(12, 0, 9), at(12, 0, -1))
	},
	"bandage cloth bedroll":          long(6, 4, paint.Cloth),
	"hide leather fur pelt rope":     long(8, 4.5, paint.Leather),
	"log lumber board kindling axle": long(11, 3.5, paint.Wood),
	"ingot":                          func(t thing) { t.slab(9, 4, 0, 5, t.stuff(paint.Steel)) },
	"hay sheaf wheat flax": func(t thing) {
		t.scatter(9, 7, func(_ int, p vec) { t.Rod(p, p.Along(p, -2).Add(0, 0, 18), 1.3, paint.Straw) })
	},
	"arrow bolt shaft": func(t thing) {
		t.Rod(at(-12, 0, 4), at(12, 0, 4), 0.7, paint.Wood)
		t.Taper(at(-10, 0, 4), at(-15, 0, 4), 2, 0.4, paint.Steel)
		t.Taper(at(7, 0, 4), at(12, 0, 4), 0.8, 2.4, paint.White)
	},
	"bone skull corpse": func(t thing) {
		for _, end := range [...]vec{at(9, 0, 8), at(-9, 0, 8)} {
			t.Taper(at(0, 0, 4), end, 1.3, 2.2, paint.Bone)
			t.Taper(at(0, 0, 4), at(-end.X, 0, 0), 1.3, 2.2, paint.Bone)
		}
	},
	"key lockpick": func(t thing) {
		t.Curve(1, 1, t.stuff(paint.Steel), at(-6, 0, 5), at(9, 0, 5), at(9, 0, 1))
		t.Ball(at(-7, 0, 5), 3.5, t.stuff(paint.Steel))
	},
	"gem ruby emerald sapphire diamond amethyst citrine amber tourmaline crystal rune": func(t thing) {
		t.column(0, 6, 0, 6, t.anyColour())
		t.column(6, 9, 6, 3, t.anyColour().Shade(1.2))
	},
	"candle torch lantern candelabra": func(t thing) {
		t.Rod(at(0, 0, 0), at(0, 0, 12), 2, paint.Bone)
		t.flames(at(0, 0, 15), 2.5)
	},
	"tool tongs saw scissors shovel pick pickaxe kit chisel plane pen hammer knife froe inshave needle pin sextant spyglass": func(t thing) {
		t.Rod(at(-9, 0, 0), at(3, 0, 9), 1.4, paint.Wood)
		t.Taper(at(2, 0, 8), at(9, 0, 13), 1.8, 3.4, paint.Steel)
	},
	"boat ship": thing.toyBoat,
	"clock": func(t thing) {
		t.Ball(at(0, 0, 9), 8, paint.Paper)
		t.Curve(0.7, 0.7, paint.Black, at(0, 9, 19), at(0, 9, 13.5), at(4, 9, 13.5))
	},
	"lute harp": func(t thing) {
		t.Taper(at(-5, 0, 5), at(0, 0, 10), 6.5, 3, paint.Wood.Shade(1.2))
		t.Rod(at(-5, 7, 8), at(10, 2, 21), 1.2, paint.Bark)
	},
}

func round(radius float64, c colour) model {
	return func(t thing) {
		t.Ball(at(0, 0, radius), radius, t.stuff(c))
		t.Rod(at(0, 0, 2*radius), at(1, 0, 2*radius+1), 0.6, paint.Bark)
	}
}

func long(half, radius float64, c colour) model {
	return func(t thing) { t.Rod(at(-half, 0, 2), at(half, 0, 6), radius, c) }
}

func heap(c colour) model {
	return func(t thing) { t.scatter(7, 8, func(i int, p vec) { t.Ball(p.Add(0, 0, 7-float64(i)), 3.5, c) }) }
}

// parcel stands for anything that has no model.
func (t thing) parcel() {
	t.slab(8, 7, 0, 11, t.anyColour())
	t.slab(1, 7.2, 0, 11.2, paint.Paper)
	t.slab(8.2, 1, 11, 11.2, paint.Paper)
}
