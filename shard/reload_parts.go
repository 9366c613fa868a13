package shard

import (
	"iter"
	"time"
)

// stopwatch finds the longest of a reload's parts, for the log.
type stopwatch struct {
	began time.Time     // of this part
	most  time.Duration // of the earlier ones
}

func (w *stopwatch) start() { *w = stopwatch{began: time.Now()} }

func (w *stopwatch) longest() time.Duration { return max(w.most, time.Since(w.began)) }

// adoptInParts begins to adopt a draft. Scripts that take more than a turn to load get a part of each
// tick, while the old content runs on.
func (s *Shard) adoptInParts(d draft) {
	r := &s.reloader
	r.resume, r.hurry = iter.Pull(func(yield func(struct{}) bool) {
		s.adopt(d, func() {
			most := r.watch.longest()
			yield(struct{}{})
			r.watch = stopwatch{time.Now(), most}
		})
	})
}

// continueReload runs the next part of a reload that is under way.
func (s *Shard) continueReload() {
	if r := &s.reloader; r.resume != nil {
		if _, more := r.resume(); !more {
			r.resume, r.hurry = nil, nil
		}
	}
}

// finishReload runs all the rest.
func (s *Shard) finishReload() {
	if r := &s.reloader; r.hurry != nil {
		r.hurry()
		r.resume, r.hurry = nil, nil
	}
}
