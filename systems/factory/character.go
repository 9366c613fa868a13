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
	// Preset is set if the stats and skills are a profession's, and so need not keep to the bounds of a player's choice.
	Preset bool
	// Best is the skills whose sets of data/starting_items.toml it gets.
	Best []template.Skill
}

// Character makes a player's character, not yet in the world, with its sets of data/starting_items.toml and then the
// given items. A look that its race cannot have is replaced by one that it can.
func (f *Factory) Character(c Character, player components.Player, items []string) ecs.Entity {
	newcomers := &f.kinds.Catalog().Newcomers
	store, looks, allowed := f.store, newcomers.Looks(c.Race, c.Gender), wishOrFirst
	if _, listed := newcomers.Races[c.Race]; listed {
		allowed = nearest
	}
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
	f.outfit(e, c)
	var piles, spare []template.Pile
	for _, id := range items {
		switch t := f.kinds.Catalog().Item(id); {
		case t == nil:
		case t.WeaponType.Set && !f.isFreeFor(e, t):
			spare = append(spare, t.Roll(store.Random.Get(e)))
		default:
			piles = append(piles, t.Roll(store.Random.Get(e)))
		}
	}
	if c.Race == template.Gargoyle {
		piles = f.robe(e, piles, c.ShirtHue)
	}
	f.give(e, piles, true)
	f.give(e, spare, false)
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
		if isClothing(f.kinds.TraitsOf(pile.Item).Layer) {
			clothes = append(clothes, pile)
		} else {
			rest = append(rest, pile)
		}
	}
	if t := f.kinds.Catalog().Item(robeID); t != nil && len(clothes) > 0 {
		f.give(gargoyle, []template.Pile{t.Roll(f.store.Random.Get(gargoyle))}, true)
		f.dye(gargoyle, template.LayerOuterTorso, hue)
	}
	f.give(gargoyle, clothes, false)
	return rest
}

func nearest(wish int, choices []int) int {
	off := func(choice int) int { return max(choice-wish, wish-choice) }
	return slices.MinFunc(choices, func(a, b int) int { return off(a) - off(b) })
}

func wishOrFirst(wish int, choices []int) int {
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
