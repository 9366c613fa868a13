package components

import (
	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Saved says how a component is kept on disk.
type Saved struct {
	ecs.Component
	// Version rises with every change to the fields.
	Version int
	// Migrations holds, under a version, what turns the values of the one before into its own. Adding
	// a field or removing one needs none.
	Migrations map[int]func(record.Values)
	// Fields visits the fields of e's value. Given an entity without one, it visits a zero value.
	Fields func(f *record.Fields, e ecs.Entity)
}

// Save declares a component as saved, with the given fields.
func Save[T any](s *Store, m *ecs.Map[T], version int, fields func(*record.Fields, *T)) *Saved {
	saved := &Saved{Component: m, Version: version, Migrations: map[int]func(record.Values){}}
	saved.Fields = func(f *record.Fields, e ecs.Entity) {
		value := m.Get(e)
		if value == nil {
			value = new(T)
		}
		fields(f, value)
	}
	s.saved = append(s.saved, saved)
	return saved
}

// Encode is e's value as it would be saved.
func (c *Saved) Encode(e ecs.Entity) []byte {
	var fields record.Fields
	return fields.Append(nil, func(f *record.Fields) { c.Fields(f, e) })
}

// Copy gives one entity the saved fields of another's value. The two share no memory.
func (c *Saved) Copy(from, to ecs.Entity) {
	var fields record.Fields
	data := c.Encode(from)
	c.Add(to)
	if err := fields.Read(data, func(f *record.Fields) { c.Fields(f, to) }); err != nil {
		panic("components: " + c.Name() + " cannot read what it wrote: " + err.Error())
	}
}

// Saved lists the components that are kept on disk. The list only grows.
func (s *Store) Saved() []*Saved { return s.saved }

// symbolField is stored as the id that it stands for.
func (s *Store) symbolField(f *record.Fields, name string, symbol *Symbol) {
	id := s.Symbols.ID(*symbol)
	if record.Text(f, name, &id); f.Loading() {
		*symbol = s.Symbols.Of(id)
	}
}

// entityField is stored as the entity's serial.
func (s *Store) entityField(f *record.Fields, name string, e *ecs.Entity) {
	serial := s.SerialOf(*e)
	if record.Int(f, name, &serial); f.Loading() {
		*e = s.Find(serial)
	}
}

// Shelved reports whether a serial names an entity that is saved but out of play.
func (s *Store) Shelved(serial Serial) bool { return s.tableFor(serial).reserved[serial] }
