package ecs

// Record is a component whose fields are not known until run time. Each field is a [Column], which
// may be added while entities have the component.
type Record struct {
	*Map[struct{}]
	columns []Component
	value   func(Entity) any
}

// RegisterRecord is [Register] for a Record, which starts with no fields. value gives what
// [Component.Value] points to.
func RegisterRecord(w *World, name string, value func(Entity) any) *Record {
	r := &Record{Map: Register[struct{}](w, name), value: value}
	w.components[r.index] = r
	return r
}

// Value is what the function given to RegisterRecord makes of e, or nil if e lacks the component.
func (r *Record) Value(e Entity) any {
	if !r.Has(e) {
		return nil
	}
	return r.value(e)
}

func (r *Record) addTable() {
	r.Map.addTable()
	for _, c := range r.columns {
		c.addTable()
	}
}

func (r *Record) appendZero(table uint32) {
	r.Map.appendZero(table)
	for _, c := range r.columns {
		c.appendZero(table)
	}
}

func (r *Record) copyToLast(from, row, to uint32) {
	for _, c := range r.columns {
		c.copyToLast(from, row, to)
	}
}

func (r *Record) swapRemove(table, row uint32) {
	r.Map.swapRemove(table, row)
	for _, c := range r.columns {
		c.swapRemove(table, row)
	}
}

// Column is one field of a Record, kept in each table as any component is. Its changes are always
// tracked. Adding it to an entity or removing it does that to the whole Record.
type Column[T any] struct {
	Map[T]
	blank T
}

// AddColumn gives a Record another field. It is blank in each entity, present or future, until set.
func AddColumn[T any](r *Record, name string, blank T) *Column[T] {
	c := &Column[T]{Map[T]{world: r.world, name: name, index: r.index, tracked: true, columns: make([][]T, len(r.world.tables))}, blank}
	for table, rows := range r.Map.columns {
		for range rows {
			c.appendZero(uint32(table))
		}
	}
	r.columns = append(r.columns, c)
	return c
}

func (c *Column[T]) appendZero(table uint32) { c.columns[table] = append(c.columns[table], c.blank) }
