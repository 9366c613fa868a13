package operator

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"moonstone/engine/tick"
	"moonstone/internal/features/custom"
	"moonstone/lua/vm"
	"moonstone/shard"
	"moonstone/systems/dialog"
)

const (
	// stallAfter is how long the shard may go without a tick and still be healthy.
	stallAfter = 5 * time.Second
	// unsavedMax is how old the saved world may be in a healthy shard.
	unsavedMax = 30 * time.Second
	// overlongLineEvery is the least time between two log lines about overlong ticks.
	overlongLineEvery = 10 * time.Second
	// phasesLogged is how many of the longest phases such a line names.
	phasesLogged = 3
	// recentTicks is how many ticks' times are kept: enough to span two looks by the operator's view.
	recentTicks = 64
)

// figures is what the tick has told the monitor.
type figures struct {
	at       time.Time
	phases   []tick.Phase // with Took summed over all ticks
	scripts  []vm.Cost
	systems  []custom.SystemPace
	readings []float64 // as in worldReadings
	ticks    uint64
	recent   [recentTicks]time.Duration // a ring
	overlong uint64
	refused  [dialog.Causes]uint64
}

// monitor copies the figures out after each tick, so that a scrape never touches the world.
type monitor struct {
	world *shard.Shard
	log   zerolog.Logger
	ticks prometheus.Histogram

	quietUntil time.Time
	notLogged  int

	mu     sync.Mutex // held only to copy
	latest figures
}

func newMonitor(world *shard.Shard, log zerolog.Logger) *monitor {
	m := &monitor{world: world, log: log, ticks: prometheus.NewHistogram(prometheus.HistogramOpts{
		Namespace: namespace, Name: "tick_seconds", Help: "How long ticks take.",
		Buckets: []float64{.0005, .001, .0025, .005, .01, .015, .025, .05, .1, .25, 1},
	})}
	m.latest = figures{at: time.Now(), readings: make([]float64, len(worldReadings)), scripts: world.Scripts.Costs(nil)}
	for _, phase := range world.Phases() {
		m.latest.phases = append(m.latest.phases, tick.Phase{Name: phase.Name})
	}
	return m
}

func (m *monitor) observe() {
	f := &m.latest
	var took time.Duration
	m.mu.Lock()
	for i, phase := range m.world.Phases() {
		f.phases[i].Took += phase.Took
		took += phase.Took
	}
	for i, r := range worldReadings {
		f.readings[i] = r.read(m.world)
	}
	f.at, f.scripts = time.Now(), m.world.Scripts.Costs(f.scripts[:0])
	f.systems = custom.SystemPaces(m.world.Scripts.Host, f.systems[:0])
	f.refused = m.world.Dialogs.Refused()
	f.recent[f.ticks%recentTicks] = took
	f.ticks++
	overlong := took > m.world.Clock.Interval()
	if overlong {
		f.overlong++
	}
	m.mu.Unlock()
	m.ticks.Observe(took.Seconds())
	if overlong {
		m.logOverlong(took)
	}
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func (m *monitor) logOverlong(took time.Duration) {
	f := &m.latest
	if f.at.Before(m.quietUntil) {
		m.notLogged++
		return
	}
	phases := slices.SortedFunc(slices.Values(m.world.Phases()), func(a, b tick.Phase) int { return cmp.Compare(b.Took, a.Took) })
	longest := zerolog.Dict()
	for _, phase := range phases[:phasesLogged] {
		longest.Float64(phase.Name, milliseconds(phase.Took))
	}
	line := m.log.Warn().Float64("took_ms", milliseconds(took)).Dict("systems_ms", longest)
	var costliest vm.Cost
	for _, script := range f.scripts {
		if script.Lap > costliest.Lap {
			costliest = script
		}
	}
	if costliest.Lap > 0 {
		line.Str("script", costliest.Script).Float64("script_ms", milliseconds(min(costliest.Lap, took)))
	}
	if m.notLogged > 0 {
		line.Int("others_not_logged", m.notLogged)
	}
	line.Msgf("a tick took longer than its %v", m.world.Clock.Interval())
	m.quietUntil, m.notLogged = f.at.Add(overlongLineEvery), 0
}

// snapshot may be called from any goroutine.
func (m *monitor) snapshot() figures {
	m.mu.Lock()
	defer m.mu.Unlock()
	f := m.latest
	f.phases, f.scripts, f.readings = slices.Clone(f.phases), slices.Clone(f.scripts), slices.Clone(f.readings)
	f.systems = slices.Clone(f.systems)
	return f
}

// health may be called from any goroutine.
func (m *monitor) health() error {
	if since := time.Since(m.snapshot().at); since > stallAfter {
		return fmt.Errorf("the world has not ticked for %v", since.Round(time.Second))
	}
	// The cause names a path, so it stays in the log.
	if saving := m.world.Saver.Status(); saving.LastError != nil || time.Since(saving.LastGood) > unsavedMax {
		return errors.New("the world is not being saved: see the log")
	}
	return nil
}
