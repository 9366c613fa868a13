package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"

	"moonstone/cmd/moonstone/bench"
)

// benchPlayersMax is as many players as a shard has connections by default.
const benchPlayersMax = 10_000

type benchCommand struct {
	Scenario []string `group:"Workload" placeholder:"S" help:"Built-in workloads, with commas between them, or all: mix, native, wander (the default), hunt, siege, siege-walled, churn, battle, shard."`
	Dir      string   `group:"Workload" placeholder:"D" help:"Your own shard folder. The NPCs are what its spawn regions would make, unless one of the next two says."`
	Template string   `group:"Workload" placeholder:"ID" help:"The mobile template of every NPC."`
	Script   string   `group:"Workload" placeholder:"FILE" help:"A Lua file to be the script of every NPC."`
	Players  *int     `group:"Workload" aliases:"bots" placeholder:"N" help:"How many players walk among them; also --bots (default: the scenario's own, or none)."`
	Budgets  bool     `group:"Workload" help:"Keep the shard's limits on the work of a tick, to see it past capacity."`

	NPCs    *int   `group:"Runs" name:"npcs" placeholder:"N" help:"How many NPCs there are (default: the scenario's own)."`
	Sweep   string `group:"Runs" placeholder:"RANGE" help:"Run each of several populations: 1000..100000 in steps of 1, 2, 5, or a list such as 500,4000."`
	FindMax bool   `group:"Runs" help:"Search for the largest population that holds real time."`
	Count   int    `group:"Runs" default:"1" placeholder:"N" help:"How many times to make each run (default ${default})."`
	Seconds int    `group:"Runs" default:"10" placeholder:"S" help:"The seconds of the game to measure (default ${default})."`
	Seed    uint64 `group:"Runs" default:"1" placeholder:"K" help:"The seed of the terrain and of every random choice (default ${default})."`
	Workers int    `group:"Runs" placeholder:"W" help:"How many goroutines share the work (default one per core)."`

	Output benchOutput `embed:"" group:"Output"`
}

// Run prints results to standard output, and shows progress if standard error is a terminal.
// Whatever stops a series, what it has measured is still written.
func (c *benchCommand) Run(env *environment, parsed *kong.Context) error {
	plan, err := c.plan(env)
	if err != nil {
		return err
	}
	out := &c.Output
	if err := out.prepare(env.stdout, plan); err != nil {
		return err
	}
	findings, err := plan.Follow(func(options bench.Options, repeat int) (bench.Result, error) {
		var cpu, heap, lua bytes.Buffer
		if out.CPUProfile != "" {
			options.CPUProfile = &cpu
		}
		if out.HeapProfile != "" {
			options.HeapProfile = &heap
		}
		if out.LuaProfile != "" {
			options.LuaProfile = &lua
		}
		r, err := runWithProgress(env, options)
		if err != nil {
			return r, err
		}
		return r, errors.Join(out.print(r), out.saveProfile(out.CPUProfile, options, repeat, &cpu),
			out.saveProfile(out.HeapProfile, options, repeat, &heap), out.saveProfile(out.LuaProfile, options, repeat, &lua))
	})
	return errors.Join(err, out.finish(env.stderr, "moonstone "+strings.Join(parsed.Args, " "), findings))
}

func (c *benchCommand) plan(env *environment) (plan bench.Plan, err error) {
	own := bench.Own{Dir: c.Dir, Template: c.Template, Script: c.Script}
	switch {
	case c.Seconds < 1 || c.Seconds > 86400 || c.Workers < 0 || c.Workers > 1024:
		return plan, errors.New("--seconds must be from 1 to 86400, and --workers from 0 to 1024")
	case c.Count < 1 || c.Count > 1000:
		return plan, errors.New("--count must be from 1 to 1000")
	case c.Players != nil && (*c.Players < 0 || *c.Players > benchPlayersMax):
		return plan, fmt.Errorf("--players must be from 0 to %d", benchPlayersMax)
	case c.NPCs != nil && *c.NPCs < 1:
		return plan, bench.ErrPopulation
	case c.Sweep != "" && (c.NPCs != nil || c.FindMax):
		return plan, errors.New("--sweep gives the populations itself: leave out --npcs and --find-max")
	case own != bench.Own{} && len(c.Scenario) > 0:
		return plan, errors.New("--scenario is a built-in workload: leave it out to run --dir, --template or --script")
	}
	plan = bench.Plan{FindMax: c.FindMax, Count: c.Count}
	if c.Sweep != "" {
		if plan.Sweep, err = bench.ParseSweep(c.Sweep); err != nil {
			return plan, err
		}
	}
	options := bench.Options{
		NPCs: *cmp.Or(c.NPCs, new(int)), Players: c.Players, Seed: c.Seed, Workers: c.Workers, Seconds: c.Seconds, Budgets: c.Budgets, Log: env.log,
	}
	if own != (bench.Own{}) {
		options.Own = &own
	}
	for _, options.Scenario = range c.scenarios() {
		if err := options.Check(); err != nil {
			return plan, err
		}
		plan.Workloads = append(plan.Workloads, options)
	}
	return plan, nil
}

// scenarios is those that were asked for, each once.
func (c *benchCommand) scenarios() (names []string) {
	for _, name := range c.Scenario {
		asked := []string{strings.ToLower(strings.TrimSpace(name))}
		if asked[0] == "all" {
			asked = bench.Scenarios()
		}
		for _, name := range asked {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if names == nil {
		return []string{"wander"}
	}
	return names
}

func runWithProgress(env *environment, options bench.Options) (bench.Result, error) {
	if isTerminal(env.stderr) {
		bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(env.stderr), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionSetDescription(fmt.Sprintf("%s, %d NPCs", options.Name(), options.Population())),
			progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true))
		defer bar.Finish()                                                           //nolint:errcheck // as below
		options.Progress = func(done, total int) { _ = bar.Set(100 * done / total) } // a bar that cannot be drawn is no reason to stop
	}
	return bench.Run(env.ctx, options)
}
