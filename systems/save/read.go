package save

import (
	"fmt"
	"hash/maphash"
	"maps"
	"slices"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/store"
)

// Read fills an empty store with every record of the file, just as it was saved. Load goes on from
// there to make a world fit to play in.
func (s *System) Read() (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot read %s (`moonstone restore` puts a backup in its place): %w", s.File.Path(), err)
		}
	}()
	if s.codec.layouts, err = s.File.Layouts(); err != nil {
		return err
	}
	s.codec.readers = make([]*components.Saved, len(s.codec.layouts))
	s.codec.recalled = map[int]bool{}
	for _, saved := range s.codec.learn() {
		// Opening the file has checked only the built-in components.
		if slices.ContainsFunc(s.codec.layouts, func(l store.Layout) bool { return l.Component == saved.Name() && l.Version > saved.Version }) {
			return fmt.Errorf("the component %q: %w", saved.Name(), store.ErrNewer)
		}
	}
	if err := s.readWorld(); err != nil {
		return err
	}
	// Components may name other entities, so all are made before any is filled in.
	records, err := s.createAll()
	if err != nil {
		return err
	}
	var pieces []piece
	for _, r := range records {
		serial := s.Store.SerialOf(r.entity)
		*s.slot(r.entity.Slot()) = written{serial, maphash.Bytes(s.seed, r.data)}
		pieces, _ = s.codec.split(pieces[:0], r.data) // createAll has checked it
		for _, p := range pieces {
			if s.codec.readers[p.layout] == nil {
				s.codec.unknown[serial] = append(s.codec.unknown[serial], p)
			} else if err := s.codec.decode(r.entity, p); err != nil {
				s.unreadable[serial] = err
			}
		}
	}
	return nil
}

type unread struct {
	entity ecs.Entity
	data   []byte
}

func (s *System) createAll() (records []unread, err error) {
	var pieces []piece
	var with []ecs.Component
	err = s.File.Entities(func(number uint32, data []byte) (err error) {
		serial := components.Serial(number)
		if !serial.IsValid() && !serial.IsRecord() {
			return fmt.Errorf("%d is not a serial", number)
		}
		if pieces, err = s.codec.split(pieces[:0], data); err != nil {
			s.unreadable[serial], data = err, nil
		}
		with = with[:0]
		for _, p := range pieces {
			s.codec.recall(p.layout)
			if saved := s.codec.readers[p.layout]; saved != nil {
				with = append(with, saved.Component)
			}
		}
		records = append(records, unread{s.Store.Recreate(serial, with), data})
		return nil
	})
	return records, err
}

// Adopt takes up the components that were declared as saved after Load: they are saved from now on,
// and entities get the values that the file had for them. A value that cannot be read is logged and dropped.
func (s *System) Adopt() {
	added := s.codec.learn()
	if len(added) == 0 {
		return
	}
	s.track(added)
	s.adopt(0, s.World)
	for _, serial := range slices.Sorted(maps.Keys(s.codec.unknown)) {
		if e := s.Store.Lookup(serial); !e.IsZero() {
			s.adopt(serial, e)
		}
	}
}

// adopt gives e those of its unknown pieces that can now be read.
func (s *System) adopt(serial components.Serial, e ecs.Entity) {
	s.codec.unknown[serial] = slices.DeleteFunc(s.codec.unknown[serial], func(p piece) bool {
		saved := s.codec.readers[p.layout]
		if saved != nil && saved.Value(e) == nil {
			saved.Add(e)
			if err := s.codec.decode(e, p); err != nil {
				s.Log.Error().Err(err).Uint32("serial", uint32(serial)).Msg("a saved value is dropped")
			}
		}
		return saved != nil
	})
}
