package account

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"moonstone/net/server"
)

var errQueueFull = refusal(server.ErrBusy, "too many logins are waiting for their check")

// pool lets a few logins hash at a time, and only one from each origin, so that the throttle knows
// of each wrong password before the next. The lowest rank goes first, and among equals the oldest.
// When the queue is full, whoever would go last is refused.
type pool struct {
	workers, queueMax int

	mu      sync.Mutex
	running []netip.Prefix
	waiting []*waiter // oldest first
}

type waiter struct {
	origin netip.Prefix
	rank   func() time.Duration
	turn   chan error
}

// enter waits for a turn, which leave ends.
func (p *pool) enter(ctx context.Context, origin netip.Prefix, rank func() time.Duration) error {
	w := &waiter{origin, rank, make(chan error, 1)}
	p.mu.Lock()
	p.waiting = append(p.waiting, w)
	p.admit()
	if len(p.waiting) > p.queueMax {
		p.answer(p.last(), errQueueFull)
	}
	p.mu.Unlock()
	defer context.AfterFunc(ctx, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if i := slices.Index(p.waiting, w); i >= 0 {
			p.answer(i, ctx.Err())
		}
	})()
	return <-w.turn
}

func (p *pool) leave(origin netip.Prefix) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running = slices.DeleteFunc(p.running, func(other netip.Prefix) bool { return other == origin })
	p.admit()
}

// admit starts the first waiters, while there are free workers.
func (p *pool) admit() {
	for len(p.running) < p.workers {
		first, best := -1, time.Duration(0)
		for i, w := range p.waiting {
			if rank := w.rank(); (first < 0 || rank < best) && !slices.Contains(p.running, w.origin) {
				first, best = i, rank
			}
		}
		if first < 0 {
			return
		}
		p.running = append(p.running, p.waiting[first].origin)
		p.answer(first, nil)
	}
}

func (p *pool) last() (last int) {
	var worst time.Duration
	for i, w := range p.waiting {
		if rank := w.rank(); rank >= worst {
			last, worst = i, rank
		}
	}
	return last
}

func (p *pool) answer(i int, err error) {
	p.waiting[i].turn <- err
	p.waiting = slices.Delete(p.waiting, i, i+1)
}

func (p *pool) queued() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.waiting)
}
