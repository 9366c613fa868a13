package tick

import (
	"runtime"
	"sync/atomic"
)

const (
	// open is added to a job's count of helpers for as long as more may join it.
	open = 1 << 30
	// spinLimit is how often a worker looks for a signal before it sleeps: some tens of microseconds,
	// which is about what being woken costs, and spans the gap between two jobs of one system.
	spinLimit = 30_000
)

// Workers share out work that reads the world while nothing changes it. The calling goroutine is
// one of them, so a single worker starts no goroutine. It never waits for a helper to start: on a
// busy machine it does the whole job itself.
type Workers struct {
	wake  []chan struct{}
	left  chan struct{} // the last helper has left a job that was closed
	polls int

	job          func(worker, item int)
	items, batch int
	claimed      atomic.Int64
	helpers      atomic.Int32
}

// NewWorkers starts a pool of count workers. Close ends it.
func NewWorkers(count int) *Workers {
	w := &Workers{left: make(chan struct{}, 1)}
	if count <= runtime.GOMAXPROCS(0) { // or else polling keeps another worker off the core
		w.polls = spinLimit
	}
	for worker := 1; worker < count; worker++ {
		wake := make(chan struct{}, 1)
		w.wake = append(w.wake, wake)
		go func() {
			for w.await(wake) {
				w.help(worker)
			}
		}()
	}
	return w
}

// Count is the number of workers. Each has a number below it, by which a job finds its scratch space.
func (w *Workers) Count() int { return len(w.wake) + 1 }

// Each calls job for every item from 0 to items-1, and returns when all are done. Workers claim
// batch items at a time, so one batch or less wakes no helper. Which worker gets an item
// varies from run to run: a job must put its result in a place of the item's own.
func (w *Workers) Each(items, batch int, job func(worker, item int)) {
	w.job, w.items, w.batch = job, items, batch
	w.claimed.Store(0)
	w.helpers.Store(open)
	for _, wake := range w.wake[:min(len(w.wake), max(0, items-1)/batch)] {
		select {
		case wake <- struct{}{}:
		default: // it has yet to answer the last call
		}
	}
	w.drain(0)
	if w.helpers.Add(-open) > 0 {
		w.await(w.left)
	}
}

// await takes a signal, and reports false if there will be no more.
func (w *Workers) await(signal chan struct{}) bool {
	for range w.polls {
		select {
		case _, ok := <-signal:
			return ok
		default:
		}
	}
	_, ok := <-signal
	return ok
}

func (w *Workers) help(worker int) {
	for n := w.helpers.Load(); n >= open; n = w.helpers.Load() {
		if w.helpers.CompareAndSwap(n, n+1) {
			w.drain(worker)
			if w.helpers.Add(-1) == 0 {
				w.left <- struct{}{}
			}
			return
		}
	}
}

func (w *Workers) drain(worker int) {
	for {
		first := int(w.claimed.Add(int64(w.batch))) - w.batch
		if first >= w.items {
			return
		}
		for item := first; item < min(first+w.batch, w.items); item++ {
			w.job(worker, item)
		}
	}
}

// Close ends the pool's goroutines.
func (w *Workers) Close() {
	for _, wake := range w.wake {
		close(wake)
	}
	w.wake = nil
}

// Shares is how many runs of at most size make up a list of n.
func Shares(n, size int) int { return (n + size - 1) / size }

// Share is one of those runs.
func Share[T any](list []T, size, share int) []T {
	return list[share*size : min(len(list), (share+1)*size)]
}
