package swarm

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"
)

// grain is how finely the times of steps are kept, so that a run of any length takes little memory.
const grain = 100 * time.Microsecond

// tally gathers the bots' figures.
type tally struct {
	sent, received atomic.Uint64

	mu      sync.Mutex
	began   time.Time
	counts  Report
	waits   []uint32 // how many steps took each number of grains, rounded down
	longest time.Duration
}

func (t *tally) restart() {
	t.count(func(r *Report) {
		*r = Report{Connected: r.Connected, Failed: r.Failed, Dropped: r.Dropped, Causes: r.Causes}
		t.began, t.waits, t.longest = time.Now(), nil, 0
	})
	t.sent.Store(0)
	t.received.Store(0)
}

func (t *tally) count(change func(*Report)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.counts)
}

func (t *tally) fail(cause string, bots int) {
	t.count(func(r *Report) {
		r.Failed += bots
		r.countFailure(cause, bots)
	})
}

func (t *tally) drop(cause string) {
	t.count(func(r *Report) {
		r.Dropped++
		r.countFailure(cause, 1)
	})
}

func (r *Report) countFailure(cause string, bots int) {
	if r.Causes == nil {
		r.Causes = map[string]int{}
	}
	r.Causes[cause] += bots
}

// step counts a step that took so long, with whatever else there is to count about it.
func (t *tally) step(took time.Duration, also func(*Report)) {
	t.count(func(r *Report) {
		grains := int(min(took, silenceMax) / grain)
		t.waits = append(t.waits, make([]uint32, max(0, grains+1-len(t.waits)))...)
		t.waits[grains]++
		t.longest = max(t.longest, took)
		r.Steps++
		also(r)
	})
}

// percentile is in milliseconds, rounded up to a grain.
func (t *tally) percentile(p uint64) float64 {
	var seen uint64
	for grains, steps := range t.waits {
		if seen += uint64(steps); seen*100 >= t.counts.Steps*p {
			return milliseconds(min(time.Duration(grains+1)*grain, t.longest))
		}
	}
	return 0
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func (t *tally) report(bots int) Report {
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.counts
	r.Bots, r.Causes, r.Seconds = bots, maps.Clone(r.Causes), time.Since(t.began).Round(time.Millisecond).Seconds()
	r.AckP50MS, r.AckP99MS, r.AckMaxMS = t.percentile(50), t.percentile(99), milliseconds(t.longest)
	r.AckInTime = r.Steps > 0 && r.AckP99MS <= ackLimitMS
	r.BytesSent, r.BytesReceived = t.sent.Load(), t.received.Load()
	return r
}
