// Package event lets a system tell, or ask, any number of others that it does not know. Listeners run at
// once, in the order in which they were added. The zero value of each type is ready, and has none.
package event

// Signal announces that something has happened.
type Signal[T any] struct{ first *listener }

// Listen adds a listener, and gives what removes it. Neither changes an Emit that is under way.
func (s *Signal[T]) Listen(fn func(T)) (stop func()) { return add(&s.first, fn) }

// Heard reports whether there is a listener, for an event that is costly to describe.
func (s *Signal[T]) Heard() bool { return s.first != nil }

// Emit tells each listener.
func (s *Signal[T]) Emit(event T) {
	for l := s.first; l != nil; l = l.next {
		(*l.fn).(func(T))(event)
	}
}

// Question is put before something happens. A listener with nothing to say answers with the zero A.
type Question[T any, A comparable] struct{ first *listener }

// Listen adds a listener, and gives what removes it. Neither changes an Ask that is under way.
func (q *Question[T, A]) Listen(fn func(T) A) (stop func()) { return add(&q.first, fn) }

// Heard reports whether there is a listener.
func (q *Question[T, A]) Heard() bool { return q.first != nil }

// Ask gives the first answer that is not zero. The listeners after that one are not asked.
func (q *Question[T, A]) Ask(about T) (none A) {
	for l := q.first; l != nil; l = l.next {
		if answer := (*l.fn).(func(T) A)(about); answer != none {
			return answer
		}
	}
	return none
}

// listener is a link of a list that is copied, never changed. It has no type parameter, since the
// compiler builds generic code anew in each package that can reach it.
type listener struct {
	fn   *any // by whose address it is found again
	next *listener
}

func add(first **listener, fn any) (remove func()) {
	*first = (*first).with(&fn)
	return func() { *first = (*first).without(&fn) }
}

func (l *listener) with(fn *any) *listener {
	if l == nil {
		return &listener{fn: fn}
	}
	return &listener{l.fn, l.next.with(fn)}
}

func (l *listener) without(fn *any) *listener {
	switch {
	case l == nil:
		return nil
	case l.fn == fn:
		return l.next
	}
	return &listener{l.fn, l.next.without(fn)}
}
