package swarm

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// ackLimitMS is how soon a step should be answered, at the 99th percentile.
const ackLimitMS = 50

// Report is what a swarm did and met.
type Report struct {
	Bots int `json:"bots"`
	// Connected got into the world, and Dropped of those lost their connection. A bot that was still
	// waiting to log in when the swarm stopped is neither connected nor failed.
	Connected int `json:"connected"`
	Failed    int `json:"failed"`
	Dropped   int `json:"dropped"`
	// Causes counts the failed and the dropped by why.
	Causes  map[string]int `json:"causes,omitempty"`
	Seconds float64        `json:"seconds"`

	// Steps is every request to step or turn, with those that were refused or never answered.
	Steps      uint64 `json:"steps"`
	Refused    uint64 `json:"steps_refused"`
	Unanswered uint64 `json:"steps_unanswered"`
	// The time from sending a step to reading its answer, over all Steps.
	AckP50MS float64 `json:"ack_p50_ms"`
	AckP99MS float64 `json:"ack_p99_ms"`
	AckMaxMS float64 `json:"ack_max_ms"`
	// AckInTime is whether there were steps, and AckP99MS is within 50 ms.
	AckInTime bool `json:"ack_p99_within_50_ms"`

	Said        uint64 `json:"said"`
	MenusAsked  uint64 `json:"menus_asked"`
	MenusOpened uint64 `json:"menus_opened"`
	// The bytes of the game connections, as they crossed the wire.
	BytesSent     uint64 `json:"bytes_sent"`
	BytesReceived uint64 `json:"bytes_received"`
}

// String is the report as lines of text.
func (r Report) String() string {
	return fmt.Sprintf(`bots          %d of %d connected, %d failed, %d dropped, in %.1f s
%sbot steps     %d, with %d refused and %d unanswered
answered in   %.1f ms at the median, %.1f ms at the 99th percentile, %.1f ms at most
%sspeech        %d lines
menus         %d opened, of %d asked for
traffic       %.2f MB sent, %.2f MB received
`, r.Connected, r.Bots, r.Failed, r.Dropped, r.Seconds, r.causes(), r.Steps, r.Refused, r.Unanswered,
		r.AckP50MS, r.AckP99MS, r.AckMaxMS, r.verdict(), r.Said, r.MenusOpened, r.MenusAsked, float64(r.BytesSent)/1e6, float64(r.BytesReceived)/1e6)
}

func (r Report) verdict() string {
	switch {
	case r.Steps == 0:
		return ""
	case r.AckInTime:
		return fmt.Sprintf("in time       yes: the 99th percentile is within %d ms\n", ackLimitMS)
	}
	return fmt.Sprintf("in time       no: the 99th percentile is over %d ms\n", ackLimitMS)
}

func (r Report) causes() string {
	var lines strings.Builder
	for _, cause := range slices.Sorted(maps.Keys(r.Causes)) {
		fmt.Fprintf(&lines, "%12d  %s\n", r.Causes[cause], cause)
	}
	return lines.String()
}

// Err is nil unless a bot failed or was dropped.
func (r Report) Err() error {
	if r.Failed+r.Dropped == 0 {
		return nil
	}
	return fmt.Errorf("of %d bots, %d could not get in and %d were dropped:\n%s", r.Bots, r.Failed, r.Dropped, strings.TrimSuffix(r.causes(), "\n"))
}
