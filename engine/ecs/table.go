package ecs

// ComponentsMax is how many components a world can have.
const ComponentsMax = 512

// mask is a set of components.
type mask [ComponentsMax / 64]uint64

func maskOf(components []Component) (m mask) {
	for _, c := range components {
		id := uint(c.core().id)
		m[id/64] |= 1 << (id % 64)
	}
	return m
}

func (m *mask) has(id int) bool { return m[id/64]&(1<<(id%64)) != 0 }

func (m mask) toggled(id int, on bool) mask {
	m[id/64] &^= 1 << (id % 64)
	if on {
		m[id/64] |= 1 << (id % 64)
	}
	return m
}

// Table holds the entities of one archetype: those with exactly the same components.
type Table struct {
	index      uint32
	mask       mask
	components []Component
	entities   []Entity
	neighbours map[int]*Table // the table that differs from this one by the given component
}

// Entities lists the table's entities, row by row. The caller must not change the slice.
func (t *Table) Entities() []Entity { return t.entities }

// Archetypes counts the tables. One that has been made stays, even when it is empty.
func (w *World) Archetypes() int { return len(w.tables) }

// NeedsArchetype reports whether adding the component to e, or removing it if e has it, would make a table.
func (w *World) NeedsArchetype(e Entity, c Component) bool {
	from := &w.tables[w.records[e.slot].table].mask
	return w.tableOf[from.toggled(c.core().id, !from.has(c.core().id))] == nil
}

func (w *World) table(m mask) *Table {
	if t, ok := w.tableOf[m]; ok {
		return t
	}
	t := &Table{index: uint32(len(w.tables)), mask: m, neighbours: map[int]*Table{}}
	for id, c := range w.components {
		c.core().values.addTable(t)
		if m.has(id) {
			t.components = append(t.components, c)
		}
	}
	w.tables = append(w.tables, t)
	w.tableOf[m] = t
	return t
}

// toggle moves e to the table that differs from its own by one component.
func (w *World) toggle(e Entity, id int) {
	from := w.tables[w.records[e.slot].table]
	to, ok := from.neighbours[id]
	if !ok {
		to = w.table(from.mask.toggled(id, !from.mask.has(id)))
		from.neighbours[id] = to
	}
	w.move(e, to)
}

func (w *World) insert(e Entity, t *Table) {
	w.version++
	w.records[e.slot] = record{e.generation, t.index, uint32(len(t.entities))}
	t.entities = lengthened(t.entities, 1)
	t.entities[len(t.entities)-1] = e
	for _, c := range t.components {
		c.core().values.appendBlanks(t.index, 1)
	}
}

func (w *World) move(e Entity, to *Table) {
	at := w.records[e.slot]
	from := w.tables[at.table]
	if from == to {
		return
	}
	w.announce(e, from, to, false)
	w.insert(e, to)
	for _, c := range from.components {
		if to.mask.has(c.core().id) {
			c.core().values.copyToLast(from.index, at.row, to.index)
		}
	}
	w.vacate(from, at.row)
	w.announce(e, to, from, true)
}

// vacate closes a row by moving the table's last row into it.
func (w *World) vacate(t *Table, row uint32) {
	w.version++
	last := uint32(len(t.entities) - 1)
	if row != last {
		t.entities[row] = t.entities[last]
		w.records[t.entities[row].slot].row = row
	}
	t.entities = t.entities[:last]
	for _, c := range t.components {
		c.core().values.swapRemove(t.index, row)
	}
}
