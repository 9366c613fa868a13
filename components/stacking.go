package components

import "moonstone/engine/ecs"

// SplitRule is what becomes of a component when its stack is split.
type SplitRule uint8

// The rules. One part of a stack keeps the serial, and the rest is a new item.
const (
	SplitNever SplitRule = iota // the stack moves only as a whole
	SplitCopy                   // both parts have the value
	SplitStay                   // the value stays with the serial, and the rest has none
)

// MergeRule is whether a stack that has a component joins another.
type MergeRule uint8

// The rules.
const (
	MergeNever   MergeRule = iota
	MergeIfEqual           // both have the component, with the same value
	MergeAlways            // the value of the stack that is added is dropped
)

// stacking is a component's rules, whatever its type.
type stacking struct {
	split   SplitRule
	merge   MergeRule
	share   func(from, to ecs.Entity, keptAmount, restAmount int)       // for SplitCopy
	alike   func(a, b ecs.Entity) bool                                  // for MergeIfEqual
	combine func(stack, added ecs.Entity, stackAmount, addedAmount int) // may be nil
}

// IsDeclared reports whether a component has said how it is saved and stacked. One that is only
// registered with the ECS is forgotten at a restart, left behind at a split and dropped at a merge.
func (s *Store) IsDeclared(c ecs.Component) bool { return s.stacking[c] != nil }

// rulesOf visits the rules of the declared components that a has, and then of those that only b has.
func (s *Store) rulesOf(a, b ecs.Entity) func(yield func(ecs.Component, *stacking) bool) {
	return func(yield func(ecs.Component, *stacking) bool) {
		ofA, ofB := s.World.ComponentsOf(a), s.World.ComponentsOf(b)
		for _, c := range ofA {
			if rules := s.stacking[c]; rules != nil && !yield(c, rules) {
				return
			}
		}
		for _, c := range ofB {
			if rules := s.stacking[c]; rules != nil && !c.Has(a) && !yield(c, rules) {
				return
			}
		}
	}
}

// MaySplit reports whether all of a stack's components let it be split.
func (s *Store) MaySplit(stack ecs.Entity) bool {
	for _, rules := range s.rulesOf(stack, ecs.Entity{}) {
		if rules.split == SplitNever {
			return false
		}
	}
	return true
}

// SplitComponents gives the rest of a stack its share of the components. The factory calls it.
func (s *Store) SplitComponents(stack, rest ecs.Entity, keptAmount, restAmount int) {
	for _, rules := range s.rulesOf(stack, ecs.Entity{}) {
		if rules.split == SplitCopy {
			rules.share(stack, rest, keptAmount, restAmount)
		}
	}
}

// MayMerge reports whether all the components of two items let them become one.
func (s *Store) MayMerge(a, b ecs.Entity) bool {
	for _, rules := range s.rulesOf(a, b) {
		if rules.merge == MergeNever || rules.merge == MergeIfEqual && !rules.alike(a, b) {
			return false
		}
	}
	return true
}

// MergeComponents gives a stack what it gains from the components of one that joins it. The factory calls it.
func (s *Store) MergeComponents(stack, added ecs.Entity, stackAmount, addedAmount int) {
	for _, rules := range s.rulesOf(stack, added) {
		if rules.combine != nil {
			rules.combine(stack, added, stackAmount, addedAmount)
		}
	}
}

// Distinctions lists the components that would keep an item from merging with one that looks the same
// and has none.
func (s *Store) Distinctions(item ecs.Entity) (found []ecs.Component) {
	for c, rules := range s.rulesOf(item, ecs.Entity{}) {
		if c != ecs.Component(s.Item) && (rules.merge == MergeNever || rules.merge == MergeIfEqual && !rules.alike(item, ecs.Entity{})) {
			found = append(found, c)
		}
	}
	return found
}
