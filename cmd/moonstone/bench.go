package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"moonstone/cmd/moonstone/bench"
)

type benchCommand struct {
	Scenario string `enum:"wander,hunt,native" default:"wander" help:"What the NPCs do: ${enum}."`
	NPCs     int    `name:"npcs" default:"100000" placeholder:"N" help:"How many NPCs there are, all awake (default ${default})."`
	Seed     uint64 `default:"1" placeholder:"K" help:"The seed of the terrain and of every random choice (default ${default})."`
	Workers  int    `placeholder:"W" help:"How many goroutines share the work (default one per core)."`
	Seconds  int    `default:"10" placeholder:"S" help:"The simulated seconds to measure (default ${default})."`
	JSON     bool   `name:"json" help:"Print the result as JSON."`
}

// Run prints the result to standard output, and shows progress if standard error is a terminal.
func (c *benchCommand) Run(env *environment) error {
	if c.Seconds < 1 || c.Seconds > 86400 || c.Workers < 0 || c.Workers > 1024 {
		return errors.New("--seconds must be from 1 to 86400, and --workers from 0 to 1024")
	}
	options := bench.Options{Scenario: c.Scenario, NPCs: c.NPCs, Seed: c.Seed, Workers: c.Workers, Seconds: c.Seconds, Log: env.log}
	if isTerminal(env.stderr) {
		bar := progressbar.NewOptions(1, progressbar.OptionSetWriter(env.stderr), progressbar.OptionSetDescription(c.Scenario),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
		options.Progress = func(done, total int) {
			if done == 1 {
				bar.ChangeMax(total)
			}
			_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
		}
	}
	r, err := bench.Run(env.ctx, options)
	if err != nil {
		return err
	}
	if c.JSON {
		encoder := json.NewEncoder(env.stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	}
	_, err = fmt.Fprintf(env.stdout, `%s: %d NPCs (%d awake) and %d players, for %d simulated seconds on %d workers
speed       %.1f times real time
tick        %.2f ms at the median, %.2f ms at the 99th percentile
thinks      %d, at %.0f ns each; %d deferred
steps       %d, with %d path searches
memory      %.0f bytes an NPC, and %.1f MB of terrain
world hash  %s
`, r.Scenario, r.NPCs, r.Awake, r.Players, r.Seconds, r.Workers, r.RealtimeFactor, r.TickP50MS, r.TickP99MS,
		r.Thinks, r.NSPerThink, r.DeferredThinks, r.Steps, r.PathSearches, r.HeapBytesPerNPC, float64(r.TerrainBytes)/1e6, r.WorldHash)
	return err
}
