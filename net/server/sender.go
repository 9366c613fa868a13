package server

import (
	"sync"
	"syscall"
)

const (
	// coresPerSender leaves cores to the tick, however much there is to write.
	coresPerSender = 2
	// senderBatchBytes is the most that a sender takes of one session. More would keep the others waiting.
	senderBatchBytes = 16 << 10
)

// sender writes for many sessions in turn, and never waits for one. A tick flushes hundreds of sessions:
// waking a goroutine for each would cost nearly as much as the writes, and put the tick's own workers at the
// back of a long queue. Whatever cannot be written at once is left to the session's own goroutine.
type sender struct {
	mu      sync.Mutex
	waiting []*Session // each at most once
	running bool

	// These belong to the goroutine that runs.
	taken   []*Session
	wire    []byte
	written int

	// These are bound once, so that using them allocates nothing.
	run       func()
	writeWire func(fd uintptr)
}

func newSenders(cores int) []*sender {
	senders := make([]*sender, max(1, cores/coresPerSender))
	for i := range senders {
		w := &sender{}
		w.run = w.drain
		w.writeWire = func(fd uintptr) { w.written = writeWithoutWaiting(fd, w.wire) }
		senders[i] = w
	}
	return senders
}

// add gives a session a turn. The sender has a goroutine only while it has work.
func (w *sender) add(s *Session) {
	w.mu.Lock()
	idle := !w.running
	w.waiting, w.running = append(w.waiting, s), true
	w.mu.Unlock()
	if idle {
		go w.run()
	}
}

func (w *sender) drain() {
	for w.take() {
		for _, s := range w.taken {
			if !w.write(s) {
				s.wakeWriter()
			}
		}
		clear(w.taken)
	}
}

func (w *sender) take() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.taken, w.waiting = w.waiting, w.taken[:0]
	w.running = len(w.taken) > 0
	return w.running
}

// write reports whether all that the session had flushed is now in its socket.
func (w *sender) write(s *Session) bool {
	s.listed.Store(false)
	if !s.writing.TryLock() {
		return false
	}
	defer s.writing.Unlock()
	if len(s.rest) > 0 || s.unwritten.Load() > senderBatchBytes {
		return false
	}
	if w.wire = s.takeFlushed(w.wire[:0]); len(w.wire) == 0 {
		return true
	}
	w.written = 0
	_ = s.socket.Control(w.writeWire) // the session's goroutine meets any error again, and reports it
	s.conn.server.counters.bytesOut.Add(uint64(w.written))
	if w.written < len(w.wire) {
		s.rest = append(s.rest, w.wire[w.written:]...)
		return false
	}
	s.unwritten.Add(-int64(len(s.batch)))
	return true
}

// senderFor shares the sessions among the senders.
func (s *Server) senderFor(socket syscall.RawConn) *sender {
	if socket == nil {
		return nil
	}
	return s.senders[s.nextSender.Add(1)%uint64(len(s.senders))]
}
