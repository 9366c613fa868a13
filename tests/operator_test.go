package tests

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"moonstone/content/settings"
	"moonstone/engine/geo"
	"moonstone/internal/doctest"
	"moonstone/net/bot"
	"moonstone/net/uo"
)

func TestMetricsNameEachSystemAndScript(t *testing.T) {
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

func TestTheInstalledProgramServesOutsideTheCheckoutAndStopsOnSIGTERM(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	home := t.TempDir()
	program := filepath.Join(home, "moonstone")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "moonstone/cmd/moonstone").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	ctx, cancel := context.WithTimeout(t.Context(), hostedPatience)
	defer cancel()
	var log strings.Builder
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%s", err, &log)
		}
	}
	command := func(args ...string) *exec.Cmd {
		c := exec.CommandContext(ctx, program, args...)
		c.Dir, c.Env, c.Stdin = home, []string{"MOONSTONE_ADVERTISE=127.0.0.1"}, strings.NewReader("")
		return c
	}

	server := command("--listen", "127.0.0.1:0", "--web", "127.0.0.1:0")
	stderr, err := server.StderrPipe()
	must(errors.Join(err, server.Start()))
	var at struct{ Address, URL string }
	lines := bufio.NewScanner(io.TeeReader(stderr, &log))
	for at.Address == "" && lines.Scan() {
		must(json.Unmarshal(lines.Bytes(), &at))
	}
	if !strings.Contains(log.String(), "moonstone account create NAME --role administrator") {
		t.Errorf("the first start does not say how to make an administrator:\n%s", &log)
	}

	create := command("account", "create", "Root", "--role", "administrator")
	create.Stdin = strings.NewReader(hostedPassword + "\n")
	must(create.Run())
	root, err := bot.Dial(ctx, bot.Options{Address: at.Address, Account: "root", Password: hostedPassword})
	must(err)
	defer root.Close()
	must(enterAs(ctx, root, "Root"))
	if status, body := fetchPage(t, at.URL+"healthz"); status != http.StatusOK {
		t.Errorf("/healthz: %d %s", status, body)
	}
	if _, body := fetchPage(t, at.URL+"metrics"); !strings.Contains(body, "\nmoonstone_sessions 1\n") {
		t.Errorf("/metrics: %s", body)
	}

	must(server.Process.Signal(syscall.SIGTERM))
	_, err = io.Copy(&log, stderr)
	must(errors.Join(err, server.Wait()))
	if listed, err := command("account", "list").Output(); err != nil || !regexp.MustCompile(`Root .* administrator`).Match(listed) {
		t.Errorf("after the stop, the accounts are %q: %v", listed, err)
	}
}
