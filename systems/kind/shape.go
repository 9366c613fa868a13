package kind

import (
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/terrain"
)

// labelProp holds the number of the client's text that names an item with no name of its own.
const labelProp = "label_number"

// unknownDoor is the shape of a door whose graphic nothing describes.
var unknownDoor = template.Shape{Solid: template.Some(true)}.Over(terrain.ItemInfo{Flags: terrain.Door})

// Graphic describes a graphic as the terrain does, or else as the shard's templates do.
func (r *Registry) Graphic(graphic uint16) *terrain.ItemInfo {
	if tile := r.described.Item(graphic); tile.Name != "" {
		return tile
	}
	return r.tiles.Item(graphic)
}

// Tile describes an item as steps and sight meet it: its graphic, under its template's shape. A structure's
// graphic is not drawn, and so is nothing.
func (r *Registry) Tile(e ecs.Entity) terrain.ItemInfo {
	if r.store.Structure.Has(e) {
		return terrain.ItemInfo{}
	}
	item := r.store.Item.Get(e)
	tile := *r.Graphic(item.Graphic)
	if tile.Flags == 0 && tile.Height == 0 && r.store.Door.Has(e) {
		tile = unknownDoor
	}
	if t := r.of(item.Template).item; t != nil && t.Shape.Given() {
		return t.Shape.Over(tile)
	}
	return tile
}

// Label is the number of the client's text that names an item, or 0 if it goes by Name.
func (r *Registry) Label(e ecs.Entity) uint32 {
	if props := r.store.Props.Get(e); props != nil && r.store.Item.Has(e) && !r.store.Name.Has(e) {
		if number, _ := (*props)[labelProp].(float64); number >= 1 && number < 1<<31 {
			return uint32(number)
		}
	}
	return 0
}
