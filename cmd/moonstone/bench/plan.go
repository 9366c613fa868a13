package bench

import (
	"cmp"
	"fmt"
)

// firstGuess is where a search for the largest population starts, unless it is given one.
const firstGuess = 1000

// Plan is a series of runs.
type Plan struct {
	Workloads []Options
	// Sweep, if set, is the populations at which each workload runs.
	Sweep []int
	// FindMax searches for each workload's largest population that holds real time in most of its repeats.
	FindMax bool
	// Count is how many times each run is made, at least 1.
	Count int
}

// Findings is what a plan measured.
type Findings struct {
	Runs       []Result   `json:"runs"`
	Capacities []Capacity `json:"capacities,omitempty"`
	// Unfinished is why the plan stopped early, if it did.
	Unfinished string `json:"unfinished,omitempty"`
}

// Repeats reports whether a workload may run more than once.
func (p Plan) Repeats() bool { return p.Sweep != nil || p.FindMax || p.Count > 1 }

// Single reports whether the plan is one run.
func (p Plan) Single() bool { return len(p.Workloads) == 1 && !p.Repeats() }

// Follow makes each run through a function, which is told which repeat it is, from 1. After an error
// it gives what was measured until then.
func (p Plan) Follow(run func(options Options, repeat int) (Result, error)) (f Findings, err error) {
	for _, options := range p.Workloads {
		if err = p.follow(options, run, &f); err != nil {
			f.Unfinished = err.Error()
			break
		}
	}
	return f, err
}

func (p Plan) follow(options Options, run func(Options, int) (Result, error), f *Findings) error {
	holds := func(npcs int) (bool, error) {
		options.NPCs = npcs
		held := 0
		for i := range p.Count {
			r, err := run(options, i+1)
			if err != nil {
				return false, err
			}
			if f.Runs = append(f.Runs, r); r.HoldsRealTime {
				held++
			}
			if p.FindMax && 2*r.Alive < r.NPCs {
				return false, fmt.Errorf("only %d of %d NPCs were alive on average, so a search would mean nothing: keep them alive, or use --sweep", r.Alive, r.NPCs)
			}
		}
		return 2*held > p.Count, nil
	}
	if p.FindMax {
		capacity, err := findMax(cmp.Or(options.NPCs, firstGuess), holds)
		if capacity != (Capacity{}) {
			capacity.Scenario = options.Name()
			f.Capacities = append(f.Capacities, capacity)
		}
		return err
	}
	populations := p.Sweep
	if populations == nil {
		populations = []int{options.Population()}
	}
	for _, npcs := range populations {
		if _, err := holds(npcs); err != nil {
			return err
		}
	}
	return nil
}
