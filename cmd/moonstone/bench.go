package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"moonstone/cmd/moonstone/bench"
)

type benchCommand struct {
	Scenario    []string `default:"wander" placeholder:"S" help:"The workloads, with commas between them, or all."`
	NPCs        *int     `name:"npcs" placeholder:"N" help:"How many NPCs there are, all awake (default: the scenario's own)."`
	Seed        uint64   `default:"1" placeholder:"K" help:"The seed of the terrain and of every random choice (default ${default})."`
	Workers     int      `placeholder:"W" help:"How many goroutines share the work (default one per core)."`
	Seconds     int      `default:"10" placeholder:"S" help:"The simulated seconds to measure (default ${default})."`
	Budgets     bool     `help:"Keep the shard's limits on the work of a tick."`
	JSON        bool     `name:"json" help:"Print the result as JSON."`
	CPUProfile  string   `name:"cpuprofile" placeholder:"F" help:"Write a CPU profile of the measured ticks."`
	HeapProfile string   `name:"heapprofile" placeholder:"F" help:"Write a profile of the heap after them."`
}

// Run prints the results to standard output.
func (c *benchCommand) Run(env *environment) error {
	if c.Seconds < 1 || c.Seconds > 86400 || c.Workers < 0 || c.Workers > 1024 {
		return errors.New("--seconds must be from 1 to 86400, and --workers from 0 to 1024")
	}
	options := bench.Options{Seed: c.Seed, Workers: c.Workers, Seconds: c.Seconds, Budgets: c.Budgets, Log: env.log}
	if c.NPCs != nil {
		if options.NPCs = *c.NPCs; options.NPCs < 1 {
			return bench.ErrPopulation
		}
	}
	for path, to := range map[*string]*io.Writer{&c.CPUProfile: &options.CPUProfile, &c.HeapProfile: &options.HeapProfile} {
		if *path != "" {
			file, err := os.Create(*path)
			if err != nil {
				return err
			}
			defer file.Close()
			*to = file
		}
	}
	if slices.Contains(c.Scenario, "all") {
		c.Scenario = bench.Scenarios()
	}
	for _, options.Scenario = range c.Scenario {
		r, err := bench.Run(env.ctx, options)
		if err != nil {
			return err
		}
		if c.JSON {
			encoder := json.NewEncoder(env.stdout)
			encoder.SetIndent("", "  ")
			err = encoder.Encode(r)
		} else {
			_, err = fmt.Fprintln(env.stdout, r.Text())
		}
		if err != nil {
			return err
		}
	}
	return nil
}
