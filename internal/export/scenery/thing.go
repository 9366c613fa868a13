package scenery

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"moonstone/engine/terrain"
	"moonstone/internal/export/mul"
	"moonstone/internal/export/paint"
)

const (
	// edge is how far a tile reaches from its middle, and level is one step of z, in a model's pixels.
	edge  = mul.TileSide / 2 / math.Sqrt2
	level = 4
)

// thing is a graphic that is being drawn.
type thing struct {
	*scene
	terrain.ItemInfo
	graphic uint16
}

type model func(thing)

// A style is a way to see and to place models. Each model is listed under the words that call for it.
type style struct {
	view   paint.View
	finish func(*image.RGBA) *image.RGBA
	models map[string]model
}

var (
	onTile = paint.View{Turn: math.Pi / 4, Tilt: 1, Scale: 1}

	// Building parts have no outline, which would show as seams.
	building  = style{onTile, stood, byWord(buildingModels)}
	furniture = style{onTile, func(img *image.RGBA) *image.RGBA { return stood(paint.Outlined(img)) }, byWord(furnitureModels, natureModels)}
	goods     = style{paint.View{Tilt: 0.5, Scale: 1}, func(img *image.RGBA) *image.RGBA { return Laid(paint.Outlined(img)) }, byWord(goodsModels)}
	effects   = style{paint.View{Tilt: 0.5, Scale: 1}, stood, byWord(effectModels)}
)

func byWord(lists ...map[string]model) map[string]model {
	models := map[string]model{}
	for _, list := range lists {
		for words, m := range list {
			for word := range strings.FieldsSeq(words) {
				models[word] = m
			}
		}
	}
	return models
}

// stood frames a picture so that the client puts its 0, 0 in the middle of the tile.
func stood(img *image.RGBA) *image.RGBA {
	half := max(-img.Rect.Min.X, img.Rect.Max.X, 1)
	return paint.NewCanvas(2*half, mul.TileSide/2-img.Rect.Min.Y).Put(half, -img.Rect.Min.Y, img).RGBA
}

// Laid frames a picture of something small, which has its frame in a bag too.
func Laid(img *image.RGBA) *image.RGBA {
	size := img.Rect.Size()
	return paint.NewCanvas(size.X, size.Y+max(0, 18-size.Y/2)).Put(-img.Rect.Min.X, -img.Rect.Min.Y, img).RGBA
}

// choose finds the model for a name: by the last of its words that is known.
func choose(name string) (style, model) {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range slices.Backward(words) {
		for _, form := range [...]string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")} {
			for _, st := range [...]style{building, furniture, goods, effects} {
				if m := st.models[form]; m != nil {
					return st, m
				}
			}
		}
	}
	return style{}, nil
}

// Knows reports whether a name has a model.
func Knows(name string) bool {
	_, m := choose(name)
	return m != nil
}

// Draw gives the picture of a graphic, whose name must be in lower case. One whose name has no
// model is drawn by its flags, and at last as a parcel.
func Draw(s *paint.Scene, graphic uint16, info terrain.ItemInfo) *image.RGBA {
	st, m := choose(info.Name)
	subject, isSign := strings.CutSuffix(info.Name, " sign")
	switch asPiece := pieceModel(graphic, info.Name); {
	case asPiece != nil:
		st, m = building, asPiece
	case info.Flags&terrain.Door != 0:
		st, m = furniture, thing.door
	case info.Name == "bulletin board":
		return signpost(s, "notices")
	case isSign && stuffs[subject] == 0:
		return signpost(s, strings.TrimSuffix(subject, "'s"))
	case m != nil:
	case info.Flags&(terrain.Impassable|terrain.Surface) != 0:
		st, m = building, thing.block
	case info.Flags&terrain.Container != 0:
		st, m = furniture, thing.crate
	default:
		st, m = goods, thing.parcel
	}
	return st.finish(s.Draw(st.view, func(s *scene) { m(thing{s, info, graphic}) }))
}

// stuffs are the words of a name that tell its colour.
var stuffs = byColour(map[colour]string{
	paint.Wood: "wooden wood", paint.Stone: "stone ruined", 0x9C98B0: "dungeon", paint.Iron: "metal iron barred", paint.Steel: "silver",
	paint.Gold: "gold golden yellow refresh", paint.Straw: "rattan", paint.Red: "red heal blood ruby brick", paint.Blue: "blue sapphire agility",
	paint.Green: "green emerald poison", paint.Black.Shade(2.5): "black", paint.White: "white diamond strength milk marble",
	paint.Purple: "purple amethyst explosion", paint.Flame: "orange cure amber citrine copper", paint.Leather: "leather ale",
})

func byColour(words map[colour]string) map[string]colour {
	colours := map[string]colour{}
	for c, list := range words {
		for word := range strings.FieldsSeq(list) {
			colours[word] = c
		}
	}
	return colours
}

// stuff is the colour that the name tells, or else the usual one.
func (t thing) stuff(usual colour) colour {
	for word := range strings.FieldsSeq(t.Name) {
		if c, known := stuffs[word]; known {
			return c
		}
	}
	return usual
}

// anyColour differs from name to name, so that things of one shape can be told apart.
func (t thing) anyColour() colour {
	hue := 0
	for _, letter := range t.Name {
		hue = (hue*31 + int(letter)) % 360
	}
	return t.stuff(paint.HSL(float64(hue), 0.5, 0.6))
}

func (t thing) height(usual float64) float64 {
	if t.Height == 0 {
		return usual
	}
	return float64(min(t.Height, 50)) * level
}

// slab is a box around the middle of the tile.
func (t thing) slab(halfX, halfY, bottom, top float64, c colour) {
	t.Box(at(-halfX, -halfY, bottom), at(halfX, halfY, top), c)
}

func (t thing) column(bottom, top, bottomRadius, topRadius float64, c colour) {
	t.Drum(at(0, 0, bottom), at(0, 0, top), bottomRadius, topRadius, c)
}

// scatter visits some points within a distance of the middle, the same ones for a graphic.
func (t thing) scatter(count int, radius float64, visit func(i int, p vec)) {
	const goldenAngle = 2.4
	for i := range count {
		sin, cos := math.Sincos(float64(i)*goldenAngle + float64(t.graphic))
		visit(i, vec{}.Along(at(cos, sin, 0), radius*math.Sqrt(float64(i)/float64(count))))
	}
}
