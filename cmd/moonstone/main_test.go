package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// moonstone runs a command line, and gives its standard output.
func moonstone(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var stdout, stderr strings.Builder
	err := run(&environment{ctx: t.Context(), stdin: strings.NewReader(""), stdout: &stdout, stderr: &stderr}, args)
	return stdout.String(), err
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestCheckPassesANewShardAndThenNamesEachMistakeInIt(t *testing.T) {
	dir := t.TempDir()
	if _, err := moonstone(t, "init", dir); err != nil {
		t.Fatal(err)
	}
	if out, err := moonstone(t, "check", dir); err != nil || out != "No errors.\n" {
		t.Fatalf("a new shard: %q, %v", out, err)
	}
	writeFiles(t, dir, map[string]string{
		"moonstone.toml":                  "[world]\nsead = 2\n",
		"templates/mobiles/x.toml":        "[[mobile]]\nid = \"x\"\nbase_id = \"orcc\"\n",
		"templates/spawns/felucca/x.toml": "[[spawn]]\nid = \"x\"\nmobile_ids = [\"nobody\"]\nareas = [{x1=1, y1=1, x2=2, y2=2}]\n",
		"scripts/mobiles/x.lua":           "x = {}\n\nx.y.z = 1\n",
		"templates/mobiles/y.toml":        "[[mobile]]\nid = \"y\"\nbody = 1\n[mobile.components.wandr]\n",
		"scripts/common/unused.lua":       "local a = 1\nlocal b = = 2\n",
	})
	out, err := moonstone(t, "check", dir)
	for _, place := range []string{
		"moonstone.toml:2: ", "templates/mobiles/x.toml:3: ", "templates/spawns/felucca/x.toml:3: ",
		"scripts/mobiles/x.lua:3: ", "scripts/common/unused.lua:2: ", "templates/mobiles/y.toml:4: ",
	} {
		if err == nil || strings.Count(out, place) != 1 || strings.Count(out, "\n") != 6 {
			t.Errorf("want one problem at %s and a failure; got %v and:\n%s", place, err, out)
		}
	}
}

func TestBadCommandLinesSayWhatIsWrong(t *testing.T) {
	empty := t.TempDir()
	for want, args := range map[string][]string{
		"--npcs must be from 1": {"bench", "--npcs", "0"},
		"--seconds must be":     {"bench", "--seconds", "0"},
		"moonstone init":        {"check", filepath.Join(empty, "absent")},
		"tiledata.mul":          {"--dir", t.TempDir(), "--uo-dir", empty},
		"--help":                {"--colour"},
	} {
		if _, err := moonstone(t, args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want one with %q", args, err, want)
		}
	}
}
