// Package fair queues jobs so that whoever causes too many waits for them alone.
//
// While a turn's budget covers them, jobs run in the order they came. Those that it does not cover
// fall behind in the lane of their source, and the lanes share what is left by deficit round robin.
// The jobs of one source always keep their order.
package fair

import "iter"

// Source is who caused a job.
type Source struct {
	// Account is a player's, or 0 for the world, whose lanes each weigh as much as all others together.
	Account uint64
	// Kind tells apart the lanes of one account.
	Kind uint8
}

// quantum is the work that a player's lane is credited with in each round.
const quantum = 10_000

// Queue is empty and ready when zero. It has no limit of its own: see Waiting.
type Queue[T any] struct {
	fresh   []entry[T] // for the next turn
	current []entry[T] // of this one
	taken   int
	reserve int // of this turn, for the lanes that are behind

	lanes      map[Source]*lane[T]
	latest     *lane[T]
	behind     []*lane[T] // the first is being served
	charging   bool       // the last job came from that one,
	leftBefore int        // when so much of the turn was left

	waiting, ofPlayers int
}

type entry[T any] struct {
	job  T
	lane *lane[T]
}

type lane[T any] struct {
	source  Source
	backlog []T
	waiting int // in the backlog or not
	credit  int
}

// Len is the number of jobs that wait.
func (q *Queue[T]) Len() int { return q.waiting }

// OfPlayers is how many of those are not the world's.
func (q *Queue[T]) OfPlayers() int { return q.ofPlayers }

// Waiting is how many are one source's.
func (q *Queue[T]) Waiting(source Source) int {
	if l := q.find(source); l != nil {
		return l.waiting
	}
	return 0
}

func (q *Queue[T]) find(source Source) *lane[T] {
	if q.latest == nil || q.latest.source != source {
		q.latest = q.lanes[source]
	}
	return q.latest
}

// Push adds a job for the next turn.
func (q *Queue[T]) Push(source Source, job T) {
	l := q.find(source)
	if l == nil {
		if q.lanes == nil {
			q.lanes = map[Source]*lane[T]{}
		}
		l = &lane[T]{source: source}
		q.lanes[source] = l
	}
	q.count(l, 1)
	q.fresh = append(q.fresh, entry[T]{job, l})
}

func (q *Queue[T]) count(l *lane[T], jobs int) {
	l.waiting, q.waiting = l.waiting+jobs, q.waiting+jobs
	if l.source.Account != 0 {
		q.ofPlayers += jobs
	}
}

// Begin starts a turn of so much work. Call Next until it gives false.
func (q *Queue[T]) Begin(budget int) {
	q.current, q.fresh, q.taken, q.reserve = q.fresh, q.current[:0], 0, 0
	if len(q.behind) > 0 {
		q.reserve = budget / 2
	}
}

// Next takes the job to run, given how much is left of the turn, which may be less than none.
func (q *Queue[T]) Next(left int) (job T, source Source, ok bool) {
	for q.taken < len(q.current) {
		e := q.current[q.taken]
		q.current[q.taken] = entry[T]{}
		q.taken++
		if len(e.lane.backlog) == 0 {
			if left > q.reserve {
				q.count(e.lane, -1)
				return e.job, e.lane.source, true
			}
			q.behind = append(q.behind, e.lane)
		}
		e.lane.backlog = append(e.lane.backlog, e.job)
	}
	return q.nextBehind(left)
}

// Upcoming is a job that is so many places from the front of this turn's, or nil. It may yet fall behind.
func (q *Queue[T]) Upcoming(places int) *T {
	if q.taken+places < len(q.current) {
		return &q.current[q.taken+places].job
	}
	return nil
}

func (q *Queue[T]) nextBehind(left int) (job T, source Source, ok bool) {
	if q.charging {
		q.behind[0].credit -= q.leftBefore - left
		q.charging = false
	}
	if left <= 0 || len(q.behind) == 0 {
		return job, source, false
	}
	l := q.behind[0]
	for ; l.credit <= 0; l = q.behind[0] {
		if l.credit += quantum; l.source.Account == 0 {
			l.credit += quantum * (len(q.behind) - 1)
		}
		q.behind = append(q.behind[1:], l)
	}
	job, l.backlog[0] = l.backlog[0], job
	q.count(l, -1)
	if l.backlog = l.backlog[1:]; len(l.backlog) == 0 {
		l.backlog, l.credit, q.behind = nil, 0, q.behind[1:]
	} else {
		q.charging, q.leftBefore = true, left
	}
	return job, l.source, true
}

// All visits the jobs that wait, in an order that repeats and keeps that of each source.
func (q *Queue[T]) All() iter.Seq2[Source, T] {
	return func(yield func(Source, T) bool) {
		for _, l := range q.behind {
			for _, job := range l.backlog {
				if !yield(l.source, job) {
					return
				}
			}
		}
		for _, entries := range [][]entry[T]{q.current[q.taken:], q.fresh} {
			for _, e := range entries {
				if !yield(e.lane.source, e.job) {
					return
				}
			}
		}
	}
}
