package tests

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTheConsoleProfilesALiveShardByLine(t *testing.T) {
	w := reloadWorld(t)
	mustReload(w, map[string]string{"scripts/init.lua": "timer.every(0.5, function()\n  for _ = 1, 97000 do end\n  world.now()\nend)"})
	var replies []string
	enter := func(line string) {
		w.Commands.Type(t.Context(), line, func(reply string) { replies = append(replies, reply) })
		w.Tick()
	}
	want := func(patterns ...string) {
		t.Helper()
		for _, pattern := range patterns {
			if got := strings.Join(replies, "\n"); !regexp.MustCompile(pattern).MatchString(got) {
				t.Errorf("no %s in:\n%s", pattern, got)
			}
		}
		replies = nil
	}
	enter("scripts profile 0")
	want("from 1 to 600 seconds")
	enter("scripts profile 2")
	enter("scripts profile")
	want("Profiling the scripts for 2 s", "being taken already")
	w.Run(2 * time.Second)
	want(`% scripts/init.lua:2: \S+, 38\d{4} instructions`, `scripts/init.lua:3: .* in 4 API calls`)

	enter("scripts profile")
	w.Run(time.Second)
	mustReload(w, map[string]string{"scripts/init.lua": ""})
	want("ended early", "scripts/init.lua:2: ")
}
