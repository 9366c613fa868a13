package ecs

import (
	"fmt"
	"reflect"
)

// Map gives typed access to one component of a world. It is a [Component].
type Map[T any] struct {
	untyped
	columns [][]T // by table; empty where the table lacks the component
	attach  func(Entity, T)
}

// Register declares a component. It may be called at any time, and many components may share a
// Go type. It panics if the name is taken or the world has [ComponentsMax] already.
func Register[T any](w *World, name string) *Map[T] {
	if len(w.components) == ComponentsMax {
		panic(fmt.Sprintf("ecs: no room for component %q", name))
	}
	for _, c := range w.components {
		if c.Name() == name {
			panic(fmt.Sprintf("ecs: component %q is registered twice", name))
		}
	}
	m := newMap[T](w, name, len(w.components), nil)
	w.components = append(w.components, m)
	return m
}

// newMap makes a Map with a blank value in each row that has component id already.
func newMap[T any](w *World, name string, id int, blank *T) *Map[T] {
	m := &Map[T]{untyped: untyped{world: w, name: name, id: id}}
	values := &columns[T]{m, blank}
	m.values, m.attach = values, values.attach
	for _, t := range w.tables {
		if values.addTable(t); t.mask.has(id) {
			values.appendBlanks(t.index, len(t.entities))
		}
	}
	return m
}

// Get points to e's value for reading. It is nil if e is dead or lacks the component.
func (m *Map[T]) Get(e Entity) *T {
	at := &m.world.records[e.slot]
	if column := m.columns[at.table]; at.generation == e.generation && int(at.row) < len(column) {
		return &column[at.row]
	}
	return nil
}

// Edit is Get for a caller that will change the value. Only the world's owner may call it.
func (m *Map[T]) Edit(e Entity) *T {
	value := m.Get(e)
	if m.tracked && value != nil {
		m.world.note(e)
	}
	return value
}

// Drift is Edit for a change that [World.TakeChanged] need not hear of.
func (m *Map[T]) Drift(e Entity) *T { return m.Get(e) }

// Set gives e the value, adding the component if need be. A dead entity is left alone.
func (m *Map[T]) Set(e Entity, value T) {
	current := m.Edit(e)
	if current != nil {
		*current = value
	}
	// A change that is waiting may be the removal of this component.
	if current == nil || len(m.world.deferred) > 0 {
		m.attach(e, value)
	}
}

// Column is the component's values in t, row by row. It is empty if t lacks the component.
func (m *Map[T]) Column(t *Table) []T { return m.columns[t.index] }

// columns is the storage of a Map.
type columns[T any] struct {
	of    *Map[T]
	blank *T // nil for the zero value, which spare rows hold already
}

func (c *columns[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }
func (c *columns[T]) value(e Entity) any      { return c.of.Get(e) }

func (c *columns[T]) addTable(t *Table) {
	c.of.columns, c.of.inTable = append(c.of.columns, nil), append(c.of.inTable, t.mask.has(c.of.id))
}

func (c *columns[T]) setZero(e Entity) {
	var zero T
	c.attach(e, zero)
}

func (c *columns[T]) attach(e Entity, value T) {
	switch m, w := c.of, c.of.world; {
	case !w.Alive(e):
	case w.queries > 0:
		c.postponeAttach(e, value)
	default:
		if !m.Has(e) {
			w.toggle(e, m.id)
		}
		*m.Edit(e) = value
	}
}

// postponeAttach stands apart so that attach's value does not escape to the heap.
func (c *columns[T]) postponeAttach(e Entity, value T) {
	c.of.world.postpone(e, func() { c.attach(e, value) })
}

func (c *columns[T]) appendBlanks(table uint32, count int) {
	column := &c.of.columns[table]
	*column = lengthened(*column, count)
	if c.blank != nil {
		for row := len(*column) - count; row < len(*column); row++ {
			(*column)[row] = *c.blank
		}
	}
}

func (c *columns[T]) copyToLast(from, row, to uint32) {
	all := c.of.columns
	all[to][len(all[to])-1] = all[from][row]
}

func (c *columns[T]) swapRemove(table, row uint32) {
	column := c.of.columns[table]
	last := len(column) - 1
	column[row] = column[last]
	clear(column[last:])
	c.of.columns[table] = column[:last]
}
