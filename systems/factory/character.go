package factory

import (
	"slices"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
)

// Character is a new player character, as far as the player has a say in it.
type Character struct {
	Name                              string
	Race                              template.Race
	Gender                            template.Gender
	Strength, Dexterity, Intelligence int
	Skills                            components.Skills
	SkinHue, Hair, HairHue            int
	Beard, BeardHue                   int
	ShirtHue, TrouserHue              int
}

// Character makes a player's character, not yet in the world, with the given starting items. A look
// that its race cannot have is replaced by one that it can.
func (f *Factory) Character(c Character, player components.Player, items []string) ecs.Entity {
	store, looks := f.store, c.Race.Looks(c.Gender)
	e := store.CreateMobile()
	mobile := components.Mobile{
		Body: uint16(looks.Body), Hue: uint16(allowed(c.SkinHue|template.SkinHueFlag, looks.SkinHues)),
		Notoriety: uint8(template.Innocent), Race: uint8(c.Race),
	}
	mobile.Mark(components.Female, c.Gender == template.Female)
	store.Mobile.Set(e, mobile)
	store.Player.Set(e, player)
	store.Name.Set(e, components.Name(c.Name))
	store.Skills.Set(e, c.Skills)
	hits := f.Rules.Characters.HitsBase + int(float64(c.Strength)*f.Rules.Characters.HitsPerStrength)
	store.Stats.Set(e, components.Stats{
		Strength: int32(c.Strength), Dexterity: int32(c.Dexterity), Intelligence: int32(c.Intelligence),
		Hits: components.FullPool(hits), Mana: components.FullPool(c.Intelligence), Stamina: components.FullPool(c.Dexterity),
	})
	if slices.Contains(looks.Hair, c.Hair) {
		f.addHair(e, template.LayerHair, c.Hair, allowed(c.HairHue, looks.HairHues))
	}
	if slices.Contains(looks.Beards, c.Beard) {
		f.addHair(e, template.LayerFacialHair, c.Beard, allowed(c.BeardHue, looks.HairHues))
	}

	f.Backpack(e)
	var piles []template.Pile
	for _, id := range items {
		if t := f.kinds.Catalog().Item(id); t != nil {
			piles = append(piles, t.Roll(store.Random.Get(e)))
		}
	}
	if c.Race == template.Gargoyle {
		piles = f.robe(e, piles, c.ShirtHue)
	}
	f.give(e, piles, true)
	f.dye(e, template.LayerShirt, c.ShirtHue)
	f.dye(e, template.LayerPants, c.TrouserHue)
	return e
}

// robe dresses a gargoyle, whom clients cannot draw in human clothes. It packs those of the piles,
// and returns the rest.
func (f *Factory) robe(gargoyle ecs.Entity, piles []template.Pile, hue int) (rest []template.Pile) {
	const robeID = "gargish_robe"
	var clothes []template.Pile
	for _, pile := range piles {
		switch f.kinds.TraitsOf(pile.Item).Layer {
		case template.LayerNone, template.LayerOneHanded, template.LayerTwoHanded,
			template.LayerRing, template.LayerBracelet, template.LayerEarrings, template.LayerTalisman:
			rest = append(rest, pile)
		default:
			clothes = append(clothes, pile)
		}
	}
	if t := f.kinds.Catalog().Item(robeID); t != nil && len(clothes) > 0 {
		f.give(gargoyle, []template.Pile{t.Roll(f.store.Random.Get(gargoyle))}, true)
		f.dye(gargoyle, template.LayerOuterTorso, hue)
	}
	f.give(gargoyle, clothes, false)
	return rest
}

func allowed(wish int, choices []int) int {
	if slices.Contains(choices, wish) {
		return wish
	}
	return choices[0]
}

// The hues of ordinary dyes.
const dyeMin, dyeMax = 2, 1001

func (f *Factory) dye(mobile ecs.Entity, layer template.Layer, hue int) {
	if item := f.store.Item.Edit(f.inventory.Worn(mobile, layer)); item != nil && hue >= dyeMin && hue <= dyeMax {
		item.Hue = uint16(hue)
	}
}
