package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moonstone/internal/sharedtest"
)

func runLuaFile(file string) (string, error) {
	var output strings.Builder
	err := (&luaCommand{File: file}).Run(&environment{stdout: &output})
	return output.String(), err
}

func TestLuaPassesTheDialectCases(t *testing.T) {
	output, err := runLuaFile(sharedtest.Path(t, "lua/dialect.lua"))
	if err != nil || !strings.HasSuffix(output, " passed, 0 failed\n") {
		t.Fatalf("output %q, error %v", output, err)
	}
}

func TestLuaRequiresOnlyFromTheFilesFolder(t *testing.T) {
	outer := t.TempDir()
	folder := filepath.Join(outer, "scripts")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, source := range map[string]string{
		"outside.lua":        "return 'outside'",
		"scripts/inside.lua": "return 'inside'",
		"scripts/main.lua":   "print(require 'inside')\nprint(require 'link')",
	} {
		if err := os.WriteFile(filepath.Join(outer, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Symlink("../outside.lua", filepath.Join(folder, "link.lua")); err != nil {
		t.Fatal(err)
	}
	output, err := runLuaFile(filepath.Join(folder, "main.lua"))
	if output != "inside\n" || err == nil || !strings.Contains(err.Error(), "main.lua:2: module 'link' not found") {
		t.Fatalf("output %q, error %v", output, err)
	}
}

func TestLuaNamesAMissingFile(t *testing.T) {
	for _, name := range []string{"absent.lua", "absent/x.lua"} {
		if _, err := runLuaFile(filepath.Join(t.TempDir(), name)); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: error %v", name, err)
		}
	}
}
