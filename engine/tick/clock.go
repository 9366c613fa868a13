// Package tick is the engine's time: a simulated clock that advances in fixed steps, timers on
// that clock, the workers that share a step's heavy work, and the loop that keeps real time.
package tick

import "time"

// Count is a number of ticks, or a moment given as the ticks since the world began.
type Count int64

// Clock is the world's only source of time. It moves when told to.
type Clock struct {
	start    time.Time
	interval time.Duration
	now      Count
	lost     time.Duration
}

// NewClock starts a clock at the given calendar time, with ticks of the given length.
func NewClock(start time.Time, interval time.Duration) *Clock {
	return &Clock{start: start, interval: interval}
}

// Advance begins the next tick.
func (c *Clock) Advance() { c.now++ }

// Now is the current tick.
func (c *Clock) Now() Count { return c.now }

// Interval is the length of a tick.
func (c *Clock) Interval() time.Duration { return c.interval }

// Elapsed is the simulated time since the clock started.
func (c *Clock) Elapsed() time.Duration { return time.Duration(c.now) * c.interval }

// Time is the simulated calendar time.
func (c *Clock) Time() time.Time { return c.start.Add(c.Elapsed()) }

// driftMax is how far the calendar may stray before KeepTo corrects it. It is more than Loop catches up on.
const driftMax = 2 * catchUpMax

// KeepTo sets the calendar to the real time if it has strayed, as it does when ticks are lost. The
// count of ticks goes on as before.
func (c *Clock) KeepTo(now time.Time) {
	// Round drops the monotonic reading, which stands still while the machine is suspended.
	if drift := now.Round(0).Sub(c.Time()); drift.Abs() > driftMax {
		c.start, c.lost = c.start.Round(0).Add(drift), c.lost+max(0, drift)
	}
}

// Lost is how many ticks KeepTo has passed over. Added to Now, it gives a count that follows the
// calendar and never goes back.
func (c *Clock) Lost() Count { return Count(c.lost / c.interval) }

// Ticks is d in whole ticks, rounded up, and at least one.
func (c *Clock) Ticks(d time.Duration) Count { return Count(max(0, d-1)/c.interval) + 1 }

// After is the first tick that is at least d from now, and never the current one.
func (c *Clock) After(d time.Duration) Count { return c.now + c.Ticks(d) }
