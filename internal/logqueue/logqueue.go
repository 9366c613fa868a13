// Package logqueue keeps whoever reads a log from holding up whoever writes it.
package logqueue

import (
	"bytes"
	"io"
	"sync"
	"time"
)

// BytesMax is how much may wait for the reader. Past it, lines are dropped and counted.
const BytesMax = 8 << 20

// Queue is a writer that never waits. Each Write reaches the output as one Write, in order.
type Queue struct {
	out     io.Writer
	report  func(dropped int)
	wake    chan struct{}
	stopped chan struct{}

	mutex   sync.Mutex
	lines   [][]byte
	bytes   int // of the lines, and of those being written
	dropped int
	closed  bool
}

// New starts a queue. Once the reader is back, report hears how many lines were dropped meanwhile.
// It may write to the output.
func New(out io.Writer, report func(dropped int)) *Queue {
	q := &Queue{out: out, report: report, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
	go q.run()
	return q
}

func (q *Queue) Write(line []byte) (int, error) {
	q.change(func() {
		if q.bytes > 0 && q.bytes+len(line) > BytesMax {
			q.dropped++
			return
		}
		q.lines, q.bytes = append(q.lines, bytes.Clone(line)), q.bytes+len(line)
	})
	return len(line), nil
}

// Close waits for the lines to be read, but no longer than patience.
func (q *Queue) Close(patience time.Duration) {
	q.change(func() { q.closed = true })
	select {
	case <-q.stopped:
	case <-time.After(patience):
	}
}

func (q *Queue) change(edit func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	edit()
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *Queue) run() {
	defer close(q.stopped)
	for closed := false; !closed; {
		<-q.wake
		q.mutex.Lock()
		lines, dropped, size := q.lines, q.dropped, q.bytes
		q.lines, q.dropped, closed = nil, 0, q.closed
		q.mutex.Unlock()

		for _, line := range lines {
			_, _ = q.out.Write(line) // there is nowhere to report a failure
		}
		q.mutex.Lock()
		q.bytes -= size
		q.mutex.Unlock()
		if dropped > 0 {
			q.report(dropped)
		}
	}
}
