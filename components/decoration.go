package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// DecorationMaps is the part of a Store that holds decorations.
type DecorationMaps struct {
	Decoration *ecs.Map[Decoration]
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
			record.Group(f, "site", &v.Site, SiteFields)
			record.Int(f, "kind", &v.Kind)
			record.Bool(f, "built", &v.Built)
			record.Int(f, "revision", &v.Revision)
			s.SymbolField(f, "given", &v.Given)
		},
		Split: SplitStay,
	})
})

// SiteFields are the saved fields of a site, for record.Group.
func SiteFields(f *record.Fields, v *Site) {
	record.Group(f, "at", &v.At, PositionFields)
	record.Int(f, "graphic", &v.Graphic)
}
