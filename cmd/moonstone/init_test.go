package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/content"
)

func TestInitWritesAShardThatLoads(t *testing.T) {
	var out strings.Builder
	command := initCommand{Dir: filepath.Join(t.TempDir(), "new", "my shard")}
	if err := command.Run(&environment{stdout: &out}); err != nil || !strings.Contains(out.String(), command.Dir) {
		t.Fatalf("printed %q, error %v", out.String(), err)
	}
	shard, err := content.Open(command.Dir)
	if err != nil {
		t.Fatal(err)
	}
	if catalog, problems := content.Load(shard); len(problems) > 0 || catalog.Mobile("vega") == nil {
		t.Errorf("the shard lacks vega or has problems:\n%v", problems)
	}
}

func TestInitWritesNothingWhenAFileIsInTheWay(t *testing.T) {
	command := initCommand{Dir: t.TempDir()}
	own := filepath.Join(command.Dir, "moonstone.toml")
	if err := os.WriteFile(own, []byte("# mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := command.Run(&environment{stdout: &strings.Builder{}})
	if !errors.Is(err, fs.ErrExist) || !strings.Contains(err.Error(), own) {
		t.Errorf("error %v does not name the file", err)
	}
	kept, _ := os.ReadFile(own)
	if entries, _ := os.ReadDir(command.Dir); len(entries) != 1 || string(kept) != "# mine" {
		t.Errorf("the folder holds %v, and the file %q", entries, kept)
	}
}
