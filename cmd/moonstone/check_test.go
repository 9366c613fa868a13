package main

import (
	"strings"
	"testing"
)

func TestChecksLastLineCountsTheWarningsAndStrictFailsOnThem(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, map[string]string{"scripts/init.lua": "function later()\nwiat(1)\nend", "data/name.toml": ""})
	out, err := moonstone(t, "check", dir)
	if lines := strings.Split(strings.TrimSpace(out), "\n"); err != nil || len(lines) != 3 || !strings.HasPrefix(lines[2], "No errors, but 2 warnings") {
		t.Errorf("%v\n%s", err, out)
	}
	if out, err := moonstone(t, "check", "--strict", dir); err == nil || strings.Contains(out, "No errors") {
		t.Errorf("with --strict: %v\n%s", err, out)
	}
}
