package bench

import (
	"math"

	"moonstone/net/bot/swarm"
)

// Result is what a run measured. Counts and times cover the ticks after the warm-up.
type Result struct {
	Scenario string `json:"scenario"`
	Seed     uint64 `json:"seed"`
	Workers  int    `json:"workers"`
	Seconds  int    `json:"seconds"`
	Budgets  bool   `json:"budgets"`
	NPCs     int    `json:"npcs"`
	// Alive is the mean number of living NPCs, which scripts and fights can take away from NPCs.
	Alive   int `json:"alive"`
	Players int `json:"players"`
	Awake   int `json:"awake"`
	Ticks   int `json:"ticks"`

	Thinks uint64 `json:"thinks"`
	// ThinksExpected is one for each living NPC in each think interval.
	ThinksExpected uint64 `json:"thinks_expected"`
	DeferredThinks uint64 `json:"deferred_thinks"`
	// SystemVisits is the visits that the scripts' ecs.system made, and DeferredVisits those that their budget put off.
	SystemVisits   uint64 `json:"system_visits"`
	DeferredVisits uint64 `json:"deferred_visits"`
	Steps          uint64 `json:"steps"`
	PlayerSteps    uint64 `json:"player_steps"`
	PathSearches   uint64 `json:"path_searches"`
	// QueuedSearchesMax is the most searches that waited at the end of a tick.
	QueuedSearchesMax int `json:"queued_searches_max"`
	// PathWorkPerTick is the mean, in the units of the setting of that name.
	PathWorkPerTick float64   `json:"path_work_per_tick"`
	Spawns          uint64    `json:"spawns,omitempty"`
	Deaths          uint64    `json:"deaths,omitempty"`
	Casts           uint64    `json:"casts,omitempty"`
	Fairness        *Fairness `json:"fairness,omitempty"`

	// NSPerThink is the time of all the ticks over the thinks, or 0 if there were none.
	NSPerThink float64 `json:"ns_per_think"`
	// NSPerNPCSecond is the cost of keeping one NPC awake for a second of the game.
	NSPerNPCSecond float64 `json:"ns_per_npc_second"`
	TickLengthMS   float64 `json:"tick_length_ms"`
	TickP50MS      float64 `json:"tick_p50_ms"`
	TickP90MS      float64 `json:"tick_p90_ms"`
	TickP99MS      float64 `json:"tick_p99_ms"`
	TickMaxMS      float64 `json:"tick_max_ms"`
	RealtimeFactor float64 `json:"realtime_factor"`
	// HoldsRealTime is whether the 99th percentile tick and the mean tick fit in a tick's length, with no think or visit put off or missing.
	HoldsRealTime bool         `json:"holds_real_time"`
	Systems       []SystemTime `json:"systems"`
	// TickMS is the time of each tick, in order.
	TickMS []float32 `json:"-"`

	AllocsPerTick     float64      `json:"allocs_per_tick"`
	AllocBytesPerTick float64      `json:"alloc_bytes_per_tick"`
	GCCycles          uint32       `json:"gc_cycles"`
	HeapBytesPerNPC   float64      `json:"heap_bytes_per_npc"`
	TerrainBytes      uint64       `json:"terrain_bytes"`
	Heap              []HeapSample `json:"heap,omitempty"`

	// Bots is set if the players were real clients. Their timing is not repeatable, so neither is WorldHash.
	Bots *swarm.Report `json:"bots,omitempty"`

	WorldHash string   `json:"world_hash"`
	Hardware  Hardware `json:"hardware"`
}

// SystemTime is what one phase of the tick took.
type SystemTime struct {
	Name   string  `json:"name"`
	MeanMS float64 `json:"mean_ms"`
	P99MS  float64 `json:"p99_ms"`
}

// Fairness is how evenly the NPCs that lived through a run were served.
type Fairness struct {
	ThinksLeast int `json:"thinks_least"`
	ThinksMost  int `json:"thinks_most"`
	// SearchWaitMaxMS is the longest that an NPC's search was queued, in simulated time. It counts those that still wait.
	SearchWaitMaxMS float64 `json:"search_wait_max_ms"`
}

// HeapSample is the live heap after a collection, terrain included.
type HeapSample struct {
	Second   float64 `json:"second"`
	Bytes    uint64  `json:"bytes"`
	Entities int     `json:"entities"`
}

// divideHeap shares out the live heap, as it was with no world, with only the terrain, and with so many NPCs too.
func (r *Result) divideHeap(empty, terrain, whole uint64, npcs int) {
	own := 4 * cap(r.TickMS) // is the result's, and not the world's
	r.TerrainBytes = terrain - min(empty, terrain)
	r.HeapBytesPerNPC = math.Round(ratio(max(0, float64(whole)-float64(terrain)-float64(own)), float64(npcs)))
}

// keptPopulation reports whether the NPCs that were measured were, within a tenth, as many as were asked for.
func (r Result) keptPopulation() bool { return 10*r.Alive >= 9*r.NPCs && 10*r.Alive <= 11*r.NPCs }
