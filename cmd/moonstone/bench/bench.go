// Package bench runs a large population as fast as it will go, and measures it.
package bench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/rs/zerolog"
)

const (
	// warmUp is the simulated time before measuring, in which the thinks spread over their interval.
	warmUp = 3 * time.Second
	// longRun is the simulated seconds from which the heap is sampled in any scenario.
	longRun = 300
	// heapSamples is how many times the heap is sampled after the start, at most.
	heapSamples = 60
)

// Options says what to run.
type Options struct {
	Scenario string
	// Own, if set, runs in place of a scenario.
	Own *Own
	// NPCs is the population. 0 is the scenario's usual one.
	NPCs int
	// Players, if set, is how many players walk about, in place of the scenario's usual number.
	Players *int
	Seed    uint64
	Workers int // 0: one per core
	Seconds int // simulated, after the warm-up
	// Budgets keeps the shard's limits on the work of a tick, which are otherwise lifted.
	Budgets bool
	// CPUProfile, if set, takes a profile of the measured ticks, and HeapProfile one of the heap after them.
	CPUProfile, HeapProfile io.Writer
	// LuaProfile, if set, takes a profile of the measured ticks by script line, as text.
	LuaProfile io.Writer
	Log        zerolog.Logger
	// Progress, if set, is told now and then how many ticks of how many are done.
	Progress func(done, total int)
}

// Check reports what is wrong with the scenario's name, the population or the bots, without running anything.
func (o Options) Check() error {
	if o.NPCs < 0 || o.NPCs > NPCsMax() {
		return ErrPopulation
	}
	s, err := o.scenario()
	if s.run != nil && o.Players != nil && (*o.Players < 1 || *o.Players > botsMax) {
		return fmt.Errorf("--bots must be from 1 to %d in the scenario %s", botsMax, s.name)
	}
	return err
}

// Name is what results call the workload.
func (o Options) Name() string {
	s, _ := o.scenario()
	return s.name
}

// Population is how many NPCs a run will have.
func (o Options) Population() int {
	s, _ := o.scenario()
	return cmp.Or(o.NPCs, s.npcs)
}

// Run populates a world, warms it up and measures it.
func Run(ctx context.Context, options Options) (Result, error) {
	if err := options.Check(); err != nil {
		return Result{}, err
	}
	s, _ := options.scenario()
	options.Scenario, options.NPCs, options.Workers = s.name, options.Population(), cmp.Or(options.Workers, runtime.GOMAXPROCS(0))
	run := s.run
	if run == nil {
		run = s.simulate
	}
	r, err := run(ctx, options)
	r.Scenario, r.Seed, r.Workers, r.Seconds, r.Budgets = s.name, options.Seed, options.Workers, options.Seconds, options.Budgets || r.Budgets
	r.NPCs, r.Hardware = options.NPCs, thisMachine()
	return r, err
}

// simulate is a run on the simulated clock, with no clients.
func (s scenario) simulate(ctx context.Context, options Options) (r Result, err error) {
	emptyHeap := liveHeap()
	world, err := s.newWorld(options)
	if err != nil {
		return r, err
	}
	defer world.close()
	crowd, err := newCrowd(world.Shard, s, options)
	if err != nil {
		return r, err
	}
	crowd.bake(s.findsPaths)
	terrainHeap := liveHeap()
	if err := s.setUp(crowd); err != nil {
		return r, err
	}
	if err := s.measure(ctx, options, world, crowd, &r); err != nil {
		return r, err
	}
	r.divideHeap(emptyHeap, terrainHeap, liveHeap(), world.npcs())
	if err := profileHeap(options.HeapProfile); err != nil {
		return r, err
	}
	r.WorldHash = fmt.Sprintf("%016x", world.Hash())
	return r, nil
}

// measure runs the warm-up and then the measured ticks.
func (s scenario) measure(ctx context.Context, options Options, world *world, crowd *crowd, r *Result) (err error) {
	second := int(world.Clock.Ticks(time.Second))
	warm, ticks := int(world.Clock.Ticks(warmUp)), int(world.Clock.Ticks(time.Duration(options.Seconds)*time.Second))
	done := 0
	progress := func() {
		if options.Progress != nil {
			options.Progress(done, warm+ticks)
		}
	}
	step := func() {
		s.beforeTick(crowd)
		world.Tick()
		done++
	}
	for done < warm {
		step()
		progress()
		if err := world.stopped(ctx); err != nil {
			return err
		}
	}

	m := newMeter(world.Shard, ticks, world.thinkInterval)
	var turns *turns
	if options.Budgets || s.pathBudget {
		turns = newTurns(world.Shard)
	}
	sampleEvery := 0
	if s.samples || options.Seconds >= longRun {
		sampleEvery = max(second, (ticks+heapSamples-1)/heapSamples)
		m.sampleHeap()
	}
	crowd.counts = crowdCounts{}
	stop, err := options.profileTicks(world.Scripts)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, stop()) }()
	m.start()
	for i := 1; i <= ticks; i++ {
		m.tick(step)
		if turns != nil {
			turns.afterTick()
		}
		if err := world.stopped(ctx); err != nil {
			return err
		}
		if i%second == 0 {
			m.unmeasured(progress)
		}
		if sampleEvery > 0 && (i%sampleEvery == 0 || i == ticks) {
			m.unmeasured(m.sampleHeap)
		}
	}
	m.finish(r)
	if turns != nil {
		r.Fairness = turns.fairness()
	}
	r.Players, r.PlayerSteps, r.Spawns, r.Deaths = len(crowd.players), crowd.counts.playerSteps, crowd.counts.spawns, crowd.counts.deaths
	r.Casts = crowd.counts.casts
	return nil
}
