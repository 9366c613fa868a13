package ecs

// Create makes an entity with the zero value of each given component. During a query the entity
// is alive at once, and gets its components when the query ends.
func (w *World) Create(components ...Component) Entity {
	e := w.claimSlot()
	w.note(e)
	target := w.tableToFill(components)
	if w.queries == 0 {
		w.insert(e, target)
		w.announce(e, target, w.tables[0], true)
		return e
	}
	w.insert(e, w.tables[0])
	w.postpone(e, func() { w.move(e, target) })
	return e
}

// CreateBatch is Create for count entities, and several times as fast. The caller must not change
// the list, which is good until the next structural change.
func (w *World) CreateBatch(count int, components ...Component) []Entity {
	if w.queries > 0 {
		entities := make([]Entity, count)
		for i := range entities {
			entities[i] = w.Create(components...)
		}
		return entities
	}
	w.version++
	t := w.tableToFill(components)
	first := len(t.entities)
	t.entities = lengthened(t.entities, count)
	for _, c := range t.components {
		c.core().values.appendBlanks(t.index, count)
	}
	entities := t.entities[first:]
	reused := min(count, len(w.freeSlots))
	for i := range reused {
		entities[i] = w.claimSlot()
	}
	slot := w.addSlots(count - reused)
	for i := range entities[reused:] {
		entities[reused+i] = Entity{slot + uint32(i), firstGeneration}
	}
	for i, e := range entities {
		w.records[e.slot] = record{e.generation, t.index, uint32(first + i)}
		w.note(e)
	}
	if w.observers != nil {
		for _, e := range entities {
			w.announce(e, t, w.tables[0], true)
		}
	}
	return entities
}

func (w *World) tableToFill(components []Component) *Table {
	if m := maskOf(components); m != w.lastFilled.mask {
		w.lastFilled = w.table(m)
	}
	return w.lastFilled
}

// firstGeneration is not 0, so that the zero Entity is never alive.
const firstGeneration = 1

func (w *World) claimSlot() Entity {
	if last := len(w.freeSlots) - 1; last >= 0 {
		slot := w.freeSlots[last]
		w.freeSlots = w.freeSlots[:last]
		return Entity{slot, w.records[slot].generation}
	}
	return Entity{w.addSlots(1), firstGeneration}
}

// addSlots leaves their records for the caller to fill.
func (w *World) addSlots(count int) (first uint32) {
	first = uint32(len(w.records))
	w.records, w.noted = lengthened(w.records, count), lengthened(w.noted, count)
	return first
}

// lengthened is s with count more elements, which are zero unless s was cut without clearing them.
func lengthened[T any](s []T, count int) []T {
	if len(s)+count > cap(s) {
		s = regrown(s, count)
	}
	return s[:len(s)+count]
}

// regrown doubles for longer than append does, which would copy a crowd five times over as it
// grows. Only a long slice grows by a quarter, to waste little memory.
func regrown[T any](s []T, count int) []T {
	const doubleUntil = 1 << 16
	room := max(count, min(len(s), doubleUntil), len(s)/4)
	return append(make([]T, 0, len(s)+room), s...)
}
