package swarm

import (
	"strings"
	"testing"
	"time"
)

func TestStepsAreInTimeUntilOverOneInAHundredIsLate(t *testing.T) {
	var steps tally
	if steps.report(1).AckInTime {
		t.Error("no steps at all were in time")
	}
	for range 99 {
		steps.step(49*time.Millisecond, func(*Report) {})
	}
	for _, want := range []string{"yes", "no"} {
		steps.step(51*time.Millisecond, func(*Report) {})
		if r := steps.report(1); r.AckInTime != (want == "yes") || !strings.Contains(r.String(), "in time       "+want) {
			t.Errorf("want %s, from:\n%s", want, r)
		}
	}
}
