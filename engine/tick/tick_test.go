package tick_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"moonstone/engine/tick"
)

const interval = 25 * time.Millisecond

func TestDelaysRoundUpToALaterTick(t *testing.T) {
	clock := tick.NewClock(time.Unix(100, 0), interval)
	clock.Advance()
	for delay, want := range map[time.Duration]tick.Count{0: 2, interval: 2, interval + 1: 3, time.Second: 41} {
		if got := clock.After(delay); got != want {
			t.Errorf("After(%v) = %d, want %d", delay, got, want)
		}
	}
	if got := clock.Time(); !got.Equal(time.Unix(100, int64(interval))) {
		t.Errorf("Time() = %v", got)
	}
}

func TestTimersComeOutByTickThenByAge(t *testing.T) {
	var timers tick.Timers[string]
	timers.Add(9, "not yet")
	timers.Add(5, "second")
	cancelled := timers.Add(1, "cancelled")
	timers.Add(5, "third")
	fired := timers.Add(2, "first")
	if !timers.Cancel(cancelled) || timers.Cancel(cancelled) {
		t.Error("a timer must cancel exactly once")
	}
	var got []string
	for value, ok := timers.Pop(5); ok; value, ok = timers.Pop(5) {
		got = append(got, value)
	}
	if !slices.Equal(got, []string{"first", "second", "third"}) || timers.Cancel(fired) || timers.Len() != 1 {
		t.Errorf("got %q, with %d left", got, timers.Len())
	}
}

func TestWorkersDoEveryItemOnce(t *testing.T) {
	for _, count := range []int{1, 2, 5} {
		workers := tick.NewWorkers(count)
		for _, items := range []int{0, 1, 7, 1000} {
			done := make([]int, items)
			perWorker := make([]int, workers.Count()) // the race detector checks that a number is exclusive
			workers.Each(items, 3, func(worker, item int) { done[item]++; perWorker[worker]++ })
			if slices.ContainsFunc(done, func(n int) bool { return n != 1 }) {
				t.Errorf("%d workers, %d items: done %v times", count, items, done)
			}
		}
		workers.Close()
	}
}

func TestTheLoopMakesUpShortDelaysButNotLongOnes(t *testing.T) {
	for stall, want := range map[time.Duration]int{500 * time.Millisecond: 400, 5 * time.Second: 201} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second-time.Millisecond)
			defer cancel()
			steps := 0
			tick.Loop(ctx, interval, func() {
				if steps++; steps == 1 {
					time.Sleep(stall)
				}
			})
			if steps != want {
				t.Errorf("with a stall of %v: %d steps, want %d", stall, steps, want)
			}
		})
	}
}
