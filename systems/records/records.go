// Package records keeps the entities that are neither mobile nor item, such as a guild, a quest or a
// match. They have components, props and timers, are saved, and are never shown to a client.
package records

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/systems/factory"
)

// The most bytes in a kind and in a key.
const (
	KindMax = 40
	KeyMax  = 128
)

// Why a record is not made.
var (
	ErrName  = fmt.Errorf("a record's kind has 1 to %d bytes, and its key at most %d", KindMax, KeyMax)
	ErrTaken = errors.New("a record of that kind has that key already")
	ErrFull  = errors.New("the world has as many entities as world.max_entities allows")
)

// Config is what the system works with.
type Config struct {
	Store   *components.Store
	Factory *factory.Factory
	// EntitiesMax is the population past which no record is made.
	EntitiesMax int
}

// System makes and finds records. Store.Lookup finds one by its serial.
type System struct {
	Config
	keyed  map[components.Record]ecs.Entity
	ofKind map[string]map[ecs.Entity]struct{}
}

// New makes the system.
func New(config Config) *System {
	s := &System{Config: config, keyed: map[components.Record]ecs.Entity{}, ofKind: map[string]map[ecs.Entity]struct{}{}}
	s.Store.World.Observe(s.Store.Record, func(e ecs.Entity, added bool) {
		if !added {
			s.unlist(e)
		}
	})
	return s
}

// Restore lists the records of a world that has been loaded.
func (s *System) Restore() {
	for _, e := range s.bySerial(s.Store.World.Query(s.Store.Record).Entities()) {
		s.list(e)
	}
}

// Create makes a record. A key, unless it is empty, is one that no other record of the kind has.
func (s *System) Create(kind, key string) (ecs.Entity, error) {
	switch {
	case kind == "" || len(kind) > KindMax || len(key) > KeyMax:
		return ecs.Entity{}, ErrName
	case !s.Find(kind, key).IsZero():
		return ecs.Entity{}, ErrTaken
	case s.Store.World.Len() >= s.EntitiesMax:
		return ecs.Entity{}, ErrFull
	}
	e := s.Store.CreateRecord(s.Store.Record)
	s.Store.Record.Set(e, components.Record{Kind: strings.Clone(kind), Key: strings.Clone(key)})
	s.list(e)
	return e, nil
}

// Find is the record of a kind with a key, or the zero Entity.
func (s *System) Find(kind, key string) ecs.Entity {
	return s.keyed[components.Record{Kind: kind, Key: key}]
}

// Count is how many records a kind has.
func (s *System) Count(kind string) int { return len(s.ofKind[kind]) }

// List is the records of a kind, by rising serial.
func (s *System) List(kind string) []ecs.Entity {
	found := make([]ecs.Entity, 0, s.Count(kind))
	for e := range s.ofKind[kind] {
		found = append(found, e)
	}
	return s.bySerial(found)
}

// Delete ends a record, and reports false for anything else.
func (s *System) Delete(e ecs.Entity) bool {
	is := s.Store.Record.Has(e)
	if is {
		s.Factory.Delete(e)
	}
	return is
}

func (s *System) bySerial(list []ecs.Entity) []ecs.Entity {
	slices.SortFunc(list, func(a, b ecs.Entity) int { return int(s.Store.SerialOf(a)) - int(s.Store.SerialOf(b)) })
	return list
}

func (s *System) list(e ecs.Entity) {
	r := *s.Store.Record.Get(e)
	if s.ofKind[r.Kind] == nil {
		s.ofKind[r.Kind] = map[ecs.Entity]struct{}{}
	}
	s.ofKind[r.Kind][e] = struct{}{}
	if _, taken := s.keyed[r]; r.Key != "" && !taken {
		s.keyed[r] = e
	}
}

func (s *System) unlist(e ecs.Entity) {
	r := *s.Store.Record.Get(e)
	if delete(s.ofKind[r.Kind], e); len(s.ofKind[r.Kind]) == 0 {
		delete(s.ofKind, r.Kind)
	}
	if s.keyed[r] == e {
		delete(s.keyed, r)
	}
}
