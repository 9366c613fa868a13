// Package bench runs a large population with no clients, as fast as it will go, and measures it.
package bench

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"moonstone/cmd/moonstone/shard"
)

//go:embed shard
var embedded embed.FS

// warmUp is the simulated time before measuring, in which the thinks spread over their interval.
const warmUp = 3 * time.Second

// Options says what to run.
type Options struct {
	Scenario string
	NPCs     int
	Seed     uint64
	Workers  int // 0: one per core
	Seconds  int // simulated, after the warm-up
	Log      zerolog.Logger
	// Progress, if set, is told after each tick how many of how many are done.
	Progress func(done, total int)
}

// Result is what a run measured. Counts and times cover the ticks after the warm-up.
type Result struct {
	Scenario string `json:"scenario"`
	Seed     uint64 `json:"seed"`
	Workers  int    `json:"workers"`
	Seconds  int    `json:"seconds"`
	NPCs     int    `json:"npcs"`
	Players  int    `json:"players"`
	Awake    int    `json:"awake"`

	Thinks         uint64 `json:"thinks"`
	DeferredThinks uint64 `json:"deferred_thinks"`
	Steps          uint64 `json:"steps"`
	PathSearches   uint64 `json:"path_searches"`

	NSPerThink     float64 `json:"ns_per_think"`
	TickP50MS      float64 `json:"tick_p50_ms"`
	TickP99MS      float64 `json:"tick_p99_ms"`
	RealtimeFactor float64 `json:"realtime_factor"`

	HeapBytesPerNPC float64 `json:"heap_bytes_per_npc"`
	TerrainBytes    uint64  `json:"terrain_bytes"`
	WorldHash       string  `json:"world_hash"`
}

// Run populates a world, warms it up and measures it.
func Run(ctx context.Context, options Options) (Result, error) {
	if options.Workers == 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	emptyHeap := liveHeap()
	world, err := newWorld(options)
	if err != nil {
		return Result{}, err
	}
	defer world.Close()
	crowd, err := newCrowd(world, options)
	if err != nil {
		return Result{}, err
	}
	crowd.bake()
	terrainHeap := liveHeap()
	crowd.populate()

	warm := int(world.Clock.Ticks(warmUp))
	took := make([]time.Duration, warm+int(world.Clock.Ticks(time.Duration(options.Seconds)*time.Second)))
	var before Result
	for i := range took {
		if err := ctx.Err(); err != nil {
			return Result{}, fmt.Errorf("the run was interrupted: %w", err)
		}
		if i == warm {
			before = counts(world)
		}
		began := time.Now()
		crowd.movePlayers()
		world.Tick()
		took[i] = time.Since(began)
		if options.Progress != nil {
			options.Progress(i+1, len(took))
		}
	}

	r := counts(world)
	r.Thinks, r.DeferredThinks = r.Thinks-before.Thinks, r.DeferredThinks-before.DeferredThinks
	r.Steps, r.PathSearches = r.Steps-before.Steps, r.PathSearches-before.PathSearches
	r.Scenario, r.Seed, r.Workers, r.Seconds = options.Scenario, options.Seed, options.Workers, options.Seconds
	r.NPCs, r.Players = options.NPCs, len(crowd.players)
	r.time(took[warm:])
	r.TerrainBytes = terrainHeap - min(emptyHeap, terrainHeap)
	r.HeapBytesPerNPC = math.Round(max(0, float64(liveHeap())-float64(terrainHeap)) / float64(options.NPCs))
	r.WorldHash = fmt.Sprintf("%016x", world.Hash())
	if failures := world.Scripts.Failures(); failures > 0 {
		return r, fmt.Errorf("%d calls of scripts failed, so the figures mean nothing: see the log", failures)
	}
	return r, nil
}

func newWorld(options Options) (*shard.Shard, error) {
	files, _ := fs.Sub(embedded, "shard") // fails only on a malformed name
	config, problems := shard.Read(files)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	set := &config.Settings
	set.World.Seed, set.World.Workers, set.World.AlwaysAwake = options.Seed, options.Workers, true
	// No think is put off and no search waits: the run shows the whole cost of the population.
	set.Ultima.NPCs.ThinksPerTick, set.Ultima.NPCs.PathWorkPerTick, set.Scripting.MaxInstructionsPerTick = math.MaxInt32, math.MaxInt32/2, math.MaxInt32
	config.Land, config.Log = shard.GeneratedLand(options.Seed), options.Log
	world := shard.New(config)
	if err := world.Begin(); err != nil {
		world.Close()
		return nil, err
	}
	return world, nil
}

// counts is the world's running totals.
func counts(world *shard.Shard) Result {
	thinks := world.Thinks.Stats()
	return Result{
		Awake: thinks.Awake, Thinks: thinks.Thinks, DeferredThinks: thinks.Deferred,
		Steps: world.Movement.Steps, PathSearches: world.Pathing.Stats().Searches,
	}
}

func (r *Result) time(ticks []time.Duration) {
	var total time.Duration
	for _, took := range ticks {
		total += took
	}
	slices.Sort(ticks)
	percentile := func(p int) float64 { return float64(ticks[(len(ticks)*p+99)/100-1]) / float64(time.Millisecond) }
	r.NSPerThink = float64(total) / float64(max(1, r.Thinks))
	r.TickP50MS, r.TickP99MS = percentile(50), percentile(99)
	r.RealtimeFactor = float64(r.Seconds) / total.Seconds()
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}
