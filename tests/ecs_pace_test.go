package tests

import (
	"strings"
	"testing"
	"time"

	"moonstone/internal/features/custom"
)

// Each visit costs about 1,000 instructions, and 400 goats a second are 10 a tick.
const heavySystem = `
	ecs.system { with = "counter", every = 1, run = function(serial)
		for _ = 1, 940 do end
		if serial == 7 then gaps[#gaps + 1] = ecs.elapsed() end
	end }
	gaps = {}`

func TestASystemThatFallsBehindIsCountedAndWarnedOfAndKnowsTheTime(t *testing.T) {
	t.Parallel()
	w, _ := ecsHerd(t, heavySystem, 400, 1900)
	w.Run(16 * time.Second)
	paces := custom.SystemPaces(w.Scripts.Host, nil)
	if len(paces) != 1 || paces[0].Name != "scripts/init.lua:4" || 100*paces[0].Visits/(paces[0].Visits+paces[0].Deferred) != 20 {
		t.Errorf("at 2 visits a tick, the pace is %+v", paces)
	}
	if warnings := warningsSince(w, 0); len(warnings) != 1 || !strings.Contains(warnings[0], "scripts/init.lua:4: the system makes 20% of its visits to 400 entities") {
		t.Errorf("the warnings are %q", warnings)
	}
	w.Expect("1 5 5", "table.unpack(gaps, 1, 3)")
}

func TestASystemThatKeepsUpDefersNothing(t *testing.T) {
	t.Parallel()
	for _, size := range []int{7, 41, 400} {
		w, _ := ecsHerd(t, heavySystem, size, 1_000_000)
		w.Run(4*time.Second - w.Clock.Interval())
		if pace := custom.SystemPaces(w.Scripts.Host, nil)[0]; pace.Visits != uint64(3*size) || pace.Deferred != 0 || len(warningsSince(w, 0)) > 0 {
			t.Errorf("of %d: %+v\n%s", size, pace, w.Log())
		}
		w.Expect("1 1 1", "table.unpack(gaps)")
		w.Expect("false test.lua:1: ecs.elapsed is for the run function of an ecs.system", "pcall(ecs.elapsed)")
	}
}

func TestMetricsCountTheVisitsOfEachSystem(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords+"\n[scripting]\nmax_instructions_per_tick = 10000\n", map[string]string{
		"scripts/init.lua": `ecs.system { with = "item", every = 0.01, run = function() for _ = 1, 20000 do end end }
			for x = 1, 4 do item.create("door", 0, 100 + x, 110, 0) end`,
	})
	h.until("deferred visits", func() bool {
		return h.metric(`moonstone_ecs_visits_total{system="scripts/init.lua:1"}`) > 0 && h.metric(`moonstone_ecs_visits_deferred_total{system="scripts/init.lua:1"}`) > 0
	})
}
