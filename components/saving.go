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

// Encode is e's value as it would be saved.
func (c *Saved) Encode(e ecs.Entity) []byte {
	return encode(func(f *record.Fields) { c.Fields(f, e) })
}

// Copy gives one entity the saved fields of another's value. The two share no memory.
func (c *Saved) Copy(from, to ecs.Entity) {
	data := c.Encode(from)
	c.Add(to)
	reread(c.Name(), data, func(f *record.Fields) { c.Fields(f, to) })
}

func encode(visit func(*record.Fields)) []byte { return new(record.Fields).Append(nil, visit) }

func reread(name string, data []byte, visit func(*record.Fields)) {
	if err := new(record.Fields).Read(data, visit); err != nil {
		panic("components: " + name + " cannot read what it wrote: " + err.Error())
	}
}

// Saved lists the components that are kept on disk. The list only grows.
func (s *Store) Saved() []*Saved { return s.saved }

// SymbolField is a saved field that holds a symbol, stored as the id that it stands for.
func (s *Store) SymbolField(f *record.Fields, name string, symbol *Symbol) {
	id := s.Symbols.ID(*symbol)
	if record.Text(f, name, &id); f.Loading() {
		*symbol = s.Symbols.Of(id)
	}
}

// EntityField is a saved field that holds an entity, stored as its serial.
func (s *Store) EntityField(f *record.Fields, name string, e *ecs.Entity) {
	serial := s.SerialOf(*e)
	if record.Int(f, name, &serial); f.Loading() {
		*e = s.Lookup(serial)
	}
}

// Shelved reports whether a serial names an entity that is saved but out of play.
func (s *Store) Shelved(serial Serial) bool { return s.tableFor(serial).reserved[serial] }
