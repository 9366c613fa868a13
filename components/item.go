package components

import "moonstone/engine/ecs"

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

// Timer is a call of an item's on_timer that is yet to come.
type Timer struct {
	Name      string
	UnixMilli int64
}
