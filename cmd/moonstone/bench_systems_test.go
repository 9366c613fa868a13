package main

import (
	"strings"
	"testing"

	"moonstone/cmd/moonstone/bench"
)

func TestBenchDoesNotHoldWhileASystemFallsBehind(t *testing.T) {
	inFolder(t, map[string]string{
		"moonstone.toml":           "[scripting]\nmax_instructions_per_tick = 10000\n",
		"templates/mobiles/a.toml": "[[mobile]]\nid = 'rock'\nbody = 17\n",
		"scripts/init.lua":         `ecs.system { with = "npc", every = 0.025, run = function() for _ = 1, 1000 do end end }`,
	})
	const args = "--dir . --template rock --npcs 40 --budgets"
	if r := benchJSON[bench.Result](t, args); r.HoldsRealTime || r.SystemVisits == 0 || r.DeferredVisits != 3*r.SystemVisits {
		t.Errorf("holds is %v, with %d visits made and %d deferred", r.HoldsRealTime, r.SystemVisits, r.DeferredVisits)
	}
	if out, err := moonstone(t, strings.Fields("bench --seconds 1 "+args)...); err != nil || !strings.Contains(out, "visits (25%)") || !strings.Contains(out, "does not hold") {
		t.Errorf("%v\n%s", err, out)
	}
}
