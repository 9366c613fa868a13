package components

import "moonstone/engine/ecs"

// ItemMaps is the part of a Store that holds items.
type ItemMaps struct {
	Item      *ecs.Map[Item]
	Contained *ecs.Map[Contained]
	Contents  *ecs.Map[Contents]
	Door      *ecs.Map[Door]
}

func registerItems(w *ecs.World) ItemMaps {
	return ItemMaps{
		Item:      ecs.Register[Item](w, "item"),
		Contained: ecs.Register[Contained](w, "contained"),
		Contents:  ecs.Register[Contents](w, "contents"),
		Door:      ecs.Register[Door](w, "door"),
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
	Layer  uint8  // where a mobile wears it; 0 in a container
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
