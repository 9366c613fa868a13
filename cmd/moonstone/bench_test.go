package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moonstone/cmd/moonstone/bench"
	"moonstone/internal/doctest"
)

const strollScript = "stroll = {}\n\nfunction stroll.on_think(serial)\n    npc.wander(serial)\nend\n"

// benchJSON runs bench for two seconds of the game, and decodes what it prints.
func benchJSON[T any](t *testing.T, args string) (decoded T) {
	t.Helper()
	out, err := moonstone(t, strings.Fields("bench --json --seconds 2 "+args)...)
	if err == nil {
		err = json.Unmarshal([]byte(out), &decoded)
	}
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// inFolder moves the test to a new folder of files.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFiles(t, ".", files)
}

func TestBenchGivesOneHashForASeedWhateverTheWorkers(t *testing.T) {
	for scenario, npcs := range map[string]string{"wander": "1500", "hunt": "1500", "native": "1500", "siege": "300", "siege-walled": "100", "churn": "100", "battle": "100", "mix": "1500"} {
		if testing.Short() {
			npcs = "60"
		}
		if scenario == "mix" {
			npcs += " --players 10"
		}
		measure := func(args string) bench.Result {
			return benchJSON[bench.Result](t, "--scenario "+scenario+" --npcs "+npcs+args)
		}
		one, three, other := measure(" --seed 7 --workers 1"), measure(" --seed 7 --workers 3"), measure(" --seed 8 --workers 1")
		if one.WorldHash != three.WorldHash || one.WorldHash == other.WorldHash {
			t.Errorf("%s: hashes %s and %s, and %s for another seed", scenario, one.WorldHash, three.WorldHash, other.WorldHash)
		}
		allThought := one.Awake == one.NPCs && one.Thinks == uint64(one.NPCs*4) && one.ThinksExpected == one.Thinks
		if scenario != "churn" && (!allThought || one.DeferredThinks != 0 || one.Steps+one.PathSearches == 0) {
			t.Errorf("%s: %+v", scenario, one)
		}
	}
}

func TestBenchUnderBudgetsShowsAnEvenSlowDown(t *testing.T) {
	inFolder(t, map[string]string{"stroll.lua": strollScript, "shard/moonstone.toml": "[ultima.npcs]\nthinks_per_tick = 5\n"})
	const args = "--dir shard --script stroll.lua --npcs 200"
	lifted, kept := benchJSON[bench.Result](t, args), benchJSON[bench.Result](t, args+" --budgets")
	if lifted.Thinks != 800 || lifted.Fairness != nil {
		t.Errorf("with the budgets lifted: %+v", lifted)
	}
	if f := kept.Fairness; kept.Thinks != 400 || kept.ThinksExpected != 800 || kept.HoldsRealTime || f.ThinksLeast != 2 || f.ThinksMost != 2 {
		t.Errorf("with them kept: %+v, %+v", kept, f)
	}
}

func TestBenchRunsAScriptHoweverItWasSaved(t *testing.T) {
	inFolder(t, map[string]string{"stroll.lua": strollScript, "windows/Stroll.LUA": "\ufeff" + strings.ReplaceAll(strollScript, "\n", "\r\n")})
	clean, windows := benchJSON[bench.Result](t, "--npcs 50 --players 3 --script stroll.lua"), benchJSON[bench.Result](t, "--npcs 50 --players 3 --script windows/Stroll.LUA")
	if clean.Scenario != "stroll" || clean.Steps == 0 || clean.Players != 3 || clean.PlayerSteps == 0 || clean.HeapBytesPerNPC == 0 || clean.WorldHash != windows.WorldHash {
		t.Errorf("%+v\n%+v", clean, windows)
	}
}

func TestBenchSaysWhenAScriptTakesThePopulationAway(t *testing.T) {
	inFolder(t, map[string]string{"leave.lua": "leave = { on_think = function(serial) npc.delete(serial) end }"})
	args := strings.Fields("bench --script leave.lua --npcs 30 --seconds 1")
	if out, err := moonstone(t, args...); err != nil || !strings.Contains(out, "0 on average, not the 30") {
		t.Errorf("%v\n%s", err, out)
	}
	if out, err := moonstone(t, append(args, "--find-max")...); err == nil || strings.Contains(out, "holds real time") {
		t.Errorf("a search among no NPCs gave %v\n%s", err, out)
	}
}

func TestBenchRunsAShardFolderAndLeavesItAsItWas(t *testing.T) {
	inFolder(t, map[string]string{
		"world.db":                        "not even a database",
		"templates/mobiles/a.toml":        "[[mobile]]\nid = 'rock'\nbody = 17\n[[mobile]]\nid = 'goat'\nbody = 209\nscript_id = 'stroll'\n",
		"templates/spawns/felucca/a.toml": "[[spawn]]\nid = 'a'\nmobile_ids = ['goat']\nmax = 9\nareas = [{ x1 = 1330, y1 = 1990, x2 = 1340, y2 = 2000 }]\n",
		"scripts/mobiles/stroll.lua":      strollScript,
		"other/stroll.lua":                "stroll = { on_think = function() end }",
	})
	for args, moves := range map[string]bool{
		"": true, "--template goat": true, "--template rock": false,
		"--template rock --script scripts/mobiles/stroll.lua": true, "--template goat --script other/stroll.lua": false,
	} {
		if r := benchJSON[bench.Result](t, "--dir . --npcs 40 "+args); r.Awake != 40 || (r.Steps > 0) != moves {
			t.Errorf("%q: %d awake took %d steps", args, r.Awake, r.Steps)
		}
	}
	entries, _ := os.ReadDir(".")
	if saved, _ := os.ReadFile("world.db"); len(entries) != 4 || string(saved) != "not even a database" {
		t.Errorf("the folder now has %v, and the world is %q", entries, saved)
	}
}

func TestBenchSaysWhatIsWrongAndChangesNoFile(t *testing.T) {
	inFolder(t, map[string]string{
		"old.html": "kept", "syntax.lua": "syntax = {}\nfunction (", "fails.lua": "fails = {}\nfunction fails.on_think()\n    error('oh')\nend",
		"Shouts.lua":   "shouts = {}\nfunction shouts.on_think() error('oh') end",
		"misnamed.lua": strollScript, "my-npc.lua": strollScript, "empty/moonstone.toml": "", "broken/templates/mobiles/a.toml": "[[mobile]]\nid = 3",
		"init/scripts/init.lua": "\nerror('early')", "skipped/scripts/mobiles/a.lua": "\n\nend",
	})
	for args, want := range map[string]string{
		"--scenario native,siegge":                   `did you mean "siege"`,
		"--template orcc":                            `did you mean "orc"`,
		"--script syntax.lua":                        "\nsyntax.lua:2:",
		"--script fails.lua":                         " fails.lua:3: oh",
		"--script Shouts.lua":                        " Shouts.lua:2: oh",
		"--scenario all,siegge":                      `did you mean "siege"`,
		"--scenario all --bots 0":                    "--bots must be",
		"--script misnamed.lua":                      "misnamed = {}",
		"--script my-npc.lua":                        "rename it",
		"--script absent.lua":                        "absent.lua",
		"--dir absent":                               "absent",
		"--dir empty":                                "give --template or --script",
		"--dir broken":                               "a.toml:2",
		"--dir init --script fails.lua":              "init.lua:2",
		"--dir skipped --script fails.lua":           "a.lua:3",
		"--dir empty --scenario hunt":                "leave it out",
		"--sweep 1..5":                               "leave out --npcs",
		"--players 10000":                            "lower --players",
		"--script fails.lua --heapprofile fails.lua": "is the script",
		"--count 0":                                  "--count must be",
		"--json --benchstat":                         "can't be used together",
		"--cpuprofile absent/cpu.prof":               "a folder that exists",
		"--cpuprofile a --heapprofile ./a":           "two outputs",
	} {
		out, err := moonstone(t, strings.Fields("bench --npcs 5 --seconds 1 --report old.html "+args)...)
		if err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: printed %q, and the error is %v; want one with %q", args, out, err, want)
		}
	}
	if old, _ := os.ReadFile("old.html"); string(old) != "kept" {
		t.Errorf("the old report is now %q", old)
	}
}

func TestBenchSweepsIntoBenchstatLinesAndAProfileForEachRun(t *testing.T) {
	inFolder(t, nil)
	out, err := moonstone(t, strings.Fields("bench --scenario native --sweep 10..20 --count 2 --seconds 1 --workers 2 --benchstat --heapprofile heap.prof")...)
	if err != nil {
		t.Fatal(err)
	}
	run := `BenchmarkMoonstone/scenario=native/npcs=(10|20)/workers=2-\d+\t40(\t[\d.]+ \S+){7}\n`
	if !regexp.MustCompile(`\Agoos: \w+\ngoarch: \w+\npkg: moonstone\ncpu: .+\nUnit .+\n(` + run + `){4}\z`).MatchString(out) {
		t.Errorf("printed:\n%s", out)
	}
	files, _ := filepath.Glob("*")
	if want := []string{"heap-native-10-1.prof", "heap-native-10-2.prof", "heap-native-20-1.prof", "heap-native-20-2.prof"}; !slices.Equal(files, want) {
		t.Errorf("wrote %v", files)
	}
}

// interrupter is a user who presses Ctrl-C at the first result.
type interrupter struct {
	strings.Builder
	interrupt func()
}

func (i *interrupter) WriteString(text string) (int, error) {
	i.interrupt()
	return i.Builder.WriteString(text)
}

func TestAnInterruptedSearchKeepsWhatItMeasured(t *testing.T) {
	inFolder(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	stdout := &interrupter{interrupt: cancel}
	err := run(&environment{ctx: ctx, stdout: stdout, stderr: &strings.Builder{}}, strings.Fields("bench --find-max --npcs 37 --seconds 1 --report r.html"))
	page, _ := os.ReadFile("r.html")
	if !errors.Is(err, context.Canceled) || strings.Count(stdout.String(), " 37 ") != 2 || !regexp.MustCompile(`(?s)Unfinished.*with 37 NPCs`).Match(page) {
		t.Errorf("error %v, after printing:\n%s\nand a report of %d bytes", err, stdout, len(page))
	}
}

func TestTheBenchmarkingPagesCommandsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many worlds")
	}
	commands := strings.Join(doctest.Blocks(t, "benchmarking.md", "sh"), "")
	inFolder(t, doctest.Files(t, "benchmarking.md"))
	// The runs are made small, and a search, which ends only when the machine is outrun, becomes one of them.
	sizes := regexp.MustCompile(`--(npcs|seconds|count) \d+|--find-max|> \S+`)
	for line := range strings.Lines(commands) {
		args := strings.Fields(strings.Replace(sizes.ReplaceAllString(line, ""), "1000..200000", "10..20", 1))
		if args[0] != "moonstone" {
			continue
		}
		if args[1] == "bench" {
			if args = append(args, "--seconds", "1"); !slices.Contains(args, "--sweep") {
				args = append(args, "--npcs", "100")
			}
		}
		if _, err := moonstone(t, args[1:]...); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	for _, name := range []string{"bench.html", "hour.html", "cpu.prof", "heap.prof"} {
		if data, err := os.ReadFile(name); len(data) == 0 {
			t.Errorf("%s is empty: %v", name, err)
		}
	}
}
