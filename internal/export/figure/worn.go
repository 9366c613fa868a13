package figure

import (
	"image"
	"slices"
	"strings"

	"moonstone/content/template"
	"moonstone/internal/export/paint"
)

// Garment is the look of something that is worn or held. The zero value shows nothing.
type Garment struct {
	cut   string
	stuff colour
	held  bool
}

// layerCuts gives each layer its usual cut, and the cuts that a word of the name calls for, as "word:cut".
var layerCuts = map[template.Layer][]string{
	template.LayerOneHanded:   append([]string{"held"}, handCuts...),
	template.LayerTwoHanded:   append([]string{"staff", "shield:shield", "buckler:shield"}, handCuts...),
	template.LayerShoes:       {"shoes", "boot:boots"},
	template.LayerPants:       {"trousers", "short:shorts", "skirt:kilt", "kilt:kilt"},
	template.LayerShirt:       {"shirt", "fancy:long shirt"},
	template.LayerHelm:        {"hat", "helm:helm", "coif:helm", "bascinet:helm", "mask:helm", "hood:helm", "cap:cap", "bandana:cap", "wizard:pointed hat"},
	template.LayerGloves:      {"gloves"},
	template.LayerRing:        {"ring"},
	template.LayerTalisman:    {"pendant"},
	template.LayerNeck:        {"collar", "necklace:pendant", "bead:pendant"},
	template.LayerWaist:       {"belt", "apron:apron"},
	template.LayerInnerTorso:  {"vest"},
	template.LayerBracelet:    {"bracelet"},
	template.LayerMiddleTorso: {"tunic", "apron:apron", "doublet:vest", "sash:belt"},
	template.LayerEarrings:    {"earring"},
	template.LayerArms:        {"sleeves"},
	template.LayerCloak:       {"cloak"},
	template.LayerOuterTorso:  {"robe", "dress:dress", "shroud:shroud"},
	template.LayerOuterLegs:   {"skirt", "kilt:kilt"},
	template.LayerInnerLegs:   {"trousers"},
	template.LayerHair:        {"short hair", "long:long hair", "tail:tail", "knot:topknot", "curl:curls"},
	template.LayerFacialHair:  {"beard", "long:long beard", "moustache:moustache"},
}

var handCuts = []string{
	"dagger:dagger", "knife:dagger", "cleaver:dagger", "crossbow:crossbow", "bow:bow", "axe:axe", "hatchet:axe", "hammer:hammer",
	"club:club", "staff:staff", "crook:staff", "pole:staff", "fork:spear", "spear:spear", "torch:torch", "lantern:held", "book:book",
}

var weaponCuts = map[template.WeaponType]string{
	template.Sword: "sword", template.Axe: "axe", template.PoleArm: "halberd", template.Mace: "mace",
	template.Fencing: "sword", template.Bow: "bow", template.Crossbow: "crossbow", template.Thrown: "dagger",
}

// GarmentOf chooses a look by an item's layer, its name in lower case and what weapon it is.
func GarmentOf(layer template.Layer, name string, weapon template.Optional[template.WeaponType]) Garment {
	cuts := layerCuts[layer]
	if cuts == nil {
		return Garment{}
	}
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	g := Garment{cuts[0], paint.Cloth, layer == template.LayerOneHanded || layer == template.LayerTwoHanded}
	switch {
	case g.held && weapon.Set:
		g.cut = weaponCuts[weapon.Value]
	case g.held:
	case has("leather", "studded", "hide", "boot", "shoe", "sandal"):
		g.stuff = paint.Leather
	case has("plate", "helm", "bascinet", "metal"):
		g.stuff = paint.Steel
	case has("ringmail", "chain"):
		g.stuff = paint.Steel.Shade(0.75)
	}
	for _, rule := range cuts[1:] {
		if word, cut, _ := strings.Cut(rule, ":"); has(word) {
			g.cut = cut
			break
		}
	}
	return g
}

// Plain reports that the garment is a mere speck or lump, so that the item's own model would say more.
func (g Garment) Plain() bool {
	return slices.Contains([]string{"held", "book", "ring", "bracelet", "earring", "pendant"}, g.cut)
}

// on draws the garment where its wearer does not hide it.
func (g Garment) on(p pose) func(*scene) {
	return func(s *scene) {
		k := p.skeleton(1)
		s.Unseen = true
		k.flesh(s, paint.Black)
		s.Unseen = false
		garments[g.cut](s, k, g.stuff)
	}
}

// Icon is the garment by itself, as it lies on the ground or in a bag.
func (g Garment) Icon(s *paint.Scene) *image.RGBA {
	const least, most = 12, 38
	k, view := pose{}.skeleton(1), paint.View{Turn: -0.2, Tilt: 0.3, Scale: 1}
	switch {
	case g.cut == "shield":
		view.Turn = 0.7
	case g.held:
		view.Turn = -0.9
	}
	k.hand[0].X, k.hand[1].X = 6, -6 // so that gloves lie together
	model := func(s *scene) { garments[g.cut](s, k, g.stuff) }
	size := s.Draw(view, model).Rect.Size()
	longest := float64(max(size.X, size.Y))
	view.Scale = min(max(longest*1.15, least), most) / longest
	return paint.Outlined(s.Draw(view, model))
}
