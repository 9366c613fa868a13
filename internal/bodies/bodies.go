// Package bodies says what each body looks like, for the clients that have none of UO's art: the
// browser draws from it, and so does the exported client folder. Which animations a body has is
// template.TypeOfBody's to say.
package bodies

import (
	"maps"
	"slices"
)

// Shape is a kind of figure. One model, scaled and coloured, draws every body of a shape.
type Shape string

// The shapes.
const (
	Person    Shape = "person"    // upright, and wears what it has equipped
	Brute     Shape = "brute"     // upright and stooping: an orc, a skeleton, a daemon
	Spectre   Shape = "spectre"   // a hooded robe that floats
	Beast     Shape = "beast"     // four legs under a body
	Lizard    Shape = "lizard"    // four legs beside a low body, and a long tail
	Dragon    Shape = "dragon"    // a beast with a long neck and tail
	Bird      Shape = "bird"      // two legs and a beak
	Serpent   Shape = "serpent"   // coils and a raised head
	Spider    Shape = "spider"    // eight long legs
	Insect    Shape = "insect"    // six legs and a shell
	Fish      Shape = "fish"      // a back and a fin above the water
	Slime     Shape = "slime"     // a mound
	Elemental Shape = "elemental" // a whirl that widens into shoulders and arms
	Tree      Shape = "tree"      // a trunk with boughs for arms
	Tentacles Shape = "tentacles" // feelers that rise from the ground or the sea
	Orb       Shape = "orb"       // a ball in the air
)

// heights is how tall each shape stands at size 1, in pixels, where a tile is 44 wide.
var heights = map[Shape]float64{
	Person: 60, Brute: 58, Spectre: 60, Beast: 28, Lizard: 14, Dragon: 44, Bird: 22, Serpent: 26,
	Spider: 22, Insect: 18, Fish: 18, Slime: 18, Elemental: 60, Tree: 66, Tentacles: 40, Orb: 44,
}

// Traits are what sets a body apart from the others of its shape.
type Traits uint8

// The traits. A shape ignores those that make no sense for it.
const (
	Horns Traits = 1 << iota // or antlers
	Wings
	Tail // a long one; on an insect, a sting
	Robe
	LongEars
	Eyes // on an orb, which otherwise only glows
)

// Colour is a hue in degrees, then saturation and lightness in percent.
type Colour [3]int

// Body is the look of one body.
type Body struct {
	Name   string  `json:"name"`
	Shape  Shape   `json:"shape"`
	Size   float64 `json:"size"`  // scales the whole figure
	Girth  float64 `json:"girth"` // scales its thickness
	Neck   float64 `json:"neck"`  // how far above the usual it carries its head, in pixels at size 1; below 0 it has none
	Colour Colour  `json:"colour"`
	Traits Traits  `json:"traits"`
}

// Height is how tall the body stands, in pixels.
func (b Body) Height() float64 { return b.Size * (heights[b.Shape] + b.Neck) }

// Has reports whether the body has a trait.
func (b Body) Has(trait Traits) bool { return b.Traits&trait != 0 }

var byID = func() map[int]Body {
	all := map[int]Body{}
	for _, r := range rows {
		for _, id := range r.ids {
			all[id] = Body{r.name, r.shape, r.size, r.girth, r.neck, r.colour, r.traits}
		}
	}
	return all
}()

// Of is the look of a body, if the table has it.
func Of(id int) (Body, bool) {
	body, known := byID[id]
	return body, known
}

// IDs lists the bodies of the table in rising order.
func IDs() []int { return slices.Sorted(maps.Keys(byID)) }

// Mounts gives, for the graphic that a rider wears, the body that clients draw beneath.
func Mounts() map[int]int {
	return map[int]int{
		0x3E90: 276, 0x3E91: 277, 0x3E94: 243, 0x3E95: 169, 0x3E9F: 200, 0x3EA0: 226, 0x3EA1: 228, 0x3EA2: 204,
		0x3EA3: 210, 0x3EA4: 218, 0x3EA5: 219, 0x3EA6: 220, 0x3EA7: 116, 0x3EAD: 132, 0x3EB3: 144, 0x3EB4: 122,
		0x3EB8: 188, 0x3EBA: 187, 0x3EBC: 791, 0x3EBD: 794,
	}
}
