package tick

import (
	"context"
	"time"
)

// catchUpMax is the most lost time that is made up for. After a longer pause (a suspended machine,
// lasting overload) the world runs on from where it was instead of racing.
const catchUpMax = time.Second

// Loop calls step once per interval of real time until ctx ends. Late steps run back to back.
func Loop(ctx context.Context, interval time.Duration, step func()) {
	due := time.Now()
	for ctx.Err() == nil {
		step()
		due = due.Add(interval)
		if time.Since(due) > catchUpMax {
			due = time.Now()
		}
		time.Sleep(time.Until(due))
	}
}

// Phase is one named part of a tick.
type Phase struct {
	Name string
	Run  func()
	// Took is the real time of the latest run. It is for people to read: the world never depends on it.
	Took time.Duration
}

// RunPhases runs the phases in order and times each.
func RunPhases(phases []Phase) {
	began := time.Now()
	var before time.Duration
	for i := range phases {
		phases[i].Run()
		after := time.Since(began)
		phases[i].Took, before = after-before, after
	}
}
