package template

import (
	"moonstone/content/dice"
	"moonstone/engine/random"
)

// MaxAmount is the size of the largest pile.
const MaxAmount = 60000

// NoGraphic is the graphic that clients do not draw, which a structure has unless its template gives another.
const NoGraphic = 1

// Item is the template of an item.
type Item struct {
	Header
	Index      int    // its place in Catalog.Items
	Name       string // empty: the client's name for the graphic
	Script     Script
	Visibility Visibility
	Graphic    int // item_id; 0 in a template that only serves as a base
	Hue        Range
	Amount     Range
	Rarities   []Rarity // one is picked; never empty

	// These four override the graphic's tiledata.
	Weight    Optional[int] // hundredths of a stone
	Stackable Optional[bool]
	Layer     Optional[Layer]
	Movable   Optional[bool]

	Shape Shape
	// Multi makes its items structures of that shape, and Moving ones that move often.
	Multi  Optional[int]
	Moving bool

	Decays       Optional[bool] // see DecaysAtAll
	DecayMinutes Optional[int]
	UseRange     int

	ContainerGump Optional[int] // set for a container
	MaxItems      int           // 0: unlimited
	MaxWeight     int           // stones; 0: unlimited

	WeaponType                  Optional[WeaponType]
	DamageMin, DamageMax, Speed int
	TwoHandedWeapon             bool
	// Durability is the points of wear that a new weapon or piece of armour can take. 0: it never wears.
	Durability int

	Loot     []*Loot // with Gold, the contents of one that a spawn region makes
	Gold     dice.Expr
	LootType LootType
	Tags     map[string]string

	Components []Component

	ArmorRating, StrengthRequired, MaxHits int
	Dyeable                                bool
	BuyPrice, SellPrice                    Optional[int]
	GoldValue                              dice.Expr // the goldValue of a JSON template
}

// Pile is the values of one item to make. An Amount above 1 of something that does not stack
// stands for that many separate items.
type Pile struct {
	Item        *Item
	Hue, Amount int
	Rarity      Rarity
}

// Roll draws the values of one item.
func (i *Item) Roll(stream *random.Stream) Pile {
	return Pile{Item: i, Hue: i.Hue.Roll(stream), Amount: i.Amount.Roll(stream), Rarity: random.Pick(stream, i.Rarities)}
}

// RollLoot appends to piles one roll of each of the template's loot tables.
func (i *Item) RollLoot(stream *random.Stream, piles []Pile) []Pile {
	return rollEach(i.Loot, stream, piles)
}

// DecaysAtAll reports whether the item decays on the ground. A movable one does unless told otherwise;
// a fixed one only with both decays and decay_minutes set.
func (i *Item) DecaysAtAll(movable bool) bool {
	return i.Decays.Or(movable) && (movable || i.DecayMinutes.Set)
}

// Loot is a table of which one roll picks one entry.
type Loot struct {
	Header
	Entries Weighted[LootEntry]
}

// LootEntry is an item, another table, or with neither a blank.
type LootEntry struct {
	Item   *Item
	Table  *Loot
	Amount Optional[Range] // of the item (unset: its own amount), or rolls of the table (unset: 1)
}

// Roll appends to piles what one roll gives.
func (l *Loot) Roll(stream *random.Stream, piles []Pile) []Pile {
	switch entry := l.Entries.Pick(stream); {
	case entry.Item != nil:
		pile := entry.Item.Roll(stream)
		if entry.Amount.Set {
			pile.Amount = entry.Amount.Value.Roll(stream)
		}
		if pile.Amount > 0 {
			piles = append(piles, pile)
		}
	case entry.Table != nil:
		for range entry.Amount.Or(Range{1, 1}).Roll(stream) {
			piles = entry.Table.Roll(stream, piles)
		}
	}
	return piles
}

func rollEach(tables []*Loot, stream *random.Stream, piles []Pile) []Pile {
	for _, table := range tables {
		piles = table.Roll(stream, piles)
	}
	return piles
}
