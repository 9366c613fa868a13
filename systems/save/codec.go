package save

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store"
	"moonstone/engine/store/record"
)

var errDamaged = errors.New("its record is damaged")

// A piece is one component in an entity's record: the number of its layout and the length of its
// data, both as varints, and the data.
type piece struct {
	layout int
	data   []byte
}

func (p piece) appendTo(data []byte) []byte {
	return append(binary.AppendUvarint(binary.AppendUvarint(data, uint64(p.layout)), uint64(len(p.data))), p.data...)
}

// codec turns entities into records and back.
type codec struct {
	store   *components.Store
	layouts []store.Layout
	// readers has the component of each layout, or nil for one that is not declared.
	readers []*components.Saved
	current map[ecs.Component]int // the layout in which each is written
	learnt  int                   // how many of the store's declarations have layouts
	// unknown is the pieces of undeclared components, which go back into the record as they came.
	unknown  map[components.Serial][]piece
	recalled map[int]bool // by layout

	fields        record.Fields
	data, scratch []byte
}

// Versions is the version of each built-in component.
func Versions() store.Versions {
	versions := store.Versions{}
	for _, saved := range components.NewStore(0).Saved() {
		versions[saved.Name()] = saved.Version
	}
	return versions
}

// learn finds layouts for the components declared since the last call, and returns those.
func (c *codec) learn() []*components.Saved {
	added := c.store.Saved()[c.learnt:]
	c.learnt += len(added)
	for _, saved := range added {
		layout := store.Layout{Component: saved.Name(), Version: saved.Version}
		layout.Fields = record.Describe(func(f *record.Fields) { saved.Fields(f, ecs.Entity{}) })
		id := slices.IndexFunc(c.layouts, func(l store.Layout) bool {
			return l.Component == layout.Component && l.Version == layout.Version && slices.Equal(l.Fields, layout.Fields)
		})
		if id < 0 {
			id, c.layouts, c.readers = len(c.layouts), append(c.layouts, layout), append(c.readers, nil)
		}
		c.current[saved.Component] = id
		for id, l := range c.layouts {
			if l.Component == layout.Component && l.Version <= layout.Version {
				c.readers[id] = saved
			}
		}
	}
	return added
}

// recall has the store make the script's component that a layout describes, if it is one. Its
// values are then in the world whether or not any script still declares them.
func (c *codec) recall(id int) {
	if layout := c.layouts[id]; !c.recalled[id] {
		c.recalled[id] = true
		c.store.RecallCustom(layout.Component, layout.Fields)
		c.learn()
	}
}

// encode is e's record, good until the next call. The world's own entity has no serial, and its
// props are left out.
func (c *codec) encode(e ecs.Entity, serial components.Serial) []byte {
	c.data = c.data[:0]
	for _, component := range c.store.World.ComponentsOf(e) {
		if id, isSaved := c.current[component]; isSaved && (serial != 0 || component != ecs.Component(c.store.Props)) {
			c.scratch = c.fields.Append(c.scratch[:0], func(f *record.Fields) { c.readers[id].Fields(f, e) })
			c.data = piece{id, c.scratch}.appendTo(c.data)
		}
	}
	for _, p := range c.unknown[serial] {
		c.data = p.appendTo(c.data)
	}
	return c.data
}

// split appends the pieces of a record.
func (c *codec) split(pieces []piece, data []byte) ([]piece, error) {
	for len(data) > 0 {
		layout, n := binary.Uvarint(data)
		size, m := binary.Uvarint(data[max(0, n):])
		if n <= 0 || m <= 0 || layout >= uint64(len(c.layouts)) || size > uint64(len(data)-n-m) {
			return nil, errDamaged
		}
		data = data[n+m:]
		pieces, data = append(pieces, piece{int(layout), data[:size]}), data[size:]
	}
	return pieces, nil
}

// decode sets a component that e has already, migrating the piece if its layout is an old one.
func (c *codec) decode(e ecs.Entity, p piece) (err error) {
	saved, layout := c.readers[p.layout], &c.layouts[p.layout]
	visit := func(f *record.Fields) { saved.Fields(f, e) }
	var values record.Values
	if c.current[saved.Component] == p.layout {
		err = c.fields.Read(p.data, visit)
	} else if values, err = record.Parse(layout.Fields, p.data); err == nil {
		for version := layout.Version + 1; version <= saved.Version; version++ {
			if migrate := saved.Migrations[version]; migrate != nil {
				migrate(values)
			}
		}
		err = c.fields.Assign(values, visit)
	}
	if err != nil {
		return fmt.Errorf("its component %q cannot be read: %w", layout.Component, err)
	}
	return nil
}
