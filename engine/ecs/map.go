package ecs

import (
	"fmt"
	"reflect"
)

// Component is a [Map] of any type.
type Component interface {
	// Name is the name it was registered with.
	Name() string
	// Type is the Go type of its values.
	Type() reflect.Type
	// Value is a pointer to e's value, or nil.
	Value(e Entity) any
	// Add gives e the zero value, unless it has the component.
	Add(e Entity)
	// Has reports whether e is alive and has the component.
	Has(e Entity) bool
	// Remove takes the component from e, if it has it.
	Remove(e Entity)
	// Touch is Edit for a caller that changes the value through Value.
	Touch(e Entity)

	id() int
	track()
	addTable()
	appendZero(table uint32)
	copyToLast(from, row, to uint32)
	swapRemove(table, row uint32)
}

// Map gives typed access to one component of a world.
type Map[T any] struct {
	world   *World
	name    string
	index   int
	tracked bool
	columns [][]T // by table; empty where the table lacks the component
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
	m := &Map[T]{world: w, name: name, index: len(w.components), columns: make([][]T, len(w.tables))}
	w.components = append(w.components, m)
	return m
}

// Name is the name the component was registered with.
func (m *Map[T]) Name() string { return m.name }

// Type is the Go type of the component's values.
func (m *Map[T]) Type() reflect.Type { return reflect.TypeFor[T]() }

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

// Touch is Edit for a caller that changes the value through Value.
func (m *Map[T]) Touch(e Entity) { m.Edit(e) }

// Drift is Edit for a change that [World.TakeChanged] need not hear of.
func (m *Map[T]) Drift(e Entity) *T { return m.Get(e) }

// Value is Get for a caller that does not know the type.
func (m *Map[T]) Value(e Entity) any {
	if value := m.Get(e); value != nil {
		return value
	}
	return nil
}

// Has reports whether e is alive and has the component.
func (m *Map[T]) Has(e Entity) bool { return m.Get(e) != nil }

// Set gives e the value, adding the component if need be. A dead entity is left alone.
func (m *Map[T]) Set(e Entity, value T) {
	w := m.world
	current := m.Edit(e)
	if current != nil {
		*current = value
	}
	switch {
	case !w.Alive(e):
	case w.queries > 0:
		// Repeated afterwards if a change is waiting, as that may be the removal of this component.
		if current == nil || len(w.deferred) > 0 {
			m.postponeSet(e, value)
		}
	case current == nil:
		w.toggle(e, m.index)
		*m.Edit(e) = value
	}
}

// Add gives e the zero value, unless it has the component.
func (m *Map[T]) Add(e Entity) {
	if !m.Has(e) {
		var zero T
		m.Set(e, zero)
	}
}

// postponeSet stands apart so that Set's value does not escape to the heap.
func (m *Map[T]) postponeSet(e Entity, value T) { m.world.postpone(e, func() { m.Set(e, value) }) }

// Remove takes the component from e, if it has it.
func (m *Map[T]) Remove(e Entity) {
	if m.world.queries > 0 {
		m.world.postpone(e, func() { m.Remove(e) })
	} else if m.Edit(e) != nil {
		m.world.toggle(e, m.index)
	}
}

// Column is the component's values in t, row by row. It is empty if t lacks the component.
func (m *Map[T]) Column(t *Table) []T { return m.columns[t.index] }

func (m *Map[T]) id() int   { return m.index }
func (m *Map[T]) track()    { m.tracked = true }
func (m *Map[T]) addTable() { m.columns = append(m.columns, nil) }

func (m *Map[T]) appendZero(table uint32) {
	var zero T
	m.columns[table] = append(m.columns[table], zero)
}

func (m *Map[T]) copyToLast(from, row, to uint32) {
	m.columns[to][len(m.columns[to])-1] = m.columns[from][row]
}

func (m *Map[T]) swapRemove(table, row uint32) {
	column := m.columns[table]
	last := len(column) - 1
	column[row] = column[last]
	clear(column[last:])
	m.columns[table] = column[:last]
}
