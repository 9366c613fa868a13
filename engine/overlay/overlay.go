// Package overlay lays the structures, doors and items of a facet over its terrain, and describes each tile of
// the result to the packages that decide steps and sight.
package overlay

import (
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// Change is a tile on which something came or went.
type Change struct {
	X, Y int
	// Lasting is false when only a barrier changed, as when a door swings.
	Lasting bool
}

// Overlay is the structures of one facet, and the items that matter to steps or sight. One goroutine may change it
// while nothing reads it or anything built on it; any number may read at once.
type Overlay struct {
	terrain  *terrain.Map
	items    map[tile][]Thing // in order of arrival
	where    map[uint32]tile
	doorways map[tile]int    // how many doors close on the tile
	hung     map[uint32]tile // where each door was last closed
	used     Table[int32]    // items and doorways in each chunk, so that most tiles need no look-up
	watchers []func(Change)
	revision uint32

	structures        map[uint32]*Structure
	sites             Table[*site] // made by the first structure, as most facets have none
	moving            int32        // structures and items
	structureWatchers []func(geo.Rect)
	motionWatchers    []func(Motion)
}

type tile struct{ x, y int32 }

// New is an empty overlay for m.
func New(m *terrain.Map) *Overlay {
	return &Overlay{
		terrain: m, used: NewTable[int32](m),
		items: map[tile][]Thing{}, where: map[uint32]tile{},
		doorways: map[tile]int{}, hung: map[uint32]tile{}, structures: map[uint32]*Structure{},
	}
}

// Watch has changed called after every change to an item that is not Moving, by the goroutine that made it.
func (o *Overlay) Watch(changed func(Change)) { o.watchers = append(o.watchers, changed) }

// Revision counts the changes of every kind, also to what moves.
func (o *Overlay) Revision() uint32 { return o.revision }

// Put places the item with the given id, taking it from where it was. An item that is off the map,
// or matters to neither steps nor sight, is not kept. A door is put closed: see PutDoor.
func (o *Overlay) Put(id uint32, at geo.Point, graphic uint16, movable, visible bool) {
	o.PutShaped(id, at, graphic, o.terrain.Tiles().Item(graphic), movable, visible)
}

// PutShaped is Put for an item that is not shaped as the terrain says of its graphic.
func (o *Overlay) PutShaped(id uint32, at geo.Point, graphic uint16, shape *terrain.ItemInfo, movable, visible bool) {
	item := newItem(id, at, shape)
	item.Movable, item.Hidden = movable, !visible
	if !item.walkedOn() {
		if item.Flags&terrain.Door != 0 {
			item.Barrier = Closed
		} else if slices.Contains(gratings[:], graphic) {
			item.Barrier = Grating
		}
	}
	o.place(item, at)
}

// PutDoor places a door that is Closed, Locked or Open; an open one is given where it has swung to.
// Unlike Put, it keeps the door's doorway while it is open, so that swinging it is cheap.
func (o *Overlay) PutDoor(id uint32, at geo.Point, graphic uint16, state Barrier) {
	o.PutShapedDoor(id, at, o.terrain.Tiles().Item(graphic), state)
}

// PutShapedDoor is PutDoor with a shape in place of a graphic.
func (o *Overlay) PutShapedDoor(id uint32, at geo.Point, shape *terrain.ItemInfo, state Barrier) {
	item := newItem(id, at, shape)
	if !item.walkedOn() {
		item.Barrier = state
	}
	o.place(item, at)
}

// Remove takes the item away, if it is there.
func (o *Overlay) Remove(id uint32) {
	o.lift(id)
	o.unhang(id)
}

// Items lists the items of a tile, which the caller must not change.
func (o *Overlay) Items(x, y int) []Thing {
	if !o.Used(x, y) {
		return nil
	}
	return o.items[tile{int32(x), int32(y)}]
}

// Doorway reports whether a door closes on the tile, even if it now stands open elsewhere.
func (o *Overlay) Doorway(x, y int) bool {
	return o.Used(x, y) && o.doorways[tile{int32(x), int32(y)}] > 0
}

// Used reports whether the chunk that holds the tile has any item or doorway.
func (o *Overlay) Used(x, y int) bool { return o.terrain.Contains(x, y) && *o.used.At(x, y) > 0 }

// gratings are the graphics that ghosts pass although they are not flagged as doors.
var gratings = [...]uint16{0x692, 0x6F5, 0x6F6, 0x846, 0x873}

func newItem(id uint32, at geo.Point, shape *terrain.ItemInfo) Thing {
	item := newThing(shape, max(geo.MinZ, min(geo.MaxZ, at.Z)))
	item.Item, item.ID = true, id
	return item
}

func (o *Overlay) place(item Thing, at geo.Point) {
	if !o.matters(item, at) {
		o.Remove(item.ID)
		return
	}
	here := tile{int32(at.X), int32(at.Y)}
	item.Moving = o.Aboard(at.X, at.Y)
	if slices.Contains(o.items[here], item) {
		return
	}
	o.lift(item.ID)
	o.items[here] = append(o.items[here], item)
	o.where[item.ID] = here
	if o.count(&item, here, 1); item.Moving {
		o.unhang(item.ID)
		return
	}

	if doorway, hung := o.hung[item.ID]; item.Barrier == Open || item.Shut() && hung && doorway == here {
		return
	}
	o.unhang(item.ID)
	if item.Shut() {
		o.hung[item.ID] = here
		o.doorways[here]++
		o.changed(here, 1, true)
	}
}

func (o *Overlay) matters(item Thing, at geo.Point) bool {
	return o.terrain.Contains(at.X, at.Y) && (item.Solid() || item.walkedOn() || item.Barrier != NoBarrier ||
		!item.Hidden && (item.Opaque() || o.terrain.Land(at.X, at.Y).ID == voidLand))
}

func (o *Overlay) lift(id uint32) {
	here, found := o.where[id]
	if !found {
		return
	}
	items := o.items[here]
	i := slices.IndexFunc(items, func(item Thing) bool { return item.ID == id })
	item := items[i]
	if o.items[here] = slices.Delete(items, i, i+1); len(items) == 1 {
		delete(o.items, here)
	}
	delete(o.where, id)
	o.count(&item, here, -1)
}

// count follows an item's coming to a tile, or its going.
func (o *Overlay) count(item *Thing, at tile, added int32) {
	if !item.Moving {
		o.changed(at, added, item.Barrier == NoBarrier)
		return
	}
	x, y := int(at.x), int(at.y)
	*o.used.At(x, y) += added
	o.countMoving(geo.Rect{X1: x, Y1: y, X2: x, Y2: y}, added)
}

func (o *Overlay) unhang(id uint32) {
	here, found := o.hung[id]
	if !found {
		return
	}
	delete(o.hung, id)
	if o.doorways[here]--; o.doorways[here] == 0 {
		delete(o.doorways, here)
	}
	o.changed(here, -1, true)
}

func (o *Overlay) changed(at tile, added int32, lasting bool) {
	o.revision++
	x, y := int(at.x), int(at.y)
	*o.used.At(x, y) += added
	for _, changed := range o.watchers {
		changed(Change{x, y, lasting})
	}
}
