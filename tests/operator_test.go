package tests

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

func TestMetricsNameEachSystemAndScript(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, map[string]string{
		"templates/mobiles/oaf.toml": "[[mobile]]\nid = 'oaf'\nname = 'an oaf'\nbody = 400\nscript_id = 'oaf'",
		"scripts/mobiles/oaf.lua":    "oaf = {on_think = function() error('oops') end}",
	})
	ann := h.enter(bot.Options{Account: "Ann"})
	h.must(ann.Send(uo.GumpReply{}))
	h.do(func() {
		h.world.Factory.NPC(h.world.Kinds.Catalog().Mobile("oaf"), geo.Place{Point: geo.Point{X: 102, Y: 100}})
	})
	for _, series := range []string{
		"moonstone_tick_seconds_count", `moonstone_system_seconds_total{system="thinks"}`, "moonstone_npcs_awake", "moonstone_sessions",
		`moonstone_script_seconds_total{script="scripts/mobiles/oaf.lua"}`, `moonstone_replies_refused_total{reason="stale"}`, "moonstone_script_failures_total",
		"go_goroutines", "moonstone_checkpoint_age_seconds", "moonstone_checkpoints_total",
	} {
		h.until(series, func() bool { return h.metric(series) > 0 })
	}

	manual, err := os.ReadFile("../docs/monitoring.md")
	h.must(err)
	var page string
	h.do(func() { _, page = fetchPage(t, h.URL()+"metrics") }) // with the world held still
	for _, name := range regexp.MustCompile(`# TYPE moonstone_(\w+)`).FindAllStringSubmatch(page, -1) {
		if !strings.Contains(string(manual), "`"+name[1]+"`") {
			t.Errorf("docs/monitoring.md lacks %s", name[1])
		}
	}
}

func TestHealthFailsUntilSavingWorksAgain(t *testing.T) {
	t.Parallel()
	h := host(t, cheapPasswords, nil)
	for _, step := range []struct {
		statement, player string
		status            int
	}{
		{"ALTER TABLE entities RENAME TO mislaid", "Ann", http.StatusServiceUnavailable},
		{"ALTER TABLE mislaid RENAME TO entities", "Bob", http.StatusOK},
	} {
		_, err := h.db.Exec(step.statement)
		h.must(err)
		h.enter(bot.Options{Account: step.player})
		h.until(http.StatusText(step.status), func() bool {
			status, _ := fetchPage(t, h.URL()+"healthz")
			return status == step.status
		})
	}
	if failures := h.metric("moonstone_checkpoint_failures_total"); failures < 1 {
		t.Errorf("%v checkpoints failed", failures)
	}
}

func TestAnOverlongTickNamesItsSystemAndScriptOnce(t *testing.T) {
	h := host(t, "world.tick_ms = 1\nscripting.max_instructions_per_resume = 100000000", map[string]string{
		"scripts/init.lua": "local function toil() for i = 1, 1e6 do end timer.after(0.001, toil) end timer.after(0.001, toil)",
	})
	h.until("overlong ticks", func() bool { return h.metric("moonstone_ticks_overlong_total") >= 3 })
	var line struct {
		Script  string
		Systems map[string]float64 `json:"systems_ms"`
	}
	lines := regexp.MustCompile(`.*a tick took longer than its 1ms.*`).FindAllString(h.log(), -1)
	if len(lines) != 1 || json.Unmarshal([]byte(lines[0]), &line) != nil || line.Script != "scripts/init.lua" || line.Systems["timers"] < 1 {
		t.Errorf("the log is:\n%s", h.log())
	}
}

func TestTheManualsSettingsLoad(t *testing.T) {
	for _, page := range []string{"operating.md", "monitoring.md"} {
		for _, example := range doctest.Blocks(t, page, "toml") {
			if _, problems := settings.Load(fstest.MapFS{settings.File: {Data: []byte(example)}}); len(problems) > 0 {
				t.Errorf("%s: %v", page, problems)
			}
		}
	}
}

func TestHealthFailsWhileTheAccountsCannotBeRead(t *testing.T) {
	h := host(t, cheapPasswords, nil)
	for _, step := range []struct {
		statement string
		status    int
	}{{"ALTER TABLE accounts RENAME TO lost", http.StatusServiceUnavailable}, {"ALTER TABLE lost RENAME TO accounts", http.StatusOK}} {
		_, err := h.db.Exec(step.statement)
		h.must(err)
		_, _ = h.dial("ann", hostedPassword, netip.Addr{})
		if status, body := fetchPage(t, h.URL()+"healthz"); status != step.status {
			t.Errorf("after %s: %d %s", step.statement, status, body)
		}
	}
}
