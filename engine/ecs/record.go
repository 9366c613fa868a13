package ecs

// Record is a component whose fields are not known until run time. Each field is a column, which
// may be added while entities have the component.
type Record struct {
	*Map[struct{}]
	fields *fields
}

// RegisterRecord is [Register] for a Record, which starts with no fields. value gives what
// [Component.Value] points to.
func RegisterRecord(w *World, name string, value func(Entity) any) *Record {
	m := Register[struct{}](w, name)
	r := &Record{m, &fields{storage: m.values, show: value}}
	m.values, w.components[m.id] = r.fields, r
	return r
}

// AddColumn gives a Record another field, kept in each table as any component is. It is blank in each
// entity, present or future, until set, and its changes are always tracked. Adding it to an entity or
// removing it does that to the whole Record.
func AddColumn[T any](r *Record, name string, blank T) *Map[T] {
	m := newMap(r.world, name, r.id, &blank)
	m.tracked = true
	r.fields.columns = append(r.fields.columns, m.values)
	return m
}

// fields is the storage of a Record: a marker for each row, and the columns beside it.
type fields struct {
	storage
	columns []storage
	show    func(Entity) any
}

func (f *fields) value(e Entity) any { return f.show(e) }

func (f *fields) addTable(t *Table) {
	f.storage.addTable(t)
	for _, c := range f.columns {
		c.addTable(t)
	}
}

func (f *fields) appendBlanks(table uint32, count int) {
	f.storage.appendBlanks(table, count)
	for _, c := range f.columns {
		c.appendBlanks(table, count)
	}
}

func (f *fields) copyToLast(from, row, to uint32) {
	for _, c := range f.columns {
		c.copyToLast(from, row, to)
	}
}

func (f *fields) swapRemove(table, row uint32) {
	f.storage.swapRemove(table, row)
	for _, c := range f.columns {
		c.swapRemove(table, row)
	}
}
