package tick

import (
	"container/heap"
	"iter"
)

// Timers is a queue of values that fall due at given ticks. Those due at the same tick come out in
// the order they went in. The zero Timers is empty and ready.
type Timers[T any] struct {
	heap  timerHeap[T]
	added uint64
}

// Timer is a place in the queue, kept in order to cancel it.
type Timer[T any] struct {
	value T
	due   Count
	order uint64
	index int // in the heap; -1 once out of it
}

// Len is the number of timers waiting.
func (t *Timers[T]) Len() int { return len(t.heap) }

// Add queues value for the given tick.
func (t *Timers[T]) Add(due Count, value T) *Timer[T] {
	t.added++
	timer := &Timer[T]{value: value, due: due, order: t.added}
	heap.Push(&t.heap, timer)
	return timer
}

// Cancel takes a timer out of the queue, and reports whether it was still waiting.
func (t *Timers[T]) Cancel(timer *Timer[T]) bool {
	if timer == nil || timer.index < 0 {
		return false
	}
	heap.Remove(&t.heap, timer.index)
	return true
}

// Pop takes out the earliest value that is due by now, if there is one.
func (t *Timers[T]) Pop(now Count) (value T, ok bool) {
	if len(t.heap) == 0 || t.heap[0].due > now {
		return value, false
	}
	return heap.Pop(&t.heap).(*Timer[T]).value, true
}

// All visits the waiting values, in an order that is repeatable but not that of their ticks.
func (t *Timers[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, timer := range t.heap {
			if !yield(timer.value) {
				return
			}
		}
	}
}

type timerHeap[T any] []*Timer[T]

func (h timerHeap[T]) Len() int { return len(h) }

func (h timerHeap[T]) Less(i, j int) bool {
	if h[i].due != h[j].due {
		return h[i].due < h[j].due
	}
	return h[i].order < h[j].order
}

func (h timerHeap[T]) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *timerHeap[T]) Push(x any) {
	timer := x.(*Timer[T])
	timer.index = len(*h)
	*h = append(*h, timer)
}

func (h *timerHeap[T]) Pop() any {
	last := len(*h) - 1
	timer := (*h)[last]
	(*h)[last], timer.index = nil, -1
	*h = (*h)[:last]
	return timer
}
