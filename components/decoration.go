package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// DecorationMaps is the part of a Store that holds decorations.
type DecorationMaps struct {
	Decoration *ecs.Map[Decoration]
	Refill     *ecs.Map[Refill]
	Removals   *ecs.Map[Removals]
}

// Site names a decoration by where it belongs and how it looks at first.
type Site struct {
	At      Position
	Graphic uint16
}

// Decoration fixes an item in place, and ties it to an entry of a decoration file.
type Decoration struct {
	Site  Site
	Kind  uint8 // a template.DecorationKind
	Built bool  // staff put it there, and no file has it yet
	// Revision changes with the entry, and Given lists what the entry set, a key to a line.
	Revision uint64
	Given    Symbol
}

var _ = builtIn(func(s *Store) {
	s.Decoration = Declare(s, Declaration[Decoration]{
		Name: "decoration", Version: 1,
		Fields: func(f *record.Fields, v *Decoration) {
			record.Group(f, "site", &v.Site, siteFields)
			record.Int(f, "kind", &v.Kind)
			record.Bool(f, "built", &v.Built)
			record.Int(f, "revision", &v.Revision)
			s.SymbolField(f, "given", &v.Given)
		},
		Split: SplitStay,
	})
})

// Refill is what a container has been filled with, and when it may next be.
type Refill struct {
	UnixMilli int64
	Stock     []Stocked
}

var _ = builtIn(func(s *Store) {
	s.Refill = Declare(s, Declaration[Refill]{Name: "refill", Version: 1, Fields: func(f *record.Fields, v *Refill) {
		record.Int(f, "unix_milli", &v.UnixMilli)
		record.List(f, "stock", &v.Stock, func(f *record.Fields, v *Stocked) {
			record.Int(f, "item", &v.Item)
			record.Int(f, "amount", &v.Amount)
		})
	}})
})

// Stocked is an item that came with a refill.
type Stocked struct {
	Item   Serial
	Amount uint16
}

// Removals lists, on the world's entity, the decorations that were deleted although a file has them.
type Removals []Removal

var _ = builtIn(func(s *Store) {
	s.Removals = Declare(s, Declaration[Removals]{Name: "removals", Version: 1, Fields: func(f *record.Fields, removals *Removals) {
		record.List(f, "removals", removals, func(f *record.Fields, v *Removal) {
			record.Group(f, "site", &v.Site, siteFields)
			record.Int(f, "terrain", &v.Terrain)
		})
	}})
})

// Removal is one of them.
type Removal struct {
	Site    Site
	Terrain uint8 // a template.Terrain
}

func siteFields(f *record.Fields, v *Site) {
	record.Group(f, "at", &v.At, PositionFields)
	record.Int(f, "graphic", &v.Graphic)
}
