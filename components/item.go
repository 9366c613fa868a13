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

	AwaitsCreate *ecs.Map[AwaitsCreate]
}

func registerItems(w *ecs.World) ItemMaps {
	return ItemMaps{
		Item:      ecs.Register[Item](w, "item"),
		Contained: ecs.Register[Contained](w, "contained"),
		Contents:  ecs.Register[Contents](w, "contents"),
		Door:      ecs.Register[Door](w, "door"),
		Held:      ecs.Register[Held](w, "held"),
		Locked:    ecs.Register[Locked](w, "locked"),
		Glow:      ecs.Register[Glow](w, "glow"),
		Decay:     ecs.Register[Decay](w, "decay"),
		Timers:    ecs.Register[Timers](w, "timers"),

		AwaitsCreate: ecs.Register[AwaitsCreate](w, "awaits_on_create"),
	}
}

// Item is what every item looks like.
type Item struct {
	Template     Symbol // 0 for hair and beards
	Graphic, Hue uint16
	Amount       uint16
	Rarity       uint8
}

// Contained puts an item in a container or on a mobile. Such an item has no Position.
type Contained struct {
	Parent Serial
	Layer  uint8  // where a mobile wears it; 0 in a container and on a cursor
	X, Y   uint16 // where it lies in a container's window
}

// Contents lists the items whose Contained names this entity, oldest first.
type Contents []ecs.Entity

// Door makes an item open and close. Its Position and graphic follow from these.
type Door struct {
	Shut         Position
	ShutGraphic  uint16
	Open, Locked bool
}

// Held marks an item on a player's cursor, and says where it goes back to. The item's Contained
// names the player, on no layer.
type Held struct {
	From Contained // with no Parent if it lay on the ground
	At   Position  // where it lay
	Rest Serial    // the part of its stack that stayed behind
}

// Locked keeps a container shut. Only a locked one has it; a door's lock is in its Door.
type Locked bool

// Glow is the shape of the light that an item on the ground gives, numbered as on the wire.
type Glow uint8

// Decay is when an item on the ground vanishes.
type Decay struct{ UnixMilli int64 }

// Timers are an item's running timers, soonest first.
type Timers []Timer

// Timer is a call of an item's on_timer that is yet to come, or to return.
type Timer struct {
	Name      string
	UnixMilli int64
}

// AwaitsCreate marks an item whose on_create has yet to run.
type AwaitsCreate bool

func (s *Store) declareSavedItems() {
	Save(s, s.Item, 1, func(f *record.Fields, v *Item) {
		s.symbolField(f, "template", &v.Template)
		record.Int(f, "graphic", &v.Graphic)
		record.Int(f, "hue", &v.Hue)
		record.Int(f, "amount", &v.Amount)
		record.Int(f, "rarity", &v.Rarity)
	})
	Save(s, s.Contained, 1, containedFields)
	Save(s, s.Contents, 1, func(f *record.Fields, contents *Contents) {
		record.List(f, "items", contents, func(f *record.Fields, item *ecs.Entity) { s.entityField(f, "serial", item) })
	})
	Save(s, s.Door, 1, func(f *record.Fields, v *Door) {
		record.Group(f, "shut", &v.Shut, positionFields)
		record.Int(f, "shut_graphic", &v.ShutGraphic)
		record.Bool(f, "open", &v.Open)
		record.Bool(f, "locked", &v.Locked)
	})
	Save(s, s.Held, 1, func(f *record.Fields, v *Held) {
		record.Group(f, "from", &v.From, containedFields)
		record.Group(f, "at", &v.At, positionFields)
		record.Int(f, "rest", &v.Rest)
	})
	Save(s, s.Locked, 1, func(f *record.Fields, locked *Locked) { record.Bool(f, "locked", locked) })
	Save(s, s.Glow, 1, func(f *record.Fields, glow *Glow) { record.Int(f, "shape", glow) })
	Save(s, s.Decay, 1, func(f *record.Fields, v *Decay) { record.Int(f, "unix_milli", &v.UnixMilli) })
	Save(s, s.AwaitsCreate, 1, func(f *record.Fields, v *AwaitsCreate) { record.Bool(f, "awaits", v) })
	Save(s, s.Timers, 1, func(f *record.Fields, timers *Timers) {
		record.List(f, "timers", timers, func(f *record.Fields, v *Timer) {
			record.Text(f, "name", &v.Name)
			record.Int(f, "unix_milli", &v.UnixMilli)
		})
	})
}

func containedFields(f *record.Fields, v *Contained) {
	record.Int(f, "parent", &v.Parent)
	record.Int(f, "layer", &v.Layer)
	record.Int(f, "x", &v.X)
	record.Int(f, "y", &v.Y)
}
