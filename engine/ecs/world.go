// Package ecs is an archetype entity-component store.
//
// Entities with the same set of components share a [Table], which keeps each component in a slice
// of its own. [Register] declares a component and returns its [Map], for access by entity. A [Query]
// visits the matching tables, and [Map.Column] hands out their slices for plain loops.
//
// One goroutine owns a World. Others may read it while the owner changes nothing. A pointer or a
// slice from a Map is good only until the next structural change: creating or destroying an entity,
// adding or removing a component. During a query such changes are deferred until it ends.
package ecs

// Entity names a row of components. The zero Entity is never alive, and neither is a destroyed
// one, even after its slot is reused.
type Entity struct{ slot, generation uint32 }

// IsZero reports whether e names nothing.
func (e Entity) IsZero() bool { return e == Entity{} }

// record says where a slot's entity lives.
type record struct {
	generation uint32
	table      uint32
	row        uint32
}

// World holds entities and their components.
type World struct {
	records    []record
	freeSlots  []uint32
	components []Component
	tables     []*Table
	tableOf    map[mask]*Table
	lastFilled *Table // by Create, which mostly makes many of a kind
	queries    int    // how many are running
	deferred   []func()
	version    uint64

	observers [][]*Observer // by component
	observed  mask

	tracking bool
	noted    []bool // by slot: whether it is in changed
	changed  []uint32
}

// NewWorld makes an empty world.
func NewWorld() *World {
	w := &World{records: []record{{generation: firstGeneration}}, noted: []bool{false}, tableOf: map[mask]*Table{}}
	w.lastFilled = w.table(mask{})
	return w
}

// Len is the number of living entities.
func (w *World) Len() int { return len(w.records) - 1 - len(w.freeSlots) }

// Alive reports whether e exists.
func (w *World) Alive(e Entity) bool { return w.records[e.slot].generation == e.generation }

// Locate gives e's table and its row there. The table is nil if e is dead.
func (w *World) Locate(e Entity) (t *Table, row int) {
	if at := w.records[e.slot]; at.generation == e.generation {
		return w.tables[at.table], int(at.row)
	}
	return nil, 0
}

// Version grows with every structural change. While it stays the same, rows and columns stay where they are.
func (w *World) Version() uint64 { return w.version }

// Destroy removes e and its components. Destroying a dead entity does nothing.
func (w *World) Destroy(e Entity) {
	switch {
	case !w.Alive(e):
	case w.queries > 0:
		w.postpone(e, func() { w.Destroy(e) })
	default:
		w.note(e)
		at := &w.records[e.slot]
		w.announce(e, w.tables[at.table], w.tables[0], false)
		w.vacate(w.tables[at.table], at.row)
		at.generation++
		w.freeSlots = append(w.freeSlots, e.slot)
	}
}

// Components lists the components in the order of registration.
func (w *World) Components() []Component { return w.components }

// ComponentsOf lists the components that e has, in the order of registration.
func (w *World) ComponentsOf(e Entity) []Component {
	if !w.Alive(e) {
		return nil
	}
	return w.tables[w.records[e.slot].table].components
}

// postpone keeps a structural change for the end of the running queries.
func (w *World) postpone(e Entity, change func()) {
	w.deferred = append(w.deferred, func() {
		if w.Alive(e) {
			change()
		}
	})
}

func (w *World) endQuery() {
	if w.queries--; w.queries > 0 {
		return
	}
	for _, change := range w.deferred {
		change()
	}
	clear(w.deferred)
	w.deferred = w.deferred[:0]
}
