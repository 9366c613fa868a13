package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"moonstone/cmd/moonstone/operator"
	"moonstone/engine/geo"
	"moonstone/engine/tick"
	"moonstone/net/bot/swarm"
)

const (
	usualBots, botsMax = 2000, 9000 // under the shard's limits on connections and new accounts
	botLoginsPerSecond = 400
	// botRoam keeps a bot in its town, or near its party.
	botRoam = 24
)

// hosted is the built-in shard as serve runs it, on loopback and in real time.
type hosted struct {
	world
	network *operator.Network
	options Options
}

// host is a run in real time, with bots for players. They are in this process, so they share its
// cores, and their allocations and their part of a profile are counted with the shard's.
func host(ctx context.Context, options Options) (r Result, err error) {
	emptyHeap := liveHeap()
	h := &hosted{options: options}
	defer h.close()
	if err := h.open(ctx); err != nil {
		return r, err
	}
	if err := h.fill(ctx); err != nil {
		return r, err
	}
	if err := h.play(ctx, *cmp.Or(options.Players, new(usualBots)), &r); err != nil {
		return r, err
	}
	r.Budgets, r.WorldHash = true, fmt.Sprintf("%016x", h.Hash())
	npcs, wholeHeap := h.npcs(), liveHeap()
	if err := profileHeap(options.HeapProfile); err != nil {
		return r, err
	}
	r.divideHeap(emptyHeap, h.terrainHeap(), wholeHeap, npcs)
	return r, nil
}

func (h *hosted) open(ctx context.Context) (err error) {
	config, err := shipped()
	if err != nil {
		return err
	}
	set := &config.Settings
	set.Server.Listen, set.Server.Web = "127.0.0.1:0", "127.0.0.1:0"
	// The logins are over before anything is measured, and at the usual cost they would take a minute.
	set.Network.PasswordMemoryKiB, set.Network.PasswordPasses = 8, 1
	scaleRegions(config.Catalog.Spawns, h.options.NPCs)
	config.Start = time.Now()
	if err := h.prepare(&config, h.options, true); err != nil {
		return err
	}
	if h.network, err = operator.Open(ctx, &config); err != nil {
		return err
	}
	return h.begin(config)
}

// close ends the network between the shard and its store.
func (h *hosted) close() {
	if h.Shard != nil {
		_ = h.Close() // the saved world is thrown away
	}
	if h.network != nil {
		h.network.Close()
	}
	h.world.close()
	*h = hosted{}
}

// terrainHeap closes the shard, and weighs the heap with only its terrain left. That was baked as
// the NPCs and the bots came to it, so it could not be weighed first.
func (h *hosted) terrainHeap() uint64 {
	var baked []any
	for number := range geo.Facet(geo.Facets) {
		facet := h.Space.Facet(number)
		baked = append(baked, facet.Terrain, facet.Grid, facet.Sight)
	}
	h.close()
	defer runtime.KeepAlive(baked)
	return liveHeap()
}

// play lets the bots in, and measures once they have settled.
func (h *hosted) play(ctx context.Context, count int, r *Result) error {
	places := newPlaces(h.Shard, h.options.Seed)
	h.network.Serve(h.Shard)
	bots := swarm.Start(ctx, swarm.Options{
		Address: h.network.Address(), Count: count, Prefix: "bot", Password: "bench",
		LoginsPerSecond: botLoginsPerSecond, Roam: botRoam, Seed: h.options.Seed,
	})
	defer bots.Stop()
	err := h.until(ctx, func() bool {
		h.tick()
		places.settleNewcomers()
		return closed(bots.Entered())
	})
	if err != nil {
		return err
	}
	places.settleNewcomers()
	if err := h.measure(ctx, bots, r); err != nil {
		return err
	}
	bots.Leave()
	err = h.until(ctx, func() bool { // the steps in flight are still answered
		h.tick()
		return closed(bots.Gone())
	})
	report := bots.Stop()
	r.Bots, r.Players, r.PlayerSteps = &report, report.Connected, report.Steps-report.Refused-report.Unanswered
	return errors.Join(err, report.Err())
}

func (h *hosted) measure(ctx context.Context, bots *swarm.Swarm, r *Result) (err error) {
	warm, ticks := int(h.Clock.Ticks(warmUp)), int(h.Clock.Ticks(time.Duration(h.options.Seconds)*time.Second))
	done := 0
	reached := func(goal int) bool {
		if done++; h.options.Progress != nil {
			h.options.Progress(done, warm+ticks)
		}
		return done == goal
	}
	if err := h.until(ctx, func() bool { h.tick(); return reached(warm) }); err != nil {
		return err
	}
	stop, err := h.options.profileTicks(h.Scripts)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, stop()) }()
	m, awakeTicks := newMeter(h.Shard, ticks, h.thinkInterval), 0
	m.start()
	bots.Restart()
	err = h.until(ctx, func() bool {
		m.tick(h.tick)
		awakeTicks += h.Thinks.Stats().Awake
		return reached(warm + ticks)
	})
	if err != nil {
		return err
	}
	m.owedTicks = awakeTicks // the sleepers are owed no think
	m.finish(r)
	return nil
}

func (h *hosted) tick() { h.network.Tick(h.Shard) }

// until calls step on the real clock, once a tick, until it reports that it is done.
func (h *hosted) until(ctx context.Context, step func() (done bool)) error {
	loop, end := context.WithCancel(ctx)
	defer end()
	tick.Loop(loop, h.Clock.Interval(), func() {
		if step() || h.failure != "" {
			end()
		}
	})
	return h.stopped(ctx)
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
