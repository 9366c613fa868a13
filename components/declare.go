package components

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"

	"moonstone/engine/ecs"
	"moonstone/engine/store/record"
)

// Declaration is all that the engine needs to know of a component. See docs/saving.md.
type Declaration[T any] struct {
	// Name is its name on disk, so it never changes.
	Name string

	// Version starts at 1, and rises with every change to Fields.
	Version int
	Fields  func(*record.Fields, *T)
	// Migrations holds, under a version, what turns the values of the one before into its own.
	Migrations map[int]func(record.Values)
	// Transient, in place of the three above, has the component forgotten at a restart.
	Transient bool

	// Split and Merge say what it means on a stack of items. With neither, such a stack stays as it
	// is, so the value can be neither lost nor duplicated.
	Split SplitRule
	Merge MergeRule
	// Divide, in place of Split, gives the values of two parts of the given amounts.
	Divide func(whole T, keptAmount, restAmount int) (kept, rest T)
	// Alike, in place of Merge, says whether two stacks may merge. One without the component has the zero T.
	Alike func(a, b T) bool
	// Combine gives the value of two stacks that merge. Without it, that of the stack which remains stays.
	Combine func(stack, added T, stackAmount, addedAmount int) T
}

// Declare adds a component to a world, before any saved one is loaded. It panics at a mistake in
// the declaration, such as a name that is taken.
func Declare[T any](s *Store, d Declaration[T]) *ecs.Map[T] {
	if mistake := d.mistake(); mistake != "" {
		panic(fmt.Sprintf("components: %q %s", d.Name, mistake))
	}
	m := ecs.Register[T](s.World, d.Name)
	d.apply(s, m)
	return m
}

func (d *Declaration[T]) mistake() string {
	switch {
	case d.Name == "" || strings.HasPrefix(d.Name, customPrefix):
		return "needs a Name, which does not begin with " + customPrefix
	case d.Transient && (d.Version != 0 || d.Fields != nil):
		return "is Transient, and so has no Version or Fields"
	case !d.Transient && (d.Version < 1 || d.Fields == nil):
		return "would be lost at a restart: give it a Version and Fields, or make it Transient"
	case d.Divide != nil && d.Split != SplitNever, d.Alike != nil && d.Merge != MergeNever:
		return "has both a rule and a function in place of it"
	case d.Combine != nil && d.Alike == nil && d.Merge == MergeNever:
		return "never merges, so Combine needs Merge or Alike beside it"
	}
	return ""
}

// apply gives nil for a transient component.
func (d *Declaration[T]) apply(s *Store, m *ecs.Map[T]) *Saved {
	s.stacking[m] = d.stacking(m)
	if d.Transient {
		return nil
	}
	saved := &Saved{Component: m, Version: d.Version, Migrations: d.Migrations}
	saved.Fields = func(f *record.Fields, e ecs.Entity) {
		value := m.Get(e)
		if value == nil {
			value = new(T)
		}
		d.Fields(f, value)
	}
	s.saved = append(s.saved, saved)
	return saved
}

func (d *Declaration[T]) stacking(m *ecs.Map[T]) *stacking {
	rules := &stacking{split: d.Split, merge: d.Merge}
	rules.share = func(from, to ecs.Entity, _, _ int) { m.Set(to, d.clone(*m.Get(from))) }
	rules.alike = func(a, b ecs.Entity) bool { return m.Has(a) && m.Has(b) && d.equal(m.Get(a), m.Get(b)) }
	if d.Divide != nil {
		rules.split, rules.share = SplitCopy, func(from, to ecs.Entity, keptAmount, restAmount int) {
			kept, rest := d.Divide(*m.Get(from), keptAmount, restAmount)
			m.Set(from, kept)
			m.Set(to, rest)
		}
	}
	if d.Alike != nil {
		rules.merge, rules.alike = MergeIfEqual, func(a, b ecs.Entity) bool { return d.Alike(ValueOf(m, a), ValueOf(m, b)) }
	}
	if d.Combine != nil {
		rules.combine = func(stack, added ecs.Entity, stackAmount, addedAmount int) {
			m.Set(stack, d.Combine(ValueOf(m, stack), ValueOf(m, added), stackAmount, addedAmount))
		}
	}
	return rules
}

// clone shares no memory with the saved fields of the value.
func (d *Declaration[T]) clone(value T) T {
	if !d.Transient {
		visit := func(f *record.Fields) { d.Fields(f, &value) }
		reread(d.Name, encode(visit), visit)
	}
	return value
}

func (d *Declaration[T]) equal(a, b *T) bool {
	if d.Transient {
		return reflect.DeepEqual(a, b)
	}
	return bytes.Equal(encode(func(f *record.Fields) { d.Fields(f, a) }), encode(func(f *record.Fields) { d.Fields(f, b) }))
}

// builtIns declare the components that every Store has. Each stands beside its type.
var builtIns []func(*Store)

func builtIn(declare func(*Store)) struct{} {
	builtIns = append(builtIns, declare)
	return struct{}{}
}
