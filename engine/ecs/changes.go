package ecs

// Slot is a small number that no other living entity has, for keeping data in a slice beside the
// world. A later entity may be given it.
func (e Entity) Slot() int { return int(e.slot) }

// Slots is one more than the highest slot that has been used.
func (w *World) Slots() int { return len(w.records) }

// InSlot is the living entity in a slot, or the zero Entity.
func (w *World) InSlot(slot int) Entity {
	at := w.records[slot]
	if rows := w.tables[at.table].entities; int(at.row) < len(rows) && rows[at.row].Slot() == slot {
		return rows[at.row]
	}
	return Entity{}
}

// Track has the world note from now on the entities that are created or destroyed, and those in
// which one of the given components is edited, set or removed.
func (w *World) Track(components ...Component) {
	w.tracking = true
	for _, c := range components {
		c.core().tracked = true
	}
}

// TakeChanged lists the slots noted since the last call, each once. The list is good until the next change.
func (w *World) TakeChanged() []uint32 {
	changed := w.changed
	for _, slot := range changed {
		w.noted[slot] = false
	}
	w.changed = changed[:0]
	return changed
}

// Touch notes a living entity, for a caller that has changed it through [Map.Column].
func (w *World) Touch(e Entity) { w.note(e) }

func (w *World) note(e Entity) {
	if w.tracking && !w.noted[e.slot] {
		w.noted[e.slot] = true
		w.changed = append(w.changed, e.slot)
	}
}
