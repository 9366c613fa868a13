package overlay

import "moonstone/engine/terrain"

// Barrier says what kind of door an item is. Ghosts pass every barrier, and nobody stands on one.
type Barrier uint8

// The kinds of barrier.
const (
	NoBarrier Barrier = iota
	Closed            // a door that can be opened
	Locked            // a door that cannot
	Open              // a door that has swung aside, and is in the way there
	Grating           // bars that never open
)

// Thing is a static, a part of a structure or an item, as the rules see it.
type Thing struct {
	Flags terrain.Flags
	ID    uint32 // of an item
	Z     int16
	Top   int16 // where one stands on it: half way up a bridge
	Crown int16 // Z plus its whole height

	Item, Movable, Hidden bool
	Moving                bool // an item that was put within the bounds of a moving structure
	Barrier               Barrier
}

func newThing(info *terrain.ItemInfo, z int) Thing {
	crown := z + int(info.Height)
	top := crown
	if info.Flags&terrain.Bridge != 0 {
		top = z + int(info.Height)/2
	}
	return Thing{Flags: info.Flags, Z: int16(z), Top: int16(top), Crown: int16(crown)}
}

// Solid reports whether a body cannot share space with it.
func (t *Thing) Solid() bool { return t.Flags&(terrain.Impassable|terrain.Surface) != 0 }

// Opaque reports whether it stops sight.
func (t *Thing) Opaque() bool { return !t.Hidden && t.Flags&(terrain.Window|terrain.NoShoot) != 0 }

// Shut reports whether it is a closed or a locked door.
func (t *Thing) Shut() bool { return t.Barrier == Closed || t.Barrier == Locked }

func (t *Thing) walkedOn() bool { return t.Flags&(terrain.Surface|terrain.Wet) != 0 }

// Things appends the statics of a tile to buf, in file order, then the parts of its structures, and then its items.
func (o *Overlay) Things(x, y int, buf []Thing) []Thing { return o.things(x, y, buf, true) }

// Fixed is Things without what is Moving. It is what may be baked.
func (o *Overlay) Fixed(x, y int, buf []Thing) []Thing { return o.things(x, y, buf, false) }

func (o *Overlay) things(x, y int, buf []Thing, moving bool) []Thing {
	for _, static := range o.terrain.Statics(x, y) {
		buf = append(buf, newThing(o.terrain.Tiles().Item(static.Graphic), int(static.Z)))
	}
	for _, s := range o.structuresNear(x, y) {
		if s.Moving && !moving {
			continue
		}
		for _, part := range s.Parts(x, y) {
			buf = append(buf, newThing(o.terrain.Tiles().Item(part.Graphic), s.heightOf(part)))
		}
	}
	for _, item := range o.Items(x, y) {
		if moving || !item.Moving {
			buf = append(buf, item)
		}
	}
	return buf
}

// Ground is the land of a tile, as the rules see it.
type Ground struct {
	Low, Middle, High int8 // of its corners; one stands at Middle
	Impassable, Wet   bool
	Hole              bool // neither stood on nor in the way of sight
	Void              bool // stops sight at any height unless something is on it
}

const voidLand = 0x244

// Ground describes the land of a tile.
func (o *Overlay) Ground(x, y int) Ground { return o.ground(o.terrain.Corners(x, y)) }

// GroundRow describes the land from x, y eastward, a tile for each element of row.
func (o *Overlay) GroundRow(x, y int, row []Ground) {
	m := o.terrain
	land, south := m.Land(x, y), m.Land(x, y+1).Z
	for i := range row {
		east, southEast := m.Land(x+i+1, y), m.Land(x+i+1, y+1).Z
		row[i] = o.ground(land, east.Z, south, southEast)
		land, south = east, southEast
	}
}

func (o *Overlay) ground(land terrain.Land, east, south, southEast int8) Ground {
	a, b, c, d := int(land.Z), int(east), int(south), int(southEast)
	middle := (a + d) >> 1
	if max(a-d, d-a) > max(b-c, c-b) {
		middle = (b + c) >> 1
	}
	flags := o.terrain.Tiles().Land(land.ID).Flags
	return Ground{
		Low: int8(min(a, b, c, d)), Middle: int8(middle), High: int8(max(a, b, c, d)),
		Impassable: flags&terrain.Impassable != 0,
		Wet:        flags&terrain.Wet != 0,
		Hole:       land.ID == 2 || land.ID == 0x1DB || land.ID >= 0x1AE && land.ID <= 0x1B5,
		Void:       land.ID == voidLand,
	}
}
