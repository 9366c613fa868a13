package content

import (
	"cmp"
	"maps"
	"math"
	"strings"

	"moonstone/content/dice"
	"moonstone/content/internal/document"
	"moonstone/content/template"
	"moonstone/engine/terrain"
	"moonstone/internal/fixture"
)

// maxLootDraws is the most draws, and so piles, that one roll of a loot table can lead to.
const maxLootDraws = 1000

func (l *loader) buildItem(e *entry[template.Item]) {
	item := &e.value
	*item = template.Item{Amount: template.Range{Min: 1, Max: 1}, UseRange: 2, MaxWeight: 400}
	l.items.inherit(e, "base_id", "base_item")
	item.Header, item.Rarities = e.Header, []template.Rarity{template.Common}
	l.decodeItem(e.source, item)
	if l.moongate {
		supplyEngineKeys(e.source, item)
	}
	if item.Movable.Value && !item.Shape.Solid.Value && item.Shape.Built() {
		e.source.Warnf("nobody stands on what can be carried off; make this floor movable = false")
	}
	if item.Multi.Set {
		item.Graphic = cmp.Or(item.Graphic, template.NoGraphic)
		if item.Movable.Value || item.Stackable.Value {
			e.source.Errorf("a structure is neither carried nor stacked; take away multi, or movable and stackable")
		}
	}
	low, high := e.source.Get("damage_min"), e.source.Get("damage_max")
	if high == nil {
		high = low
	}
	if high.Sound() && item.DamageMin > item.DamageMax && item.DamageMax > 0 {
		high.Errorf("damage_min (%d) is above damage_max (%d)", item.DamageMin, item.DamageMax)
	}
}

// supplyEngineKeys fills in what Moongate's templates of the engine's own items leave to the engine or to a client's tile data.
func supplyEngineKeys(source *document.Value, item *template.Item) {
	const bankGump, bankItems = 0x4A, 125
	switch item.ID {
	case template.GoldID:
		item.Stackable = template.Some(item.Stackable.Or(true))
	case template.BackpackID:
		item.Layer, item.ContainerGump = template.Some(item.Layer.Or(template.LayerBackpack)), template.Some(item.ContainerGump.Or(fixture.BackpackGump))
	case template.BankBoxID:
		item.Layer, item.ContainerGump = template.Some(template.LayerBank), template.Some(item.ContainerGump.Or(bankGump))
		item.Movable, item.MaxItems = template.Some(false), cmp.Or(item.MaxItems, bankItems)
		if source.Get("max_weight") == nil {
			item.MaxWeight = 0
		}
	}
}

func (l *loader) decodeItem(source *document.Value, item *template.Item) {
	price := document.Int(0, math.MaxInt32)
	fields := document.Fields{
		"id":         document.Ignore,
		"base_id":    document.Ignore,
		"comment":    document.Ignore,
		"name":       document.Into(&item.Name, label),
		"script_id":  document.Into(&item.Script, l.script("items")),
		"visibility": document.Into(&item.Visibility, visibility),
		"item_id": func(v *document.Value) {
			if graphic := word(v); graphic != 0 {
				item.Graphic = graphic
			}
		},
		"hue":    document.Into(&item.Hue, hue),
		"amount": document.Into(&item.Amount, rangeOf(1, template.MaxAmount)),
		"rarity": document.Into(&item.Rarities, rarities),

		"weight":    optional(&item.Weight, hundredths),
		"stackable": optional(&item.Stackable, document.Bool),
		"layer":     optional(&item.Layer, document.Enum[template.Layer](template.LayerNames)),
		"movable":   optional(&item.Movable, document.Bool),

		"solid":       optional(&item.Shape.Solid, document.Bool),
		"floor":       optional(&item.Shape.Floor, document.Bool),
		"stairs":      optional(&item.Shape.Stairs, document.Bool),
		"see_through": optional(&item.Shape.SeeThrough, document.Bool),
		"height":      optional(&item.Shape.Height, document.Int(0, math.MaxUint8)),
		"multi":       optional(&item.Multi, document.Int(0, terrain.ShapeIDs-1)),
		"moving":      document.Into(&item.Moving, document.Bool),

		"decays":         optional(&item.Decays, document.Bool),
		"decay_minutes":  optional(&item.DecayMinutes, document.Int(1, minutesAYear)),
		"use_range":      document.Into(&item.UseRange, document.Int(1, 24)),
		"container_gump": optional(&item.ContainerGump, word),
		"max_items":      document.Into(&item.MaxItems, word),
		"max_weight":     document.Into(&item.MaxWeight, word),

		"weapon_type":       optional(&item.WeaponType, document.Enum[template.WeaponType](template.WeaponTypeNames)),
		"damage_min":        document.Into(&item.DamageMin, word),
		"damage_max":        document.Into(&item.DamageMax, word),
		"speed":             document.Into(&item.Speed, document.Int(1, 1000)),
		"two_handed_weapon": document.Into(&item.TwoHandedWeapon, document.Bool),

		"loot":      document.Into(&item.Loot, document.ListOf(l.loot)),
		"gold":      document.Into(&item.Gold, diceOf(0, template.MaxAmount)),
		"loot_type": document.Into(&item.LootType, document.Enum[template.LootType](template.LootTypeNames)),
		"tags": l.tags(document.Into(&item.Tags, tagsOver(nil)), template.FoodTag, template.SpellsTag, template.MountItemTag,
			"map_x1", "map_y1", "map_x2", "map_y2", "map_width", "map_height", "map_facet"),

		"components": componentsOver(&item.Components),

		"armor_rating":      document.Into(&item.ArmorRating, word),
		"strength_required": document.Into(&item.StrengthRequired, word),
		"durability":        document.Into(&item.Durability, word),
		"max_hits":          l.unused(document.Into(&item.MaxHits, word)),
		"dyeable":           document.Into(&item.Dyeable, document.Bool),
		"buy_price":         optional(&item.BuyPrice, price),
		"sell_price":        optional(&item.SellPrice, price),
	}
	if strings.HasSuffix(strings.ToLower(source.File), ".json") {
		maps.Copy(fields, l.jsonFields(fields, item))
	} else if base := source.Get("base_item"); base != nil {
		fields["base_item"] = func(v *document.Value) { v.Errorf("in TOML, base_item is called base_id") }
	}
	source.Decode(fields)
	checkSpellsTag(source.Get("tags"))
}

// jsonFields is the keys of Moongate's JSON templates, most of which rename a TOML key.
func (l *loader) jsonFields(toml document.Fields, item *template.Item) document.Fields {
	return document.Fields{
		"type":        func(v *document.Value) { document.Enum[uint8]([]string{"item"})(v) },
		"category":    document.Ignore,
		"description": document.Ignore,
		"base_item":   toml["base_id"],
		"itemId":      toml["item_id"],
		"scriptId":    toml["script_id"],
		"isMovable":   toml["movable"],
		"lootType":    toml["loot_type"],
		"gumpId":      toml["container_gump"],
		"goldValue":   l.unused(document.Into(&item.GoldValue, diceOf(0, dice.MaxValue))),
	}
}

func hundredths(v *document.Value) int {
	exact := document.Float(math.MaxUint16)(v) * 100
	if !v.Failed && math.Abs(exact-math.Round(exact)) > 1e-6 {
		v.Errorf("%s has at most two decimals, not %s", v.Key, v.Text)
	}
	return int(math.Round(exact))
}

// rarities decodes one rarity, "random_of" for any, or "random_of:rare,epic".
func rarities(v *document.Value) (choices []template.Rarity) {
	names := []string{label(v)}
	if v.Failed {
		return nil
	}
	if head, list, listed := strings.Cut(v.Text, ":"); strings.EqualFold(strings.ReplaceAll(head, "_", ""), "randomof") {
		names = template.RarityNames
		if listed {
			names = strings.Split(list, ",")
		}
	}
	for _, name := range names {
		choices = append(choices, template.Rarity(v.Choose("rarity", name, template.RarityNames)))
	}
	return choices
}

// realItem decodes the id of an item template that can be made.
func (l *loader) realItem(v *document.Value) *template.Item {
	e := l.items.need(v)
	if e == nil {
		return nil
	}
	if e.value.Graphic == 0 && !e.broken {
		v.Errorf("the item template %q cannot be made; give it an item_id at %s:%d", e.ID, e.File, e.Line)
	}
	return &e.value
}

// lootDraft is a loot table with the most draws that a roll of it can take.
type lootDraft struct {
	template.Loot
	draws int
}

// loot decodes the id of a loot table without building it: a chest's loot may hold such a chest.
func (l *loader) loot(v *document.Value) *template.Loot {
	if e := l.loots.find(v); e != nil {
		return &e.value.Loot
	}
	return nil
}

func (l *loader) buildLoot(e *entry[lootDraft]) {
	e.value.Header = e.Header
	if entries := e.source.Get("entries"); l.moongate && (entries == nil || len(entries.Elements()) == 0) {
		e.source.Decode(document.Fields{"id": document.Ignore, "name": document.Ignore, "comment": document.Ignore, "entries": document.Ignore})
		e.source.Warnf("this loot table has no entries, so it gives nothing")
		e.value.Entries.Add(template.LootEntry{}, 1)
		return
	}
	e.source.Decode(document.Fields{
		"id":      document.Ignore,
		"name":    document.Ignore,
		"comment": document.Ignore,
		"entries": weighted(&e.value.Entries, func(v *document.Value, fields document.Fields) template.LootEntry {
			return l.lootEntry(v, fields, &e.value)
		}),
	})
	e.source.Require("entries")
}

func (l *loader) lootEntry(v *document.Value, fields document.Fields, table *lootDraft) (entry template.LootEntry) {
	inner := 0
	fields["amount"] = optional(&entry.Amount, rangeOf(0, template.MaxAmount))
	fields["item_id"] = document.Into(&entry.Item, l.realItem)
	fields["loot_template_id"] = func(v *document.Value) {
		if e := l.loots.need(v); e != nil {
			entry.Table, inner = &e.value.Loot, e.value.draws
		}
	}
	v.Decode(fields)
	draws := 1 + inner*entry.Amount.Or(template.Range{Min: 1, Max: 1}).Max
	switch {
	case entry.Item != nil && entry.Table != nil:
		v.Get("loot_template_id").Errorf("an entry has item_id or loot_template_id, not both")
	case draws > maxLootDraws:
		v.Get("loot_template_id").Errorf("one roll could take %d draws, and the limit is %d; lower the amounts", draws, maxLootDraws)
	default:
		table.draws = max(table.draws, draws)
	}
	return entry
}

// weighted is the field for an array of entries that each have a weight, 1 unless given. decode
// adds an entry's other fields to those it is handed, and decodes it.
func weighted[T any](target *template.Weighted[T], decode func(*document.Value, document.Fields) T) func(*document.Value) {
	return func(entries *document.Value) {
		for _, v := range entries.Elements() {
			share := 1
			choice := decode(v, document.Fields{"weight": document.Into(&share, weight), "comment": document.Ignore})
			target.Add(choice, share)
		}
		if target.Total() == 0 {
			entries.Errorf("there is nothing to pick; give at least one entry with a weight above 0")
		}
	}
}
