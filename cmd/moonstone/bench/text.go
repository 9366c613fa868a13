package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// busiestShown is how many systems the text names.
const busiestShown = 5

// Text is the result for a person to read.
func (r Result) Text() string {
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-13s %s\n", label, fmt.Sprintf(format, args...))
	}
	fmt.Fprintf(&text, "%s: %d NPCs (%d awake) and %d players, for %d simulated seconds on %d workers\n",
		r.Scenario, r.NPCs, r.Awake, r.Players, r.Seconds, r.Workers)
	if !r.keptPopulation() {
		line("population", "%d on average, not the %d that the run began with", r.Alive, r.NPCs)
	}
	verdict := "does not hold"
	if r.HoldsRealTime {
		verdict = "holds"
	}
	line("speed", "%.1f times real time; it %s a tick of %g ms", r.RealtimeFactor, verdict, r.TickLengthMS)
	line("tick", "p50 %.2f ms, p90 %.2f ms, p99 %.2f ms, longest %.2f ms", r.TickP50MS, r.TickP90MS, r.TickP99MS, r.TickMaxMS)
	for i, s := range r.Busiest()[:min(busiestShown, len(r.Systems))] {
		if i == 0 || s.MeanMS >= 0.005 {
			line("  "+s.Name, "%.2f ms a tick, p99 %.2f ms", s.MeanMS, s.P99MS)
		}
	}
	line("thinks", "%d of %d expected; %d deferred", r.Thinks, r.ThinksExpected, r.DeferredThinks)
	if r.Thinks > 0 {
		line("cost", "%.0f ns a think, and %.0f ns an NPC for each second", r.NSPerThink, r.NSPerNPCSecond)
	}
	if owed := r.SystemVisits + r.DeferredVisits; owed > 0 {
		line("ecs.system", "%d of %d visits (%d%%); %d deferred", r.SystemVisits, owed, 100*r.SystemVisits/owed, r.DeferredVisits)
	}
	line("steps", "%d, and %d of players", r.Steps, r.PlayerSteps)
	line("searches", "%d, at %.0f units of work a tick; at most %d queued", r.PathSearches, r.PathWorkPerTick, r.QueuedSearchesMax)
	if f := r.Fairness; f != nil {
		line("fairness", "each NPC got %d to %d thinks, and waited at most %.0f ms for a search", f.ThinksLeast, f.ThinksMost, f.SearchWaitMaxMS)
	}
	if r.Spawns+r.Deaths > 0 {
		line("lives", "%d spawned and %d died", r.Spawns, r.Deaths)
	}
	if r.Casts > 0 {
		line("spells", "%d took effect", r.Casts)
	}
	line("garbage", "%.1f allocations and %.0f bytes a tick; %d collections", r.AllocsPerTick, r.AllocBytesPerTick, r.GCCycles)
	line("memory", "%.0f bytes an NPC, and %.1f MB of terrain", r.HeapBytesPerNPC, float64(r.TerrainBytes)/1e6)
	if last := len(r.Heap) - 1; last > 0 {
		for _, i := range slices.Compact([]int{0, last / 4, last / 2, last * 3 / 4, last}) {
			line(fmt.Sprintf("  at %.0f s", r.Heap[i].Second), "%.1f MB live, %d entities", float64(r.Heap[i].Bytes)/1e6, r.Heap[i].Entities)
		}
	}
	if r.Bots != nil {
		text.WriteString(r.Bots.String())
		r.WorldHash += " (not repeatable: real clients drove the run)"
	}
	line("world hash", "%s", r.WorldHash)
	line("hardware", "%s", r.Hardware)
	return text.String()
}

const rowFormat = "%-14s %9v %8v %9v %9v %9v %9v %9v %9v  %s\n"

// RowHeader is the hardware, and the names of Row's columns.
func (r Result) RowHeader() string {
	return fmt.Sprintf("%d workers on %s\n"+rowFormat, r.Workers, r.Hardware,
		"scenario", "NPCs", "players", "ns/think", "p50 ms", "p99 ms", "max ms", "deferred", "B/NPC", "holds")
}

// Row is the result as one line of a table.
func (r Result) Row() string {
	cost, holds := "-", yesOrNo(r.HoldsRealTime)
	if r.Thinks > 0 {
		cost = fmt.Sprintf("%.0f", r.NSPerThink)
	}
	if r.Bots != nil {
		holds += fmt.Sprintf("; steps in time: %s, p99 %.1f ms", yesOrNo(r.Bots.AckInTime), r.Bots.AckP99MS)
	}
	if r.DeferredVisits > 0 {
		holds += fmt.Sprintf(", with %d visits of systems deferred", r.DeferredVisits)
	}
	if !r.keptPopulation() {
		holds += fmt.Sprintf(", with %d alive", r.Alive)
	}
	ms := func(value float64) string { return fmt.Sprintf("%.2f", value) }
	return fmt.Sprintf(rowFormat, r.Scenario, r.NPCs, r.Players, cost, ms(r.TickP50MS), ms(r.TickP99MS), ms(r.TickMaxMS),
		r.DeferredThinks, int(r.HeapBytesPerNPC), holds)
}

func yesOrNo(is bool) string {
	if is {
		return "yes"
	}
	return "no"
}

// Busiest is the systems, from the one that took longest.
func (r Result) Busiest() []SystemTime {
	return slices.SortedStableFunc(slices.Values(r.Systems), func(a, b SystemTime) int { return cmp.Compare(b.MeanMS, a.MeanMS) })
}
