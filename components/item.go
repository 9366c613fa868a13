package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// ItemMaps is the part of a Store that holds items.
type ItemMaps struct {
	Item      *ecs.Map[Item]
	Contained *ecs.Map[Contained]
	Contents  *ecs.Map[Contents]
	Door      *ecs.Map[Door]
	Held      *ecs.Map[Held]
	Locked    *ecs.Map[Locked]
	Glow      *ecs.Map[Glow]
	Decay     *ecs.Map[Decay]
	Timers    *ecs.Map[Timers]
	Structure *ecs.Map[Structure]

	AwaitsCreate *ecs.Map[AwaitsCreate]
}

// Item is what every item looks like.
type Item struct {
	Template     Symbol // 0 for hair and beards
	Graphic, Hue uint16
	Amount       uint16
	Rarity       uint8
}

var _ = builtIn(func(s *Store) {
	s.Item = Declare(s, Declaration[Item]{
		Name: "item", Version: 1,
		Fields: func(f *record.Fields, v *Item) {
			s.SymbolField(f, "template", &v.Template)
			record.Int(f, "graphic", &v.Graphic)
			record.Int(f, "hue", &v.Hue)
			record.Int(f, "amount", &v.Amount)
			record.Int(f, "rarity", &v.Rarity)
		},
		Split: SplitCopy, // the factory then sets the amounts
		Alike: func(a, b Item) bool {
			a.Amount = b.Amount
			return a == b
		},
	})
})

// Contained puts an item in a container or on a mobile. Such an item has no Position.
type Contained struct {
	Parent Serial
	Layer  uint8  // where a mobile wears it; 0 in a container and on a cursor
	X, Y   uint16 // where it lies in a container's window
}

var _ = builtIn(func(s *Store) {
	s.Contained = Declare(s, Declaration[Contained]{
		Name: "contained", Version: 1,
		Fields: containedFields,
		Split:  SplitStay, Merge: MergeAlways,
	})
})

// Contents lists the items whose Contained names this entity, oldest first.
type Contents []ecs.Entity

var _ = builtIn(func(s *Store) {
	s.Contents = Declare(s, Declaration[Contents]{
		Name: "contents", Version: 1,
		Fields: func(f *record.Fields, contents *Contents) {
			record.List(f, "items", contents, func(f *record.Fields, item *ecs.Entity) { s.EntityField(f, "serial", item) })
		},
		Split: SplitStay, Alike: func(a, b Contents) bool { return len(a)+len(b) == 0 },
	})
})

// Door makes an item open and close. Its Position and graphic follow from these.
type Door struct {
	Shut         Position
	ShutGraphic  uint16
	Open, Locked bool
}

var _ = builtIn(func(s *Store) {
	s.Door = Declare(s, Declaration[Door]{Name: "door", Version: 1, Fields: func(f *record.Fields, v *Door) {
		record.Group(f, "shut", &v.Shut, PositionFields)
		record.Int(f, "shut_graphic", &v.ShutGraphic)
		record.Bool(f, "open", &v.Open)
		record.Bool(f, "locked", &v.Locked)
	}})
})

// Held marks an item on a player's cursor, and says where it goes back to. The item's Contained
// names the player, on no layer.
type Held struct {
	From Contained // with no Parent if it lay on the ground
	At   Position  // where it lay
	Rest Serial    // the part of its stack that stayed behind
}

var _ = builtIn(func(s *Store) {
	s.Held = Declare(s, Declaration[Held]{
		Name: "held", Version: 1,
		Fields: func(f *record.Fields, v *Held) {
			record.Group(f, "from", &v.From, containedFields)
			record.Group(f, "at", &v.At, PositionFields)
			record.Int(f, "rest", &v.Rest)
		},
		Split: SplitStay, Merge: MergeAlways,
	})
})

// Locked keeps a container shut. Only a locked one has it; a door's lock is in its Door.
type Locked bool

var _ = builtIn(func(s *Store) {
	s.Locked = Declare(s, Declaration[Locked]{
		Name: "locked", Version: 1,
		Fields: func(f *record.Fields, locked *Locked) { record.Bool(f, "locked", locked) },
	})
})

// Glow is the shape of the light that an item on the ground gives, numbered as on the wire.
type Glow uint8

var _ = builtIn(func(s *Store) {
	s.Glow = Declare(s, Declaration[Glow]{
		Name: "glow", Version: 1,
		Fields: func(f *record.Fields, glow *Glow) { record.Int(f, "shape", glow) },
		Split:  SplitCopy, Merge: MergeAlways,
	})
})

// Decay is when an item on the ground vanishes.
type Decay struct{ UnixMilli int64 }

var _ = builtIn(func(s *Store) {
	s.Decay = Declare(s, Declaration[Decay]{
		Name: "decay", Version: 1,
		Fields: func(f *record.Fields, v *Decay) { record.Int(f, "unix_milli", &v.UnixMilli) },
		Split:  SplitStay, Merge: MergeAlways,
	})
})

// Timers are an entity's running timers, soonest first.
type Timers []Timer

var _ = builtIn(func(s *Store) {
	s.Timers = Declare(s, Declaration[Timers]{
		Name: "timers", Version: 1,
		Fields: func(f *record.Fields, timers *Timers) {
			record.List(f, "timers", timers, func(f *record.Fields, v *Timer) {
				record.Text(f, "name", &v.Name)
				record.Int(f, "unix_milli", &v.UnixMilli)
			})
		},
		Split: SplitCopy,
	})
})

// Timer is a call of an on_timer that is yet to come, or to return.
type Timer struct {
	Name      string
	UnixMilli int64
}

// AwaitsCreate marks an item whose on_create has yet to run.
type AwaitsCreate bool

var _ = builtIn(func(s *Store) {
	s.AwaitsCreate = Declare(s, Declaration[AwaitsCreate]{
		Name: "awaits_on_create", Version: 1,
		Fields: func(f *record.Fields, v *AwaitsCreate) { record.Bool(f, "awaits", v) },
		Split:  SplitStay, Merge: MergeAlways,
	})
})

func containedFields(f *record.Fields, v *Contained) {
	record.Int(f, "parent", &v.Parent)
	record.Int(f, "layer", &v.Layer)
	record.Int(f, "x", &v.X)
	record.Int(f, "y", &v.Y)
}
