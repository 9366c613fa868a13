package overlay

import (
	"cmp"
	"slices"

	"moonstone/engine/geo"
	"moonstone/engine/terrain"
)

// StructuresPerChunkMax is how many structures may reach into one chunk. Baking a tile costs the square
// of the parts on it.
const StructuresPerChunkMax = 32

// Structure is a house or a boat: a shape, which it shares with its like, at a place.
type Structure struct {
	Shape *terrain.Shape
	At    geo.Point
	ID    uint32
	Multi uint16
	// Moving keeps it, and the items put within its bounds, out of every bake.
	Moving bool
}

// Bounds is the least rectangle that holds the structure. It may reach past the map.
func (s *Structure) Bounds() geo.Rect {
	b := s.Shape.Bounds()
	return geo.Rect{X1: b.X1 + s.At.X, Y1: b.Y1 + s.At.Y, X2: b.X2 + s.At.X, Y2: b.Y2 + s.At.Y}
}

// Parts lists its solid parts on a tile. Their offsets are from At.
func (s *Structure) Parts(x, y int) []terrain.Part { return s.Shape.At(x-s.At.X, y-s.At.Y) }

// Covers reports whether it has a part on the tile.
func (s *Structure) Covers(x, y int) bool { return len(s.Parts(x, y)) > 0 }

func (s *Structure) heightOf(part terrain.Part) int {
	return max(geo.MinZ, min(geo.MaxZ, s.At.Z+int(part.Z)))
}

// site is what is built in one chunk.
type site struct {
	structures []*Structure // whose bounds reach into it, by id, so that a restart keeps their order
	moving     int32        // the moving structures and items in it or beside it
}

// WatchStructures has changed called with the tiles on which a structure that is not Moving came or went.
func (o *Overlay) WatchStructures(changed func(geo.Rect)) {
	o.structureWatchers = append(o.structureWatchers, changed)
}

// PutStructure places a structure, taking it from where it was. Its id is no item's. If it would be one too
// many for a chunk, it is removed and the answer is false.
func (o *Overlay) PutStructure(s Structure) bool {
	placed := o.structures[s.ID]
	if placed != nil && *placed == s {
		return true
	}
	if o.sites.cells == nil {
		o.sites.Fit(o.terrain)
	}
	if o.crowded(s.Bounds(), placed) {
		o.RemoveStructure(s.ID)
		return false
	}
	if s.Moving { // counted before the old place is let go, so that a chunk it stays in never seems at rest
		o.countMoving(s.Bounds(), 1)
	}
	if placed != nil {
		o.unlist(placed)
	} else {
		placed = new(Structure)
		o.structures[s.ID] = placed
	}
	*placed = s
	for x, y := range o.Chunks(s.Bounds()) {
		site := o.siteAt(x, y)
		at, _ := slices.BinarySearchFunc(site.structures, s.ID, func(other *Structure, id uint32) int { return cmp.Compare(other.ID, id) })
		site.structures = slices.Insert(site.structures, at, placed)
	}
	if !s.Moving {
		o.rebuilt(s.Bounds())
	}
	return true
}

// RemoveStructure takes the structure away, if it is there.
func (o *Overlay) RemoveStructure(id uint32) {
	if placed := o.structures[id]; placed != nil {
		delete(o.structures, id)
		o.unlist(placed)
	}
}

// Structure is the structure with an id.
func (o *Overlay) Structure(id uint32) (s Structure, ok bool) {
	if placed := o.structures[id]; placed != nil {
		return *placed, true
	}
	return s, false
}

// StructuresIn appends the structures whose bounds overlap an area, each once.
func (o *Overlay) StructuresIn(found []Structure, area geo.Rect) []Structure {
	if len(o.structures) == 0 {
		return found
	}
	area = area.Overlap(o.bounds())
	for x, y := range o.Chunks(area) {
		for _, s := range o.structuresNear(x, y) {
			// It is listed in several chunks, and counts in the one where the overlap begins.
			if both := s.Bounds().Overlap(area); !both.Empty() && both.X1&-ChunkSide == x && both.Y1&-ChunkSide == y {
				found = append(found, *s)
			}
		}
	}
	return found
}

// Statics lists the statics of a tile and then, in the same form, the parts of structures on it. The caller
// must not change the list.
func (o *Overlay) Statics(x, y int) []terrain.Static {
	statics := slices.Clip(o.terrain.Statics(x, y))
	for _, s := range o.structuresNear(x, y) {
		for _, part := range s.Parts(x, y) {
			statics = append(statics, terrain.Static{
				Graphic: part.Graphic, X: uint8(x % terrain.BlockSize), Y: uint8(y % terrain.BlockSize), Z: int8(s.heightOf(part)),
			})
		}
	}
	return statics
}

// structuresNear lists the structures that reach into a tile's chunk.
func (o *Overlay) structuresNear(x, y int) []*Structure {
	if site := o.site(x, y); site != nil {
		return site.structures
	}
	return nil
}

// site is that of any tile's chunk, or nil if nothing was ever built there.
func (o *Overlay) site(x, y int) *site {
	if o.sites.cells == nil || !o.terrain.Contains(x, y) {
		return nil
	}
	return *o.sites.At(x, y)
}

func (o *Overlay) siteAt(x, y int) *site {
	slot := o.sites.At(x, y)
	if *slot == nil {
		*slot = new(site)
	}
	return *slot
}

func (o *Overlay) crowded(area geo.Rect, except *Structure) bool {
	for x, y := range o.Chunks(area) {
		if there := o.structuresNear(x, y); len(there) >= StructuresPerChunkMax && !slices.Contains(there, except) {
			return true
		}
	}
	return false
}

func (o *Overlay) unlist(s *Structure) {
	for x, y := range o.Chunks(s.Bounds()) {
		site := o.siteAt(x, y)
		at := slices.Index(site.structures, s)
		site.structures = slices.Delete(site.structures, at, at+1)
	}
	if s.Moving {
		o.countMoving(s.Bounds(), -1)
	} else {
		o.rebuilt(s.Bounds())
	}
}

func (o *Overlay) rebuilt(area geo.Rect) {
	o.revision++
	for _, changed := range o.structureWatchers {
		changed(area.Overlap(o.bounds()))
	}
}
