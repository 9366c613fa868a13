package tests

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rs/zerolog"

	"moonstone/content"
	"moonstone/internal/doctest"
	"moonstone/lua/scenario"
	"moonstone/shard"
	"moonstone/tests/shardtest"
)

func runScenarios(t *testing.T, files fs.FS, filter string) (results []scenario.Result) {
	t.Helper()
	runner, err := shard.Scenarios(files, zerolog.Nop(), func(line string) { t.Log(line) })
	if err != nil {
		t.Fatal(err)
	}
	runner.Filter = filter
	if err := runner.Run(t.Context(), func(r scenario.Result) { results = append(results, r) }); err != nil {
		t.Fatal(err)
	}
	return results
}

func passScenarios(t *testing.T, files fs.FS, filter string) {
	t.Helper()
	results := runScenarios(t, files, filter)
	if len(results) == 0 {
		t.Error("no scenario ran")
	}
	for _, r := range results {
		if r.Failure != "" {
			t.Errorf("%s:%d: %s\n%s", r.File, r.Line, r.Name, r.Failure)
		}
	}
}

func TestTheShippedScenariosPass(t *testing.T) {
	t.Parallel()
	filter := ""
	if testing.Short() {
		filter = "shop_test"
	}
	passScenarios(t, content.Default(), filter)
}

// shippedWith is the built-in shard with more files.
func shippedWith(t *testing.T, more map[string]string) fs.FS {
	t.Helper()
	dir := t.TempDir()
	if err := content.Init(dir); err != nil {
		t.Fatal(err)
	}
	saveFiles(t, dir, more)
	return os.DirFS(dir)
}

func TestTheTestingPageExamplesPass(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("each example loads the whole shard, on one goroutine")
	}
	examples := strings.Join(doctest.Blocks(t, "testing.md", "lua"), "\n")
	passScenarios(t, shippedWith(t, map[string]string{"tests/page_test.lua": examples}), "page_test")
}

func TestAFailingScenarioNamesItsLine(t *testing.T) {
	results := runScenarios(t, fstest.MapFS{
		"scripts/init.lua": {Data: []byte(`events.on("player_say", function() error("boom") end)`)},
		"scripts/mobiles/a_test.lua": {Data: []byte(`test("tables", function() world.set_prop("left", 1) expect.equal({ 1, a = "x" }, { 1 }) end)
test("fresh", function() expect.equal(world.get_prop("left"), nil) end)
test("script", function() sim.say(sim.player("Ann"), "hi") end)
test("deaf", function() expect.heard(sim.player("Ann"), "hi") end)
test("dialogs", function()
  local ann, got = sim.player("Ann"), {}
  target.pick(ann, function() got[1] = true end)
  sim.target(ann, ann)
  assert(got[1])
  sim.reply(ann, "x")
end)`)},
		"tests/b_test.lua": {Data: []byte("\ntest(")},
	}, "")
	want := []string{
		`a_test.lua:1: the value is { 1, a = "x" }, want { 1 }`, "", "scripts/init.lua:1: boom\nduring scripts/mobiles/a_test.lua:3",
		`a_test.lua:4: Ann did not hear "hi"`, "a_test.lua:10: Ann has no prompt", "tests/b_test.lua:2: ",
	}
	if len(results) != len(want) {
		t.Fatalf("results: %+v", results)
	}
	for i, r := range results {
		if !strings.Contains(r.Failure, want[i]) || (r.Failure == "") != (want[i] == "") {
			t.Errorf("%s failed with %q, want %q", r.Name, r.Failure, want[i])
		}
	}
}

func TestTheShardLoadsNoScenarioFromAmongItsScripts(t *testing.T) {
	const scenario = "loaded = true"
	w := shardtest.New(t, shardtest.Options{Files: map[string]string{
		"scripts/mobiles/a_test.lua": scenario, "scripts/items/a_test.lua": scenario, "scripts/gumps/a_test.lua": scenario,
	}})
	w.Expect("nil", "loaded")
}
