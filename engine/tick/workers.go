package tick

import (
	"sync"
	"sync/atomic"
)

// Workers share out work that reads the world while nothing changes it. The calling goroutine is
// one of them, so a single worker starts no goroutine.
type Workers struct {
	wake    []chan struct{}
	running sync.WaitGroup

	job          func(worker, item int)
	items, batch int
	claimed      atomic.Int64
}

// NewWorkers starts a pool of count workers. Close ends it.
func NewWorkers(count int) *Workers {
	w := &Workers{}
	for worker := 1; worker < count; worker++ {
		wake := make(chan struct{}, 1)
		w.wake = append(w.wake, wake)
		go func() {
			for range wake {
				w.drain(worker)
				w.running.Done()
			}
		}()
	}
	return w
}

// Count is the number of workers. Each has a number below it, by which a job finds its scratch space.
func (w *Workers) Count() int { return len(w.wake) + 1 }

// Each calls job for every item from 0 to items-1, and returns when all are done. Workers claim
// batch items at a time, so one batch or less runs on the caller alone. Which worker gets an item
// varies from run to run: a job must put its result in a place of the item's own.
func (w *Workers) Each(items, batch int, job func(worker, item int)) {
	w.job, w.items, w.batch = job, items, batch
	w.claimed.Store(0)
	helpers := w.wake[:min(len(w.wake), max(0, items-1)/batch)]
	w.running.Add(len(helpers))
	for _, wake := range helpers {
		wake <- struct{}{}
	}
	w.drain(0)
	w.running.Wait()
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
