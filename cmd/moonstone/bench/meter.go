package bench

import (
	"math"
	"runtime"
	"slices"
	"time"

	"moonstone/engine/ecs"
	"moonstone/internal/features/custom"
	"moonstone/shard"
	"moonstone/systems/pathing"
	"moonstone/systems/think"
)

// meter measures a world's ticks. Between start and finish it allocates nothing, except aside.
type meter struct {
	world         *shard.Shard
	thinkInterval time.Duration
	npcs          *ecs.Query

	total     time.Duration
	ticks     []float32
	phases    []histogram // one more than the world has, for the rest of the tick
	npcTicks  int         // the living NPCs, summed over the ticks
	owedTicks int         // the same for those that are owed thinks
	queuedMax int
	heap      []HeapSample

	thinks think.Stats // these four as they were at the start
	visits custom.SystemPace
	paths  pathing.Stats
	steps  uint64

	memory, resumed runtime.MemStats
	allocs, bytes   uint64
	cycles          uint32
}

func newMeter(world *shard.Shard, ticks int, thinkInterval time.Duration) *meter {
	return &meter{
		world: world, thinkInterval: thinkInterval, npcs: world.Store.World.Query(world.Store.Mind),
		ticks: make([]float32, 0, ticks), phases: make([]histogram, len(world.Phases())+1),
	}
}

func (m *meter) start() {
	m.thinks, m.paths, m.steps = m.world.Thinks.Stats(), m.world.Pathing.Stats(), m.world.Movement.Steps
	m.visits = m.systemVisits()
	m.npcs.Count() // a query allocates when first used
	runtime.ReadMemStats(&m.resumed)
}

// systemVisits sums the scripts' systems.
func (m *meter) systemVisits() (sum custom.SystemPace) {
	for _, pace := range custom.SystemPaces(m.world.Scripts.Host, nil) {
		sum.Visits, sum.Deferred = sum.Visits+pace.Visits, sum.Deferred+pace.Deferred
	}
	return sum
}

// tick times a function that runs one tick of the world.
func (m *meter) tick(step func()) {
	began := time.Now()
	step()
	took := time.Since(began)
	m.total += took
	m.ticks = append(m.ticks, float32(milliseconds(took)))
	for i, phase := range m.world.Phases() {
		m.phases[i].add(phase.Took)
		took -= phase.Took
	}
	m.phases[len(m.phases)-1].add(took)
	alive := m.npcs.Count()
	m.npcTicks, m.owedTicks = m.npcTicks+alive, m.owedTicks+alive
	m.queuedMax = max(m.queuedMax, m.world.Pathing.Stats().Queued)
}

// unmeasured runs work whose allocations and collections are not the world's.
func (m *meter) unmeasured(work func()) {
	m.countMemory()
	work()
	runtime.ReadMemStats(&m.resumed)
}

func (m *meter) countMemory() {
	runtime.ReadMemStats(&m.memory)
	m.allocs += m.memory.Mallocs - m.resumed.Mallocs
	m.bytes += m.memory.TotalAlloc - m.resumed.TotalAlloc
	m.cycles += m.memory.NumGC - m.resumed.NumGC
}

func (m *meter) elapsed() time.Duration {
	return time.Duration(len(m.ticks)) * m.world.Clock.Interval()
}

func (m *meter) sampleHeap() {
	m.heap = append(m.heap, HeapSample{Second: m.elapsed().Seconds(), Bytes: liveHeap(), Entities: m.world.Store.World.Len()})
}

// finish fills in all that was measured, of at least one tick.
func (m *meter) finish(r *Result) {
	m.countMemory()
	ticks, length := float64(len(m.ticks)), m.world.Clock.Interval()
	r.AllocsPerTick, r.AllocBytesPerTick, r.GCCycles, r.Heap = float64(m.allocs)/ticks, float64(m.bytes)/ticks, m.cycles, m.heap

	thinks, paths := m.world.Thinks.Stats(), m.world.Pathing.Stats()
	r.Awake, r.Thinks, r.DeferredThinks = thinks.Awake, thinks.Thinks-m.thinks.Thinks, thinks.Deferred-m.thinks.Deferred
	interval := int(m.world.Clock.Ticks(m.thinkInterval))
	r.Alive, r.ThinksExpected = int(math.Round(float64(m.npcTicks)/ticks)), uint64(m.owedTicks/interval)
	visits := m.systemVisits()
	r.SystemVisits, r.DeferredVisits = visits.Visits-m.visits.Visits, visits.Deferred-m.visits.Deferred
	r.Steps, r.PathSearches = m.world.Movement.Steps-m.steps, paths.Searches-m.paths.Searches
	r.QueuedSearchesMax, r.PathWorkPerTick = m.queuedMax, float64(paths.Work-m.paths.Work)/ticks

	sorted := slices.Sorted(slices.Values(m.ticks))
	percentile := func(p int) float64 { return math.Round(float64(sorted[rank(len(sorted), p)-1])*1e6) / 1e6 }
	r.Ticks, r.TickMS, r.TickLengthMS = len(m.ticks), m.ticks, milliseconds(length)
	r.TickP50MS, r.TickP90MS, r.TickP99MS, r.TickMaxMS = percentile(50), percentile(90), percentile(99), percentile(100)
	r.RealtimeFactor = ratio(m.elapsed().Seconds(), m.total.Seconds())
	r.NSPerThink = ratio(float64(m.total), float64(r.Thinks))
	r.NSPerNPCSecond = ratio(float64(m.total), float64(m.owedTicks)*length.Seconds())
	// Only whole intervals are sure to hold a think of each NPC, and NPCs that die lose a few.
	owed := 0.99 * float64(r.ThinksExpected) * float64(r.Ticks-r.Ticks%interval) / ticks
	// A few very long ticks can hide above the 99th percentile, and still lose more time than the rest make up.
	r.HoldsRealTime = r.TickP99MS <= r.TickLengthMS && m.total <= m.elapsed() && r.DeferredThinks+r.DeferredVisits == 0 && float64(r.Thinks) >= owed

	for i := range m.phases {
		name := "scenario"
		if i < len(m.world.Phases()) {
			name = m.world.Phases()[i].Name
		}
		h := &m.phases[i]
		r.Systems = append(r.Systems, SystemTime{Name: name, MeanMS: milliseconds(h.sum) / ticks, P99MS: milliseconds(h.percentile(99))})
	}
}

// rank is the place, from 1, of a percentile among so many sorted values.
func rank(count, percent int) int { return (count*percent + 99) / 100 }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// ratio is 0 where there is nothing to divide by.
func ratio(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return a / b
}

// bucketsPerDoubling makes a histogram's percentiles at most about 2% too high.
const bucketsPerDoubling = 32

// histogram counts durations in fixed memory.
type histogram struct {
	buckets      [40 * bucketsPerDoubling]uint32
	count        int
	sum, longest time.Duration
}

func (h *histogram) add(d time.Duration) {
	h.buckets[min(len(h.buckets)-1, int(math.Log2(float64(max(1, d)))*bucketsPerDoubling))]++
	h.count, h.sum, h.longest = h.count+1, h.sum+d, max(h.longest, d)
}

func (h *histogram) percentile(percent int) time.Duration {
	left := rank(h.count, percent)
	for i, count := range h.buckets {
		if left -= int(count); left <= 0 {
			return min(h.longest, time.Duration(math.Exp2(float64(i+1)/bucketsPerDoubling)))
		}
	}
	return h.longest
}
