package ecs

import "reflect"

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

	core() *untyped
}

// untyped is the part of a Map that does not depend on its type. The compiler builds every method of
// every Map anew in each package that can reach one, so a Map has as few of its own as it can.
type untyped struct {
	world   *World
	name    string
	id      int
	tracked bool
	inTable []bool // by table
	values  storage
}

// storage keeps a component's values, a column for each table.
type storage interface {
	valueType() reflect.Type
	value(e Entity) any
	setZero(e Entity)
	addTable(t *Table)
	appendBlanks(table uint32, count int)
	copyToLast(from, row, to uint32)
	swapRemove(table, row uint32)
}

func (c *untyped) core() *untyped     { return c }
func (c *untyped) Name() string       { return c.name }
func (c *untyped) Type() reflect.Type { return c.values.valueType() }

func (c *untyped) Has(e Entity) bool {
	at := &c.world.records[e.slot]
	return at.generation == e.generation && c.inTable[at.table]
}

func (c *untyped) Value(e Entity) any {
	if !c.Has(e) {
		return nil
	}
	return c.values.value(e)
}

func (c *untyped) Touch(e Entity) {
	if c.tracked && c.Has(e) {
		c.world.note(e)
	}
}

func (c *untyped) Add(e Entity) {
	if !c.Has(e) {
		c.values.setZero(e)
	}
}

func (c *untyped) Remove(e Entity) {
	if c.world.queries > 0 {
		c.world.postpone(e, func() { c.Remove(e) })
	} else if c.Has(e) {
		c.Touch(e)
		c.world.toggle(e, c.id)
	}
}
