// Package props keeps the values that scripts put on entities and on the world.
package props

import (
	"strings"

	"moonstone/components"
	"moonstone/engine/ecs"
	"moonstone/engine/event"
)

// The limits past which a prop is refused, so that no script can fill the memory with them.
const (
	keyBytesMax     = 256
	ValueBytesMax   = 64 << 10
	PerEntityMax    = 1024
	onTheWorldMax   = 65536
	TotalBytesMax   = 256 << 20
	reservedForTime = "timer."
)

const (
	// overhead is about what a prop takes besides the text of its key and its value.
	overhead = 64
	// recountAfter is how many bytes must be offered between two counts of all props, to pay for one.
	recountAfter = TotalBytesMax / 16
)

// Change names a prop of an entity.
type Change struct {
	Entity ecs.Entity
	Key    string
}

// System reads and writes props. A value is a string, a float64 or a bool; nil is none.
type System struct {
	// OnChange tells of each prop that Set has kept on an entity or removed from it.
	OnChange event.Signal[Change]

	// Deprecated: listen to OnChange.
	Changed func(e ecs.Entity, key string)

	store *components.Store
	world ecs.Entity
	// held is the bytes of all props. Until the next count it includes those of deleted entities.
	held    int
	offered int // since that count
}

// New makes the system, and the entity that holds the world's own props.
func New(store *components.Store) *System {
	s := &System{store: store, world: store.World.Create()}
	s.forwardToCallbacks()
	return s
}

// World is the entity that holds the props of the world itself.
func (s *System) World() ecs.Entity { return s.world }

// Get is e's value for the key.
func (s *System) Get(e ecs.Entity, key string) any {
	if spawned := s.store.Spawned.Get(e); spawned != nil && key == regionKey {
		return s.store.Symbols.ID(spawned.Region)
	}
	if home := s.store.Home.Get(e); home != nil {
		if corner := homeCorner(home, key); corner != nil {
			return float64(*corner)
		}
	}
	return components.ValueOf(s.store.Props, e)[key]
}

// Set keeps a value on e, or with nil removes it. It reports false for a blank or reserved key, and
// for anything past a limit.
func (s *System) Set(e ecs.Entity, key string, value any) bool {
	text, _ := value.(string)
	if len(key) > keyBytesMax || strings.TrimSpace(key) == "" || strings.HasPrefix(key, reservedForTime) || len(text) > ValueBytesMax {
		return false
	}
	switch {
	case e == s.world:
		return s.keep(e, key, value, onTheWorldMax)
	case key == regionKey:
		return s.setRegion(e, value)
	case homeCorner(&components.Home{}, key) != nil:
		return s.setHomeCorner(e, key, value)
	}
	kept := s.keep(e, key, value, PerEntityMax)
	if kept {
		s.OnChange.Emit(Change{e, key})
	}
	return kept
}

// Impose is Set for the engine's own numbers, such as a check's worth, which no limit may refuse.
func (s *System) Impose(e ecs.Entity, key string, value float64) {
	s.held += sizeOf(key, value) - sizeOf(key, components.ValueOf(s.store.Props, e)[key])
	s.put(e, key, value)
}

func (s *System) keep(e ecs.Entity, key string, value any, limit int) bool {
	props := components.ValueOf(s.store.Props, e)
	old := props[key]
	if value != nil && old == nil && len(props) >= limit || !s.reserve(sizeOf(key, value)-sizeOf(key, old)) {
		return false
	}
	if value != nil {
		s.put(e, key, value)
	} else if old != nil {
		delete(*s.store.Props.Edit(e), key)
	}
	return true
}

func (s *System) put(e ecs.Entity, key string, value any) {
	if components.ValueOf(s.store.Props, e) == nil {
		s.store.Props.Set(e, components.Props{})
	}
	// Copies, since a short string may be a slice that keeps a huge one alive.
	if text, isText := value.(string); isText {
		value = strings.Clone(text)
	}
	(*s.store.Props.Edit(e))[strings.Clone(key)] = value
}

func sizeOf(key string, value any) int {
	if value == nil {
		return 0
	}
	text, _ := value.(string)
	return overhead + len(key) + len(text)
}

// reserve notes that props take so many bytes more, or fewer, unless that would pass TotalBytesMax.
func (s *System) reserve(bytes int) bool {
	s.offered += max(0, bytes)
	if s.held+bytes > TotalBytesMax && s.offered >= recountAfter {
		s.recount()
	}
	if bytes > 0 && s.held+bytes > TotalBytesMax {
		return false
	}
	s.held += bytes
	return true
}

// Restore counts the props of a world that has been loaded.
func (s *System) Restore() { s.recount() }

func (s *System) recount() {
	s.held, s.offered = 0, 0
	for table := range s.store.World.Query(s.store.Props).Tables {
		for _, props := range s.store.Props.Column(table) {
			s.count(props)
		}
	}
}

// CountCopied counts the props that a new entity has been given as a copy of another's, which no limit may refuse.
func (s *System) CountCopied(e ecs.Entity) { s.count(components.ValueOf(s.store.Props, e)) }

func (s *System) count(props components.Props) {
	for key, value := range props {
		s.held += sizeOf(key, value)
	}
}
