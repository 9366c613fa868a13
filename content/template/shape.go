package template

import (
	"cmp"
	"maps"
	"strings"

	"moonstone/engine/terrain"
	"moonstone/internal/fixture"
)

// wallHeight is how high a solid thing is if nothing says.
const wallHeight = 20

// Shape is how an item stands in the way. What it leaves unset is as the terrain says of the graphic.
type Shape struct {
	Solid      Optional[bool] // nobody walks through it
	Floor      Optional[bool] // it can be stood on, or with Solid, have things put on it
	Stairs     Optional[bool] // a floor that is climbed from its foot
	SeeThrough Optional[bool] // unset, a solid thing or a floor stops sight
	Height     Optional[int]
}

// Given reports whether the shape says anything.
func (s Shape) Given() bool { return s != Shape{} }

// Built reports whether the shape is that of a part of a building, which nobody carries off.
func (s Shape) Built() bool { return s.Solid.Value || s.Floor.Value || s.Stairs.Value }

// Over is a graphic's description with the shape laid over it.
func (s Shape) Over(tile terrain.ItemInfo) terrain.ItemInfo {
	set := func(flags terrain.Flags, on bool) {
		if tile.Flags &^= flags; on {
			tile.Flags |= flags
		}
	}
	if s.Solid.Set {
		set(terrain.Impassable, s.Solid.Value)
	}
	if s.Floor.Set {
		set(terrain.Surface, s.Floor.Value)
	}
	if s.Stairs.Set {
		set(terrain.Bridge, s.Stairs.Value)
	}
	if s.Stairs.Value {
		tile.Flags |= terrain.Surface
	}
	if s.Solid.Set || s.Floor.Set || s.SeeThrough.Set {
		opaque := !s.SeeThrough.Or(tile.Flags&(terrain.Impassable|terrain.Surface) == 0)
		set(terrain.Window, opaque && tile.Flags&terrain.Window != 0)
		set(terrain.NoShoot, opaque)
	}
	if tile.Height == 0 && s.Solid.Value {
		tile.Height = wallHeight
	}
	tile.Height = uint8(s.Height.Or(int(tile.Height)))
	return tile
}

// Knows reports whether the terrain describes a graphic.
func Knows(tiles *terrain.TileData, graphic uint16) bool {
	return tiles != nil && *tiles.Item(graphic) != terrain.ItemInfo{}
}

// Describe gives the graphics that the terrain does not know and the shard does: those of the
// templates of fixed things and of signs, the listed containers, and the client's doors and lights. Each has a name.
func (c *Catalog) Describe(tiles *terrain.TileData) map[uint16]terrain.ItemInfo {
	described := map[uint16]terrain.ItemInfo{}
	for _, light := range fixture.Lights {
		for frame := range light.Frames {
			described[light.Lit+frame] = terrain.ItemInfo{Name: light.Name}
		}
		described[light.Unlit] = terrain.ItemInfo{Name: light.Name}
	}
	for _, set := range fixture.DoorSets {
		door := Shape{Solid: Some(true), SeeThrough: Some(set.SeeThrough)}.Over(terrain.ItemInfo{Name: set.Name, Flags: terrain.Door})
		for graphic := set.First; graphic <= set.Shut(fixture.NorthCW)+1; graphic++ {
			described[graphic] = door
		}
	}
	for _, d := range c.Decorations {
		if d.IsSign() && d.Item.ID == DecorationID && described[uint16(d.Graphic)].Name == "" {
			described[uint16(d.Graphic)] = terrain.ItemInfo{Name: "sign"}
		}
	}
	named, shaped := map[uint16]bool{}, map[uint16]bool{}
	for _, item := range c.Items {
		graphic := uint16(item.Graphic)
		if tile := described[graphic]; !shaped[graphic] && (item.Shape.Given() || tile.Flags == 0 && !named[graphic] && item.Name != "" && item.IsScenery()) {
			tile.Name = cmp.Or(item.Name, tile.Name, item.ID)
			if item.Shape.Solid.Value && strings.HasSuffix(tile.Name, "wall") {
				tile.Flags |= terrain.Wall // which only changes how it is drawn
			}
			described[graphic], named[graphic], shaped[graphic] = item.Shape.Over(tile), true, item.Shape.Given()
		}
	}
	for graphic, style := range c.Containers.ByGraphic {
		tile := described[graphic]
		tile.Name, tile.Flags = cmp.Or(tile.Name, style.Name, "container"), tile.Flags|terrain.Container
		described[graphic] = tile
	}
	maps.DeleteFunc(described, func(graphic uint16, _ terrain.ItemInfo) bool { return graphic == 0 || Knows(tiles, graphic) })
	return described
}

// IsScenery reports whether the template says that its items are fixed, and they are neither worn nor short-lived.
func (i *Item) IsScenery() bool {
	return !i.Multi.Set && !i.Movable.Or(!i.Shape.Built()) && !i.Layer.Set && !i.Decays.Value
}
