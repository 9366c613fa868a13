package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/content"
)

func TestImportWritesACheckedShardAndOverwritesOnlyWhenForced(t *testing.T) {
	dir, data := t.TempDir(), t.TempDir()
	written := filepath.Join(dir, "templates/spawns/felucca/modernuo/camp.toml")
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(fails bool, want string, args ...string) {
		t.Helper()
		var out strings.Builder
		err := run(&environment{ctx: t.Context(), stdout: &out, stderr: io.Discard}, args)
		if err != nil {
			out.WriteString(err.Error())
		}
		if (err != nil) != fails || !strings.Contains(out.String(), want) {
			t.Fatalf("%v gave %v and printed %q, want %q", args, err, &out, want)
		}
	}
	if err := content.Init(dir); err != nil {
		t.Fatal(err)
	}
	command := []string{"import", "modernuo", data, "--dir", dir}
	expect(true, "no .json file", command...)
	write(filepath.Join(data, "Camp.JSON"), `[{"map": "Felucca", "location": [9, 9, 0], "entries": [{"name": "Orc"}, {"name": "Snark"}]}]`)
	expect(false, `Camp.JSON:1: warning: no template matches "Snark"`, command...)
	expect(false, "No errors", "check", dir)
	expect(false, "Unchanged", command...)

	write(written, "# mine")
	expect(true, "--force", command...)
	write(filepath.Join(data, "torn.json"), "[\n{")
	expect(true, "torn.json:2: not valid JSON", append(command, "--force")...)
	if text, _ := os.ReadFile(written); string(text) != "# mine" {
		t.Fatalf("a refused import left %q", text)
	}
	write(filepath.Join(data, "torn.json"), "[]")
	expect(false, "Replaced", append(command, "--force")...)
}
