package tick

import (
	"testing"
	"time"
)

func TestTheCalendarMakesUpForLostTicksButIgnoresJitter(t *testing.T) {
	start := time.Unix(100, 0)
	clock := NewClock(start, time.Second)
	if clock.KeepTo(start.Add(time.Second)); !clock.Time().Equal(start) {
		t.Errorf("a late tick moved the calendar to %v", clock.Time())
	}
	if clock.KeepTo(start.Add(time.Hour)); !clock.Time().Equal(start.Add(time.Hour)) || clock.Now() != 0 {
		t.Errorf("after an hour's pause it is %v, at tick %d", clock.Time(), clock.Now())
	}
}
