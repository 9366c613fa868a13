package bench

import (
	"fmt"
	"regexp"
	"strings"
)

// BenchstatHeader is the configuration lines of Go's benchmark format.
func (r Result) BenchstatHeader() string {
	return fmt.Sprintf("goos: %s\ngoarch: %s\npkg: moonstone\ncpu: %s\nUnit x-realtime better=higher\n", r.Hardware.OS, r.Hardware.Arch, r.Hardware.CPU)
}

var breaksName = regexp.MustCompile(`[\s\pZ\pC/=]`)

// Benchstat is the result as a line of Go's benchmark format, in which an iteration is a tick.
func (r Result) Benchstat() string {
	var line strings.Builder
	fmt.Fprintf(&line, "BenchmarkMoonstone/scenario=%s/npcs=%d", breaksName.ReplaceAllString(r.Scenario, "_"), r.NPCs)
	if r.Players > 0 {
		fmt.Fprintf(&line, "/players=%d", r.Players)
	}
	if r.Budgets {
		line.WriteString("/budgets=on")
	}
	fmt.Fprintf(&line, "/workers=%d-%d\t%d", r.Workers, r.Hardware.Cores, r.Ticks)
	if r.Thinks > 0 {
		fmt.Fprintf(&line, "\t%.1f ns/think", r.NSPerThink)
	}
	if r.Bots != nil {
		fmt.Fprintf(&line, "\t%.0f p99-ns/ack", r.Bots.AckP99MS*1e6)
	}
	fmt.Fprintf(&line, "\t%.0f p50-ns/tick\t%.0f p99-ns/tick\t%.3f x-realtime\t%.0f B/npc\t%.0f B/tick\t%.2f allocs/tick\n",
		r.TickP50MS*1e6, r.TickP99MS*1e6, r.RealtimeFactor, r.HeapBytesPerNPC, r.AllocBytesPerTick, r.AllocsPerTick)
	return line.String()
}
