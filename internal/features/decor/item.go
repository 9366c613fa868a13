package decor

import (
	"fmt"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/content/template"
	"moonstone/engine/ecs"
	"moonstone/engine/geo"
	"moonstone/engine/terrain"
	"moonstone/systems/door"
	"moonstone/systems/space"
)

// describe writes a place so that it can be typed back.
func describe(p geo.Place) string { return fmt.Sprintf("%d, %d, %d on %s", p.X, p.Y, p.Z, p.Facet) }

// placeOf is where an item lies, or for a door its doorway.
func (s *System) placeOf(e ecs.Entity) (place geo.Place, onGround bool) {
	at := s.Store.Position.Get(e)
	if at == nil {
		return place, false
	}
	if d := s.Store.Door.Get(e); d != nil {
		return d.Shut.Place(), true
	}
	return at.Place(), true
}

// holds reports whether an entry's items are containers.
func (s *System) holds(e *entry) bool {
	return e.Item.ContainerGump.Set || s.Kinds.Graphic(uint16(e.Graphic)).Flags&terrain.Container != 0
}

func (s *System) mark(e ecs.Entity, w *placement) {
	s.Store.Decoration.Set(e, components.Decoration{Site: w.site, Kind: uint8(w.Kind), Revision: w.revision, Given: w.given})
}

// dress makes an item as an entry says, and takes back what an earlier entry gave it. Props that
// scripts have set stay. It must be followed by put.
func (s *System) dress(e ecs.Entity, w *placement) {
	hadLock := false
	for key := range strings.Lines(s.Store.Symbols.ID(components.ValueOf(s.Store.Decoration, e).Given)) {
		if key = strings.TrimSuffix(key, "\n"); key == lockKey {
			hadLock = true
		} else {
			s.Props.Set(e, key, nil)
		}
	}
	s.mark(e, w)
	for _, key := range w.keys {
		s.Props.Set(e, key, w.Props[key])
	}
	hue := w.Hue.Or(w.Item.Hue.Roll(s.Store.Random.Edit(e)))
	item := s.Store.Item.Edit(e)
	item.Graphic, item.Hue, item.Amount = w.site.Graphic, uint16(hue), uint16(w.Amount.Or(1))
	setOrRemove(s.Store.Name, e, components.Name(w.Name), w.Name != "")
	setOrRemove(s.Store.Glow, e, components.Glow(w.Glow.Value), w.Glow.Set)
	if w.Kind == template.DoorDecoration {
		d := components.ValueOf(s.Store.Door, e)
		d.ShutGraphic, d.Locked = w.site.Graphic, w.Locked.Or(d.Locked && !hadLock)
		s.Store.Door.Set(e, d)
	} else if w.Locked.Set || hadLock {
		setOrRemove(s.Store.Locked, e, true, w.Locked.Value && s.holds(w.entry))
	}
}

func setOrRemove[T any](component *ecs.Map[T], e ecs.Entity, value T, set bool) {
	if set {
		component.Set(e, value)
	} else {
		component.Remove(e)
	}
}

// put lays an item at a place, or hangs a door there, shut.
func (s *System) put(e ecs.Entity, place geo.Place) {
	if d := s.Store.Door.Get(e); d != nil {
		s.Doors.Hang(e, place, d.ShutGraphic)
	} else {
		s.Space.Put(e, components.PositionAt(place, geo.North))
	}
	s.Space.Note(e, space.Restyled)
}

// link joins a door to the leaf that hangs opposite, and parts it from any other.
func (s *System) link(e ecs.Entity) {
	if !s.Store.Door.Has(e) || !s.Store.Position.Has(e) {
		return
	}
	serial := float64(s.Store.SerialOf(e))
	if was, linked := s.number(e, door.LinkProp); linked {
		if other := s.Store.Find(components.Serial(was)); !other.IsZero() && s.Props.Get(other, door.LinkProp) == serial {
			s.Props.Set(other, door.LinkProp, nil)
		}
		s.Props.Set(e, door.LinkProp, nil)
	}
	if other := s.Doors.Opposite(e); s.Store.Decoration.Has(other) {
		s.Props.Set(e, door.LinkProp, float64(s.Store.SerialOf(other)))
		s.Props.Set(other, door.LinkProp, serial)
	}
}

// handOver moves all that one container holds into another.
func (s *System) handOver(from, to ecs.Entity) {
	for _, item := range slices.Clone(s.Inventory.Contents(from)) {
		s.Inventory.Attach(item, to, *s.Store.Contained.Get(item))
	}
	if refill := s.refills.Get(from); refill != nil {
		s.refills.Set(to, *refill)
	}
	setOrRemove(s.Store.Locked, to, true, s.Store.Locked.Has(from))
}

// discard deletes an item without noting it as a removal.
func (s *System) discard(e ecs.Entity) {
	s.retiring = true
	s.Factory.Delete(e)
	s.retiring = false
}
