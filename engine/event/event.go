// Package event lets a system tell, or ask, any number of others that it does not know. Listeners run at
// once, in the order in which they were added. The zero value of each type is ready, and has none.
package event

import "slices"

// Signal announces that something has happened.
type Signal[T any] struct{ listeners []*func(T) }

// Listen adds a listener, and gives what removes it. Neither changes an Emit that is under way.
func (s *Signal[T]) Listen(listener func(T)) (stop func()) { return add(&s.listeners, &listener) }

// Heard reports whether there is a listener, for an event that is costly to describe.
func (s *Signal[T]) Heard() bool { return len(s.listeners) > 0 }

// Emit tells each listener.
func (s *Signal[T]) Emit(event T) {
	for _, listener := range s.listeners {
		(*listener)(event)
	}
}

// Question is put before something happens. A listener with nothing to say answers with the zero A.
type Question[T any, A comparable] struct{ listeners []*func(T) A }

// Listen adds a listener, and gives what removes it. Neither changes an Ask that is under way.
func (q *Question[T, A]) Listen(listener func(T) A) (stop func()) {
	return add(&q.listeners, &listener)
}

// Heard reports whether there is a listener.
func (q *Question[T, A]) Heard() bool { return len(q.listeners) > 0 }

// Ask gives the first answer that is not zero. The listeners after that one are not asked.
func (q *Question[T, A]) Ask(about T) (none A) {
	for _, listener := range q.listeners {
		if answer := (*listener)(about); answer != none {
			return answer
		}
	}
	return none
}

func add[L comparable](listeners *[]L, listener L) (remove func()) {
	*listeners = append(*listeners, listener)
	return func() {
		*listeners = slices.DeleteFunc(slices.Clone(*listeners), func(l L) bool { return l == listener })
	}
}
